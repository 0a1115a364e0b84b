package tare.captures;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tare.captures.analysis.CaptureAnalyzer;
import tare.captures.analysis.DetailListener;
import tare.captures.http.CompressionSampler;
import tare.captures.http.PathRedactor;
import tare.captures.recording.Link;
import tare.captures.recording.Namespace;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Workload;
import tare.report.result.Status;
import tare.report.wire.ByteCounts;
import tare.report.wire.Part;
import tare.report.wire.WireCase;
import tare.report.wire.WireCase.Operation;
import tare.report.wire.WireCase.Protocol;
import tare.report.wire.WireMeasurement;
import tare.report.wire.WireResult;
import tare.rig.RunFailure;
import tare.testing.Program;

/** Records the real service, in a directory that already holds an earlier result. */
@Timeout(value = 5, unit = MINUTES)
class RecordingIT {
  private static final String EARLIER = "an earlier result";
  private static final String QUICK_START = "-DjvmArgs=-XX:TieredStopAtLevel=1 -Xmx256m";

  @TempDir Path home;
  private Path results;
  private Program tshark;

  @BeforeEach
  void leaveAnEarlierResult() throws IOException {
    tshark = Program.require("tshark");
    results = Files.createDirectories(home.resolve("target/tare"));
    Files.writeString(results.resolve("wire.json"), EARLIER);
  }

  @Test
  void aRunInANamespaceAgreesWithTsharkAndWithTheCodecs() throws Exception {
    Program.need(Namespace.obstacle().isEmpty(), "there are no private network namespaces");

    Jar jar = Jar.run(home, Map.of(), "-Dsuite=smoke", "-Dcodecs=jackson,protobuf", QUICK_START);

    assertThat(jar.exitCode()).as(jar.output() + jar.errors()).isZero();
    WireResult result = WireResult.read(results.resolve("wire.json"));
    assertThat(jar.errors()).isEmpty();
    assertThat(result.settings().mtu()).isEqualTo(1500);
    assertThat(result.measurements()).hasSize(result.plannedCases());
    assertThat(results.resolve("captures").toFile().list()).hasSize(result.plannedCases());
    assertThat(jar.output()).contains("a private network namespace", "recipe-2, page of 20");
    for (WireMeasurement each : result.measurements()) {
      assertBodiesAreTheCodecs(each, Catalog.workload("recipe-2"));
      assertThat(each.bytes().of(Part.SET_UP) > 0).isEqualTo(!each.subject().reused());
      assertThat(each.fileBytes().of(Part.TEARDOWN)).isPositive();
      if (each.subject().operation() == Operation.PAGE
          && each.subject().codec().equals("protobuf")
          && !each.subject().compressed()) {
        assertTsharkAgrees(each);
      }
    }
    assertOnlyTheFormatDiffers(result.measurements());
  }

  private static <T> void assertBodiesAreTheCodecs(WireMeasurement measured, Workload<T> workload) {
    WireCase subject = measured.subject();
    if (subject.operation() == Operation.PAGE) {
      return;
    }
    List<byte[]> encoded =
        IntStream.of(1, 2)
            .mapToObj(workload.sampler())
            .map(Catalog.contender(subject.codec()).codecFor(workload)::encode)
            .toList();
    var carrier =
        subject.operation() == Operation.SAVE ? measured.requests() : measured.responses();
    assertThat(carrier.decodedBody())
        .isEqualTo(encoded.getFirst().length + (long) encoded.get(1).length);
    for (Compression compression : Compression.values()) {
      if (compression.label().equals(subject.compression())) {
        assertThat(carrier.bytes().of(Part.BODY))
            .isEqualTo(encoded.stream().mapToLong(each -> compression.compress(each).length).sum());
      }
    }
  }

