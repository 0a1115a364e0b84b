package tare.jmh.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.WorkloadParams;
import tare.jmh.plan.Plan;
import tare.jmh.plan.Rivals;
import tare.jmh.warmup.WarmupProfiler;
import tare.report.cpu.Case;
import tare.report.cpu.Fork;
import tare.report.cpu.Measurement;
import tare.report.result.Credentials;

/** The forks that have finished, gathered by case, in Tare's form and in JMH's. */
final class Ledger {
  private record Entry(int position, BenchmarkResult result) {}

  private final Plan plan;
  private final Map<Case, List<Entry>> entries = new HashMap<>();

  /** Kept, since formatting every case again after each fork would add minutes to a full run. */
  private final Map<Case, String> jmhObjects = new HashMap<>();

  private int finished;

  Ledger(Plan plan) {
    this.plan = plan;
  }

  void add(Case subject, RunResult fork) {
    List<Entry> forks = entries.computeIfAbsent(subject, first -> new ArrayList<>());
    forks.add(new Entry(++finished, fork.getAggregatedResult()));
    jmhObjects.put(subject, jmhObject(forks.stream().map(Entry::result).toList()));
  }

  /** Of the planned cases, those that are {@code kept}. */
  List<Measurement> measurements(Predicate<Case> kept) {
    List<Measurement> measurements = new ArrayList<>();
    for (Rivals group : plan.groups()) {
      for (Case subject : group.cases()) {
        if (kept.test(subject) && !subject.equals(Plan.REFERENCE)) {
          measurements.add(new Measurement(subject, group.timing(), group.forks(), forks(subject)));
        }
      }
    }
    return measurements;
  }

  List<Fork> forks(Case subject) {
    return entries.getOrDefault(subject, List.of()).stream().map(Ledger::fork).toList();
  }

  /** What JMH would have written had it run each case's forks itself. */
  byte[] jmhJson(Predicate<Case> kept) {
    return plan.groups().stream()
        .flatMap(group -> group.cases().stream())
        .filter(kept.and(jmhObjects::containsKey))
        .map(jmhObjects::get)
        .collect(Collectors.joining(",", "[", "\n]\n"))
        .getBytes(UTF_8);
  }

  /** One case as JMH formats it, without the array around it. */
  private static String jmhObject(List<BenchmarkResult> forks) {
    var json = new ByteArrayOutputStream();
    ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, UTF_8))
        .writeOut(
            List.of(
                new RunResult(publicParams(forks.getFirst().getParams(), forks.size()), forks)));
    String array = json.toString(UTF_8);
    return array.substring(array.indexOf('[') + 1, array.lastIndexOf(']')).stripTrailing();
  }

  private static Fork fork(Entry entry) {
    var iterations = entry.result().getIterationResults();
    List<Double> nanos =
        iterations.stream().map(each -> each.getPrimaryResult().getScore()).toList();
    // The profiler leaves its figure out of an iteration that allocated nothing.
    double allocated =
        iterations.stream()
            .map(each -> each.getSecondaryResults().get("gc.alloc.rate.norm"))
            .mapToDouble(bytes -> bytes == null ? 0 : bytes.getScore())
            .average()
            .orElseThrow();
    boolean profiled = entry.result().getSecondaryResults().containsKey("gc.count");
    return new Fork(
        entry.position(),
        nanos,
        profiled ? allocated : null,
        WarmupProfiler.readWarmup(entry.result()));
  }

  /** One fork's parameters, with the true number of forks and without credentials. */
  private static BenchmarkParams publicParams(BenchmarkParams one, int forks) {
    var values = new WorkloadParams();
    one.getParamsKeys().forEach(key -> values.put(key, one.getParam(key), 0));
    return new BenchmarkParams(
        one.getBenchmark(),
        one.generatedBenchmark(),
        one.shouldSynchIterations(),
        one.getThreads(),
        one.getThreadGroups(),
        one.getThreadGroupLabels(),
        forks,
        one.getWarmupForks(),
        one.getWarmup(),
        one.getMeasurement(),
        one.getMode(),
        values,
        one.getTimeUnit(),
        one.getOpsPerInvocation(),
        one.getJvm(),
        one.getJvmArgs().stream().map(Credentials::removeFrom).toList(),
        one.getJdkVersion(),
        one.getVmName(),
        one.getVmVersion(),
        one.getJmhVersion(),
        one.getTimeout());
  }
}
