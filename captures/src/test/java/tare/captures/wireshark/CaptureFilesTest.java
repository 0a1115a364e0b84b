package tare.captures.wireshark;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.captures.synthetic.Bytes.get;
import static tare.captures.synthetic.Bytes.ok;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tare.captures.synthetic.Capture;

class CaptureFilesTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"pcap", "pcapng"})
  void continuesFrameNumbersAndConnectionsAcrossChunks(String format) throws Exception {
    var capture = new Capture();
    for (Capture.Tcp tcp : List.of(capture.connect(80), capture.connect(80))) {
      tcp.client.send(get("/orders"));
      tcp.server.send(ok(3000), 1400);
    }
    Path file = directory.resolve("converted");
    tare.testing.Program.require("editcap")
        .run("-F", format, capture.write(directory.resolve("source.pcap")), file);
    List<Packet> packets = new ArrayList<>();

    List<String> warnings = CaptureFiles.readPackets(List.of(file), 8, packets::add);

    assertThat(warnings).isEmpty();
    assertThat(packets)
        .usingRecursiveComparison()
        .comparingOnlyFields("number", "length", "segment.stream", "segment.payload")
        .isEqualTo(capture.packets(Integer.MAX_VALUE));
  }
}
