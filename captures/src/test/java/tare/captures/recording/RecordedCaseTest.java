package tare.captures.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static tare.captures.synthetic.Bytes.get;
import static tare.captures.synthetic.Bytes.ok;
import static tare.captures.synthetic.Capture.BARE;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tare.captures.client.Sent;
import tare.captures.synthetic.Capture;
import tare.report.wire.Part;
import tare.report.wire.WireCase;
import tare.report.wire.WireMeasurement;

class RecordedCaseTest {
  private static final int[] SIZES = {900, 10, 20, 800};

  private final Capture capture = new Capture();

  RecordedCaseTest() {
    var tcp = capture.connect(80);
    for (int size : SIZES) {
      tcp.client.send(get("/soups"));
      tcp.server.send(ok(size));
      tcp.client.ack();
    }
    tcp.close();
  }

  private WireMeasurement measure(String compression, int... sent) throws IOException {
    var subject =
        new WireCase(
            "soups", WireCase.Operation.GET, "jackson", WireCase.Protocol.HTTP1, compression, true);
    List<Sent> bodies = IntStream.of(sent).mapToObj(size -> new Sent(0, size)).toList();
    return new RecordedCase(subject, capture.packets(Integer.MAX_VALUE), bodies).measure();
  }

  @Test
  void aReusedConnectionCountsOnlyTheExchangesInTheMiddle() throws IOException {
    WireMeasurement measured = measure("none", SIZES);

    assertThat(measured.exchanges()).isEqualTo(2);
    assertThat(measured.packets()).isEqualTo(6);
    assertThat(measured.payload()).isEqualTo(15);
    assertThat(measured.bytes().of(Part.BARE_ACKS)).isEqualTo(2 * BARE);
    assertThat(measured.bytes().total())
        .isEqualTo(6L * BARE + 2L * get("/soups").length() + ok(10).length + ok(20).length);
    assertThat(measured.fileBytes().total()).isEqualTo(capture.frameBytes());
    assertThat(measured.requestHeaders()).containsExactly("host: example.test");
  }

  @Test
  void aCaptureThatDiffersFromWhatWasSentIsAnError() {
    assertThatIOException()
        .isThrownBy(() -> measure("gzip", SIZES))
        .withMessageContaining("compression is none");
    assertThatIOException()
        .isThrownBy(() -> measure("none", 900, 11, 20, 800))
        .withMessageContaining("10 bytes where the codec wrote 11");
    assertThatIOException()
        .isThrownBy(() -> measure("none", 900, 10, 20))
        .withMessageContaining("4 exchanges, not 3");
    capture.frames.remove(7);
    assertThatIOException()
        .isThrownBy(() -> measure("none", SIZES))
        .withMessageContaining("not whole");
  }

  @Test
  void dropsAreAnErrorAndSoIsNotKnowing() {
    String counted = "Packets received/dropped on interface 'Loopback: lo': 120/%d (pcap:0)";

    assertThatNoException().isThrownBy(() -> LiveCapture.requireNoDrops(counted.formatted(0)));
    assertThatIOException()
        .isThrownBy(() -> LiveCapture.requireNoDrops(counted.formatted(30)))
        .withMessageContaining("dropped 30 packets");
    assertThatIOException().isThrownBy(() -> LiveCapture.requireNoDrops("Capturing on 'lo'"));
  }
}
