package tare.report;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tare.report.cpu.Case;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.cpu.Fork;
import tare.report.cpu.Measurement;
import tare.report.cpu.Operation;
import tare.report.cpu.Settings;
import tare.report.cpu.Timing;
import tare.report.cpu.Warmup;
import tare.report.cpu.WorkloadInfo;
import tare.report.result.Provenance;
import tare.report.result.Status;

/** Builds results from figures that are made up, and round so that they can be checked by eye. */
public final class InventedRun {
  private final List<CodecInfo> codecs = new ArrayList<>();
  private final Map<String, List<WorkloadInfo.Size>> sizes = new LinkedHashMap<>();
  private final List<Measurement> measurements = new ArrayList<>();

  public InventedRun codec(String name, String format, String kind) {
    codecs.add(new CodecInfo(name, format, kind, !name.equals("flatbuffers")));
    return this;
  }

  public InventedRun size(String workload, String codec, int raw, double gzip, double zstd) {
    sizes
        .computeIfAbsent(workload, name -> new ArrayList<>())
        .add(new WorkloadInfo.Size(codec, raw, raw, raw, Map.of("gzip", gzip, "zstd", zstd)));
    return this;
  }

  public InventedRun time(String workload, String codec, Operation operation, double... forks) {
    return time(new Case(workload, codec, operation), forks);
  }

  public InventedRun time(Case subject, double... forks) {
    return iterations(
        subject, Arrays.stream(forks).mapToObj(nanos -> List.of(nanos, nanos)).toList());
  }

  public InventedRun iterations(Case subject, List<List<Double>> forks) {
    Double allocated = subject.operation() == Operation.WRITE ? null : Double.valueOf(1_200);
    sizes.putIfAbsent(subject.workload(), new ArrayList<>());
    measurements.add(
        new Measurement(
            subject,
            new Timing(10, 2, 100),
            3,
            forks.stream().map(nanos -> new Fork(1, nanos, allocated)).toList()));
    return this;
  }

  /** A case whose last fork reached no steady state. */
  public InventedRun timedOut(Case subject, double nanos) {
    List<Fork> forks =
        Stream.of(new Warmup(900, true), new Warmup(800, true), new Warmup(90_000, false))
            .map(warmup -> new Fork(1, List.of(nanos, nanos), 1_200.0, warmup))
            .toList();
    measurements.add(new Measurement(subject, new Timing(1, 2, 100, 90_000), 3, forks));
    return this;
  }

  public CpuResult complete() {
    return result("default", Status.COMPLETE);
  }

  public CpuResult result(String suite, Status status) {
    return new CpuResult(
        CpuResult.FORMAT_VERSION,
        status,
        status == Status.FAILED ? "The fork ran out of memory." : null,
        new Provenance(
            "mvn verify -Pjmh",
            Instant.parse("2020-02-03T04:05:06Z"),
            new Provenance.Machine("Some CPU", 2, 8L << 30, "Some OS"),
            new Provenance.Jvm("Some VM", "Some vendor", "17", List.of("-XX:+UseG1GC")),
            Map.of("org.openjdk.jmh:jmh-core", "1.37")),
        new Settings(
            suite,
            !suite.equals("smoke"),
            "jackson",
            "recipe-50",
            "compiler",
            "thread-local",
            Map.of("gzip", 6, "zstd", 3)),
        codecs,
        sizes.entrySet().stream()
            .map(each -> new WorkloadInfo(each.getKey(), "name", 256, "00ff", each.getValue()))
            .toList(),
        measurements);
  }
}