  /** With tshark's own HTTP dissectors. Unprompted, they miss frames that precede the preface. */
  private void assertTsharkAgrees(WireMeasurement measured) throws Exception {
    Path file = results.resolve(measured.file());
    ByteCounts bytes = measured.fileBytes();
    List<String[]> rows =
        tshark
            .run(
                "-nr",
                file,
                "-dtcp.port==8088,http2",
                "-otcp.reassemble_out_of_order:TRUE",
                "-Tfields",
                "-eframe.len",
                "-etcp.len",
                "-ehttp.content_length",
                "-ehttp2.length",
                "-egrpc.message_length")
            .lines()
            .filter(line -> line.contains("\t"))
            .map(line -> line.split("\t", -1))
            .toList();
    var report =
        CaptureAnalyzer.analyzeFiles(
            List.of(file),
            CompressionSampler.createExact(),
            PathRedactor.createShowingAll(),
            DetailListener.IGNORED);

    assertThat(report.bytes()).isEqualTo(bytes);
    assertThat(report.largestIpPacket()).isEqualTo(1500);
    assertThat(column(rows, 0).sum()).isEqualTo(bytes.total());
    assertThat(column(rows, 1).sum()).isEqualTo(report.tcpPayloadBytes());
    Protocol protocol = measured.subject().protocol();
    if (protocol != Protocol.HTTP2) {
      assertThat(column(rows, protocol == Protocol.HTTP1 ? 2 : 4).sum())
          .isEqualTo(bytes.of(Part.BODY));
    }
    if (protocol != Protocol.HTTP1) {
      long prefaces = 24 * report.connectionCount();
      assertThat(column(rows, 3).map(length -> length + 9).sum() + prefaces)
          .isEqualTo(
              bytes.of(
                  Part.BODY,
                  Part.HEADERS,
                  Part.HTTP2_FRAMING,
                  Part.GRPC_FRAMING,
                  Part.HTTP2_CONTROL));
    }
  }

  private static IntStream column(List<String[]> rows, int column) {
    return rows.stream()
        .flatMap(row -> Arrays.stream(row[column].split(",", -1)))
        .filter(cell -> !cell.isEmpty())
        .mapToInt(Integer::parseInt);
  }

  private static void assertOnlyTheFormatDiffers(List<WireMeasurement> measurements) {
    var rivals =
        measurements.stream()
            .collect(groupingBy(each -> each.subject().withCodec("", each.subject().protocol())));
    for (List<WireMeasurement> formats : rivals.values()) {
      assertThat(formats.stream().map(RecordingIT::headersButForTheFormat).distinct()).hasSize(1);
    }
    assertThat(measurements.getFirst().responseHeaders())
        .anyMatch(each -> each.startsWith("location"));
  }

  private static String headersButForTheFormat(WireMeasurement measured) {
    return ("" + measured.requestHeaders() + measured.responseHeaders())
        .replaceAll("application/\\w+|content-length: \\d+|date: .*?GMT", "");
  }

  @Test
  void withNoNamespaceItRecordsOnLoopbackAndSaysSo() throws Exception {
    try {
      Link.check(false);
    } catch (RunFailure e) {
      Program.need(false, e.getMessage());
    }

    Jar jar =
        Jar.run(
            home,
            Map.of(),
            "--loopback",
            "-Dsuite=smoke",
            "-Dcodecs=jackson",
            "-Dworkloads=wide-map-16",
            QUICK_START);

    assertThat(jar.exitCode()).as(jar.output() + jar.errors()).isZero();
    WireResult result = WireResult.read(results.resolve("wire.json"));
    assertThat(jar.errors()).doesNotContain("WARNING: ");
    assertThat(result.settings().isolated()).isFalse();
    assertThat(result.settings().mtu()).isEqualTo(Link.check(false).mtu());
    assertThat(jar.output()).contains("this machine's loopback, MTU");
  }

  @Test
  void aFailedRunSaysWhyAndKeepsTheEarlierResult() throws Exception {
    Program.need(Namespace.obstacle().isEmpty(), "there are no private network namespaces");
    Files.writeString(home.resolve("broken.jar"), "not a jar");

    Jar jar = Jar.run(home, Map.of(), "-Dsuite=smoke", "--service=broken.jar");

    assertThat(jar.exitCode()).isEqualTo(1);
    assertThat(jar.output()).contains("The service did not start");
    assertThat(results.resolve("wire.json")).hasContent(EARLIER);
    assertThat(WireResult.read(results.resolve("unfinished/wire.json")).status())
        .isEqualTo(Status.FAILED);
  }
}
