package tare.captures.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import tare.captures.http.CompressionSampler;
import tare.captures.http.PathRedactor;
import tare.captures.reassembly.MemoryBudget;
import tare.captures.synthetic.Capture;
import tare.captures.wireshark.Packet;
import tare.report.terminal.CaptureSummary;
import tare.report.wire.CaptureReport;
import tare.report.wire.Connection;
import tare.report.wire.Exchange;
import tare.testing.Program;

/** A capture's report with all its details, which are checked to add up. */
final class Analysis implements DetailListener {
  private static final PathRedactor ALL_PATHS = PathRedactor.createShowingAll();

  final List<Exchange> exchanges = new ArrayList<>();
  final List<Connection> connections = new ArrayList<>();
  CaptureReport report;

  static Analysis of(Path... files) throws IOException {
    Program.require("tshark");
    var analysis = new Analysis();
    return analysis.checked(
        CaptureAnalyzer.analyzeFiles(
            List.of(files), CompressionSampler.createDefault(), ALL_PATHS, analysis));
  }

  static Analysis of(Capture capture, Path directory) throws IOException {
    Analysis analysis = of(capture.write(directory.resolve("test.pcap")));
    assertThat(analysis.report.frames()).isEqualTo(capture.frames.size());
    assertThat(analysis.report.frameBytes()).isEqualTo(capture.frameBytes());
    return analysis;
  }

  /** Analyzes the whole frames of {@code capture} without tshark. */
  static Analysis of(Capture capture) {
    return of(capture.packets(Integer.MAX_VALUE), MemoryBudget.DEFAULT);
  }

  static Analysis of(List<Packet> packets, long budget) {
    return of(packets, budget, ALL_PATHS);
  }

  static Analysis of(List<Packet> packets, long budget, PathRedactor pathRedactor) {
    var analysis = new Analysis();
    var analyzer =
        new CaptureAnalyzer(
            analysis, CompressionSampler.createDefault(), pathRedactor, false, budget);
    packets.forEach(analyzer::add);
    return analysis.checked(analyzer.finish(List.of()));
  }

  private Analysis checked(CaptureReport finished) {
    report = finished;
    exchanges.sort(Comparator.comparingLong(Exchange::frame));
    assertThat(report.bytes().total()).isEqualTo(report.frameBytes());
    assertThat(report.bytes().parts().values()).allMatch(bytes -> bytes > 0);
    Map<Long, Long> unexplainedBytes = new HashMap<>();
    for (Connection connection : connections) {
      unexplainedBytes.merge(
          connection.id(), connection.frameBytes() - connection.bytes().total(), Long::sum);
    }
    for (Exchange exchange : exchanges) {
      Stream.of(exchange.request(), exchange.response())
          .filter(Objects::nonNull)
          .forEach(message ->
              unexplainedBytes.merge(exchange.connection(), -message.bytes().total(), Long::sum));
    }
    assertThat(unexplainedBytes.values()).allMatch(bytes -> bytes == 0);
    return this;
  }

  Exchange only() {
    assertThat(exchanges).hasSize(1);
    return exchanges.getFirst();
  }

  /** Each exchange as "GET /path 200 17", ending in the size of the response's decoded body. */
  List<String> outline() {
    return exchanges.stream()
        .map(each ->
            "%s %s %s %s"
                .formatted(
                    each.method(),
                    each.path(),
                    each.status(),
                    each.response() == null ? "none" : each.response().decodedBody()))
        .toList();
  }

  String text() {
    return CaptureSummary.of(report).replaceAll("\\s+", " ");
  }

  @Override
  public void add(Exchange exchange) {
    exchanges.add(exchange);
  }

  @Override
  public void add(Connection connection) {
    connections.add(connection);
  }
}
