package tare.report.verdict;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tare.report.cpu.CpuResult;
import tare.report.cpu.WorkloadInfo;
import tare.report.latency.Comparison;
import tare.report.wire.WireResult;

/** Results from one machine, JVM and payload, which may therefore share a verdict. */
public final class Evidence {
  private static final String USUAL_WORKLOAD = "recipe-50";

  private final Results results;
  private final List<Comparison> comparisons;

  private Evidence(Results results) {
    this.results = results;
    comparisons = results.latency().usable().map(Comparison::allOf).orElse(List.of());
  }

  /** The newest result's evidence first, even if it says nothing; then any that stands apart. */
  public static List<Evidence> allOf(Results results) {
    List<List<Part<?>>> groups = new ArrayList<>();
    for (Part<?> part : newestFirst(results)) {
      groups.stream()
          .filter(group -> apart(part, group).isEmpty())
          .findFirst()
          .ifPresentOrElse(
              group -> group.add(part), () -> groups.add(new ArrayList<>(List.of(part))));
    }
    List<Evidence> all = new ArrayList<>();
    for (List<Part<?>> group : groups) {
      if (all.isEmpty() || group.stream().anyMatch(part -> part.usable().isPresent())) {
        all.add(new Evidence(results.without(part -> whyNotIn(group, part))));
      }
    }
    return all.isEmpty() ? List.of(new Evidence(results)) : all;
  }

  /** The parts that its verdicts rest on. */
  public List<Part<?>> parts() {
    return results.parts().stream().filter(part -> part.usable().isPresent()).toList();
  }

  /** One for each workload, the main one first. With no workload there is one, which says why. */
  public List<Verdict> verdicts() {
    List<String> workloads = workloads();
    return (workloads.isEmpty() ? List.of("") : workloads).stream().map(this::verdict).toList();
  }

  /** The workload that a result's own part of the report leads with. */
  public static Comparator<String> mainWorkloadFirst(Optional<CpuResult> cpu) {
    String main = cpu.map(result -> result.settings().headline()).orElse(USUAL_WORKLOAD);
    return Comparator.comparing((String name) -> !name.equals(main))
        .thenComparing(name -> !name.equals(USUAL_WORKLOAD));
  }

  private List<String> workloads() {
    Stream<String> timed =
        results.cpu().usable().stream()
            .flatMap(cpu -> cpu.workloads().stream().filter(cpu::timed).map(WorkloadInfo::name));
    Stream<String> loaded = comparisons.stream().map(each -> each.sample().subject().workload());
    Stream<String> recorded =
        results.wire().usable().stream()
            .flatMap(wire -> wire.workloads().stream().map(WireResult.Workload::name));
    return Stream.of(timed, loaded, recorded)
        .flatMap(names -> names)
        .distinct()
        .sorted(mainWorkloadFirst(results.cpu().usable()))
        .toList();
  }

  private Verdict verdict(String workload) {
    Optional<CpuResult> cpu = results.cpu().usable();
    Optional<CpuFindings> times = cpu.map(result -> new CpuFindings(result, workload));
    Optional<Sizes> bodies =
        cpu.map(result -> Sizes.ofBodies(result, workload))
            .filter(each -> !each.entries().isEmpty());
    Optional<Sizes> exchanges =
        results
            .wire()
            .usable()
            .map(result -> Sizes.ofExchanges(result, workload))
            .filter(each -> !each.entries().isEmpty());
    // The wire is what is paid for, but only bodies have a time for their compression.
    Optional<Sizes> sent =
        exchanges.filter(Sizes::comparesFormats).or(() -> bodies).or(() -> exchanges);
    Optional<Sizes> packed = bodies.or(() -> exchanges);
    return new Verdict(
        workload,
        List.of(
            times
                .map(CpuFindings::formats)
                .orElseGet(() -> missing(CpuFindings.TOPIC, results.cpu())),
            results
                .latency()
                .usable()
                .map(result -> LatencyFinding.of(result, comparisons, workload))
                .orElseGet(() -> missing(LatencyFinding.TOPIC, results.latency())),
            sent.map(BytesFindings::formats)
                .orElseGet(() -> noSizes(BytesFindings.TOPIC, workload)),
            packed
                .map(sizes -> new CompressionFinding(sizes, cpu, workload).finding())
                .orElseGet(() -> noSizes(CompressionFinding.TOPIC, workload))),
        asides(times, new GeneratedUnderLoad(comparisons, workload), packed));
  }

  private static List<Finding> asides(
      Optional<CpuFindings> times, GeneratedUnderLoad underLoad, Optional<Sizes> sizes) {
    List<String> staying = new ArrayList<>(times.map(CpuFindings::stayingOnJson).orElse(List.of()));
    List<String> generated =
        new ArrayList<>(times.map(CpuFindings::generatedCodecs).orElse(List.of()));
    String basis =
        times
            .map(each ->
                "CPU is for one message, uncompressed, in sender and receiver together."
                    + each.unsettled(false))
            .orElse("");
    String stayingBasis = staying.isEmpty() ? "" : basis;
    String generatedBasis = generated.isEmpty() ? "" : basis;
    staying.addAll(underLoad.sentences(Verdict.JSON::equals));
    generated.addAll(underLoad.sentences(format -> !format.equals(Verdict.JSON)));
    sizes.map(BytesFindings::stayingOnJson).ifPresent(staying::addAll);
    return Stream.of(
            new Finding("If you stay on JSON", Optional.empty(), "", staying, stayingBasis),
            new Finding(
                "What generated codecs add", Optional.empty(), "", generated, generatedBasis))
        .filter(finding -> !finding.reasons().isEmpty())
        .toList();
  }

  /** Either of two levels gives sizes. */
  private Finding noSizes(String topic, String workload) {
    return Finding.unjudged(
        topic,
        Stream.of(results.cpu(), results.wire())
            .map(part ->
                part.level().title()
                    + ": "
                    + part.objection().orElse("It has no stock codec's sizes of " + workload + "."))
            .toList());
  }

  private static Finding missing(String topic, Part<?> part) {
    return Finding.unjudged(topic, part.objection().orElseThrow());
  }

  /** Leaves out what an earlier run saved for a level that has just failed. */
  private static List<Part<?>> newestFirst(Results results) {
    return results.parts().stream()
        .filter(part -> part.saved().isPresent() && part.problem().isEmpty())
        .sorted(Comparator.comparing((Part<?> part) -> origin(part).started()).reversed())
        .toList();
  }

  private static Optional<String> whyNotIn(List<Part<?>> group, Part<?> part) {
    if (part.usable().isEmpty() || group.stream().anyMatch(each -> each.level() == part.level())) {
      return Optional.empty();
    }
    return Optional.of(
        "Measured %s (%s), so it has a verdict of its own."
            .formatted(apart(part, group).orElse("apart"), part.dateline()));
  }

  private static Optional<String> apart(Part<?> part, List<Part<?>> group) {
    return group.stream()
        .flatMap(each -> origin(part).apartFrom(origin(each)).stream())
        .findFirst();
  }

  private static Origin origin(Part<?> part) {
    return part.origin().orElseThrow();
  }
}
