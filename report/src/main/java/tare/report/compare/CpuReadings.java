package tare.report.compare;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import tare.report.cpu.Case;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.cpu.Fork;
import tare.report.cpu.Measurement;
import tare.report.cpu.WorkloadInfo;

/** Sizes, and each case's time, allocation and ratio. Peers and the floor are only shown. */
final class CpuReadings {
  static final String NANOS = "ns";

  private CpuReadings() {}

  static LevelReadings of(CpuResult result) {
    List<Reading> readings = new ArrayList<>();
    for (WorkloadInfo workload : result.workloads()) {
      for (CodecInfo codec : result.codecs()) {
        workload
            .sizeOf(codec.name())
            .ifPresent(size -> addSizes(workload.name(), codec, size, readings));
        result.measurements().stream()
            .filter(each -> each.subject().workload().equals(workload.name()))
            .filter(each -> each.subject().codec().equals(codec.name()))
            .forEach(each -> addCase(result, codec, each, readings));
      }
    }
    return new LevelReadings(
        "CPU",
        Conditions.of(
            result.provenance(),
            result.status(),
            result.settings(),
            result.workloads().stream()
                .collect(toMap(WorkloadInfo::name, WorkloadInfo::fingerprint))),
        result.settings().conclusive(),
        result.reference(),
        readings);
  }

  private static void addSizes(
      String workload, CodecInfo codec, WorkloadInfo.Size size, List<Reading> readings) {
    var of = new Reading.Of(workload, codec.name(), codec.ranked());
    readings.add(of.size("B", size.raw()));
    new TreeMap<>(size.compressed())
        .forEach((compression, bytes) -> readings.add(of.size("B with " + compression, bytes)));
  }

  private static void addCase(
      CpuResult result, CodecInfo codec, Measurement measurement, List<Reading> readings) {
    Case subject = measurement.subject();
    String operation = subject.operation().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    String compression = subject.compression() == null ? "" : " " + subject.compression();
    var of =
        new Reading.Of(
            subject.workload(), codec.name() + " " + operation + compression, codec.ranked());
    addForks(of, measurement.validForks(), readings);
    rivalOf(result, codec, subject)
        .flatMap(rival ->
            of.ratio(
                NANOS,
                nanos(measurement.validForks()),
                rival.subject().codec(),
                nanos(rival.validForks())))
        .ifPresent(readings::add);
  }

  /** A direct codec's stock one, and otherwise the baseline. A compressor has no rival. */
  private static Optional<Measurement> rivalOf(CpuResult result, CodecInfo codec, Case subject) {
    String rival =
        result.stockRivalOf(codec).map(CodecInfo::name).orElse(result.settings().baseline());
    return rival.equals(codec.name()) || subject.compression() != null
        ? Optional.empty()
        : result.find(new Case(subject.workload(), rival, subject.operation()));
  }

  static void addForks(Reading.Of of, List<Fork> forks, List<Reading> readings) {
    of.time(NANOS, nanos(forks)).ifPresent(readings::add);
    of.allocation(forks.stream().map(Fork::allocatedBytes).filter(Objects::nonNull).toList())
        .ifPresent(readings::add);
  }

  static List<Double> nanos(List<Fork> forks) {
    return forks.stream().map(Fork::meanNanos).toList();
  }
}
