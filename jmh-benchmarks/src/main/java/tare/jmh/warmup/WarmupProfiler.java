package tare.jmh.warmup;

import static org.openjdk.jmh.results.AggregationPolicy.AVG;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;
import tare.report.cpu.Warmup;

/** Passes the outcome of {@link SteadyStateWarmup} from a fork to its launcher. */
public final class WarmupProfiler implements InternalProfiler {
  private static final String TIME_LABEL = "warmup.time";
  private static final String STEADY_LABEL = "warmup.steady";

  /** Returns null if the fork ran only JMH's fixed warm-up. */
  public static @Nullable Warmup readWarmup(BenchmarkResult fork) {
    var results = fork.getSecondaryResults();
    var time = results.get(TIME_LABEL);
    var steady = results.get(STEADY_LABEL);
    return time == null || steady == null
        ? null
        : new Warmup(Math.round(time.getScore()), steady.getScore() == 1);
  }

  @Override
  public String getDescription() {
    return "Duration and outcome of the warm-up to a steady state";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {}

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    Warmup warmup = SteadyStateWarmup.LONGEST.get();
    return warmup == null
        ? List.of()
        : List.of(
            new ScalarResult(TIME_LABEL, (double) warmup.millis(), "ms", AVG),
            new ScalarResult(STEADY_LABEL, warmup.steady() ? 1 : 0, "boolean", AVG));
  }
}
