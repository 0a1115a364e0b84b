package tare.captures.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static tare.captures.synthetic.Bytes.get;
import static tare.captures.synthetic.Bytes.ok;
import static tare.report.wire.Part.RETRANSMISSIONS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tare.captures.synthetic.Capture;
import tare.captures.synthetic.Capture.Frame;
import tare.captures.synthetic.Capture.Layers;

/** Connections across virtual networks, interfaces and files, read through tshark. */
class TopologyTest {
  private static final String EXCHANGE = "GET /orders 200 4000";

  @TempDir Path directory;

  enum Encapsulation {
    VLAN,
    VXLAN_ON_LINUX_PORT;

    Frame wrap(Frame frame, int networkId) {
      int udpLength = 16 + frame.bytes().length;
      return switch (this) {
        case VLAN -> frame.splice(12, 0, "8100%04x".formatted(networkId));
        case VXLAN_ON_LINUX_PORT ->
            frame.splice(
                0,
                0,
                "020000000002 020000000001 0800 4500%04x 00004000 40110000 c6336401 c6336402"
                        .formatted(20 + udpLength)
                    + "c350 2118 %04x 0000 08000000 %06x00".formatted(udpLength, networkId));
      };
    }
  }

  private static Capture buildExchange(Layers layers, int sequenceOffset) {
    var capture = new Capture(layers);
    var tcp = capture.connect(80, sequenceOffset);
    tcp.client.send(get("/orders"));
    tcp.server.send(ok(4000), 1400);
    tcp.close();
    return capture;
  }

  @ParameterizedTest
  @CsvSource({"VLAN, 900000000", "VLAN, 0", "VXLAN_ON_LINUX_PORT, 100"})
  void separatesOneFiveTupleOnTwoNetworks(Encapsulation encapsulation, int sequenceOffset)
      throws IOException {
    List<Frame> first = buildExchange(Layers.ETHERNET_IPV4, 0).frames;
    List<Frame> second = buildExchange(Layers.ETHERNET_IPV4, sequenceOffset).frames;
    var capture = new Capture();
    for (int index = 0; index < first.size(); index++) {
      capture.frames.add(encapsulation.wrap(first.get(index), 10));
      capture.frames.add(encapsulation.wrap(second.get(index), 20));
    }

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.outline()).containsExactly(EXCHANGE, EXCHANGE);
    assertThat(analysis.connections).hasSize(2);
    assertThat(analysis.report.warnings()).isEmpty();
  }

  @Test
  void joinsTwoDirectionsOnDifferentVlans() throws IOException {
    Capture capture = buildExchange(Layers.ETHERNET_IPV4, 0);
    capture.frames.replaceAll(
        frame -> Encapsulation.VLAN.wrap(frame, frame.segment().sender().equals("80") ? 10 : 20));

    assertThat(Analysis.of(capture, directory).outline()).containsExactly(EXCHANGE);
  }

  @Test
  void separatesConnectionsThatReuseAPort() throws IOException {
    Capture capture = buildExchange(Layers.ETHERNET_IPV4, 0);
    capture.frames.addAll(buildExchange(Layers.ETHERNET_IPV4, 7000).frames);

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.outline()).containsExactly(EXCHANGE, EXCHANGE);
    assertThat(analysis.connections).hasSize(2);
  }

  @ParameterizedTest
  @EnumSource(names = {"COOKED_IPV4", "COOKED2_IPV4"})
  void countsAPacketOnTwoInterfacesOnceAndStillCountsARetransmission(Layers layers)
      throws IOException {
    Capture single = buildExchange(layers, 0);
    Frame retransmitted = single.frames.get(4);
    single.frames.add(7, retransmitted);
    var capture = new Capture(layers);
    for (Frame frame : single.frames) {
      capture.frames.add(frame);
      // Only version 2 of the header has an interface index.
      capture.frames.add(layers == Layers.COOKED_IPV4 ? frame : frame.splice(4, 4, "00000002"));
    }

    Analysis analysis = Analysis.of(capture.write(directory.resolve("any.pcap")));

    assertThat(analysis.outline()).containsExactly(EXCHANGE);
    assertThat(analysis.report.frameBytes()).isEqualTo(single.frameBytes());
    assertThat(analysis.report.bytes().of(RETRANSMISSIONS)).isEqualTo(retransmitted.bytes().length);
    assertThat(analysis.text()).contains("more than one interface: 11,");
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void readsAnIpv6PacketOver64Kilobytes(boolean hasJumboOption) throws IOException {
    var capture = new Capture(Layers.COOKED_IPV6);
    var tcp = capture.connect(80);
    tcp.client.send(get("/orders"));
    tcp.server.send(ok(150_000));
    if (hasJumboOption) {
      int ipOffset = Layers.COOKED_IPV6.link;
      String hopByHop = "0600 c204 %08x".formatted(8 + 20 + ok(150_000).length);
      Frame large = capture.frames.removeLast();
      capture.frames.add(large.splice(ipOffset + 6, 1, "00").splice(ipOffset + 40, 0, hopByHop));
    }

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.outline()).containsExactly("GET /orders 200 150000");
    assertThat(analysis.report.warnings()).isEmpty();
  }

  @Test
  void readsRotatedFilesAsOneCaptureInNumericOrder() throws IOException {
    List<Frame> frames = buildExchange(Layers.ETHERNET_IPV4, 0).frames;
    List<Path> files = new ArrayList<>();
    for (int index = 0; index < 2; index++) {
      var part = new Capture();
      part.frames.addAll(frames.subList(5 * index, 5 * index + 5));
      files.add(part.write(directory.resolve("api.pcap" + (9 + index))));
    }
    files.sort(Comparator.naturalOrder());

    Analysis analysis = Analysis.of(files.toArray(Path[]::new));

    assertThat(analysis.outline()).containsExactly(EXCHANGE);
    assertThat(analysis.only().frame()).isEqualTo(4);
    assertThat(analysis.report.warnings()).isEmpty();
    assertThatIOException()
        .isThrownBy(() -> Analysis.of(files.getFirst(), files.getFirst()))
        .withMessageEndingWith("api.pcap10 is given more than once.");
  }
}
