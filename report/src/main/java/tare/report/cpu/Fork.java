package tare.report.cpu;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tare.report.stats.Estimate;

/**
 * What one JVM measured.
 *
 * @param position its place among all forks of the run, from 1
 * @param nanos time per message in each measured iteration
 * @param allocatedBytes heap per message, or null where it cannot be told from the set-up's
 * @param warmup null if the fork had a warm-up of fixed length
 */
public record Fork(
    int position,
    List<Double> nanos,
    @Nullable Double allocatedBytes,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Warmup warmup) {
  private static final double TREND = 1.05;

  /** A fork with a warm-up of fixed length. */
  public Fork(int position, List<Double> nanos, @Nullable Double allocatedBytes) {
    this(position, nanos, allocatedBytes, null);
  }

  public boolean hasWarmupTimedOut() {
    return warmup != null && !warmup.steady();
  }

  /** Whether most forks moved the same way while measured, which noise alone seldom does. */
  public static boolean trending(List<Fork> forks) {
    long faster = forks.stream().filter(fork -> fork.drift() < 1 / TREND).count();
    long slower = forks.stream().filter(fork -> fork.drift() > TREND).count();
    return 2 * Math.max(faster, slower) > forks.size();
  }

  /** Nanoseconds per operation, each fork being one sample. */
  static Optional<Estimate> time(List<Fork> forks) {
    return forks.isEmpty()
        ? Optional.empty()
        : Optional.of(new Estimate(forks.stream().map(Fork::meanNanos).toList()));
  }

  public double meanNanos() {
    return new Estimate(nanos).mean();
  }

  /** The later half of the iterations over the earlier half: below 1 if it was getting faster. */
  double drift() {
    int half = nanos.size() / 2;
    if (half == 0) {
      return 1;
    }
    return new Estimate(nanos.subList(nanos.size() - half, nanos.size())).mean()
        / new Estimate(nanos.subList(0, half)).mean();
  }
}
