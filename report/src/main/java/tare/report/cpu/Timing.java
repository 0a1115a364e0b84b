package tare.report.cpu;

import tare.report.result.AddedLater;

/**
 * How one fork spends its time.
 *
 * @param warmupTimeoutMillis limits the warm-up to a steady state, which precedes the warm-up
 *     iterations; zero if there is none
 */
public record Timing(
    int warmupIterations,
    int measuredIterations,
    int iterationMillis,
    @AddedLater int warmupTimeoutMillis) {
  /** With a warm-up of fixed length. */
  public Timing(int warmupIterations, int measuredIterations, int iterationMillis) {
    this(warmupIterations, measuredIterations, iterationMillis, 0);
  }

  /** Of the iterations, without the warm-up to a steady state. */
  public long totalMillis() {
    return (long) (warmupIterations + measuredIterations) * iterationMillis;
  }
}
