package tare.report.wire;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tare.report.cpu.CodecInfo;
import tare.report.result.Provenance;
import tare.report.result.ResultFiles;
import tare.report.result.Status;
import tare.report.wire.WireCase.Protocol;

/**
 * All that one run recorded. It holds no message bodies.
 *
 * @param failure why the run failed, if it did
 * @param measurements the cases that were reached
 */
public record WireResult(
    int formatVersion,
    Status status,
    @Nullable String failure,
    Provenance provenance,
    Settings settings,
    List<CodecInfo> codecs,
    List<Workload> workloads,
    int plannedCases,
    List<WireMeasurement> measurements) {
  public static final int FORMAT_VERSION = 1;
  public static final String FILE_NAME = "wire.json";

  /**
   * The choices behind a result.
   *
   * @param conclusive false for a suite that only shows that everything runs
   * @param baseline the codec that every other is compared with
   * @param isolated true in a private network namespace, false on the machine's own loopback
   * @param wireshark its version
   */
  public record Settings(
      String suite,
      boolean conclusive,
      String baseline,
      boolean isolated,
      int mtu,
      String wireshark,
      Map<String, Integer> compressionLevels) {}

  /**
   * The messages that were sent, described without any of their content.
   *
   * @param fingerprint equal in two results only if their workloads have the same samples
   * @param pageSize messages in a page, or 0 if they are too large or too few
   */
  public record Workload(String name, String fingerprint, int pageSize) {}

  public static WireResult read(Path file) throws IOException {
    return ResultFiles.read(file, WireResult.class, FORMAT_VERSION);
  }

  public Optional<WireMeasurement> find(WireCase subject) {
    return measurements.stream().filter(each -> each.subject().equals(subject)).findFirst();
  }

  /** The same case in the baseline's format. gRPC carries no JSON, so it is held to HTTP/2. */
  public Optional<WireMeasurement> baselineOf(WireCase subject) {
    Protocol protocol = subject.protocol() == Protocol.GRPC ? Protocol.HTTP2 : subject.protocol();
    return find(subject.withCodec(settings.baseline(), protocol));
  }
}
