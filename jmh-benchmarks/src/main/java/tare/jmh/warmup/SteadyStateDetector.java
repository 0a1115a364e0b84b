package tare.jmh.warmup;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides from a series of snapshots whether a benchmark has reached a steady state: its code has
 * had time to reach the JIT's thresholds, and over the latest window the JIT was idle and the
 * benchmark did not get faster.
 */
final class SteadyStateDetector {
  /**
   * C2 compiles a method after about 5,000 invocations. Until then the method runs at a constant,
   * low speed and the JIT is idle, which looks like a steady state.
   */
  private static final long INVOCATIONS_TO_COMPILE = 7_000;

  /**
   * A field's code needs a few milliseconds in all to reach that threshold. Code that is still
   * below it after this time for every field of the schema is a small part of an operation.
   */
  private static final Duration TIME_TO_COMPILE_PER_FIELD = Duration.ofMillis(10);

  private static final Duration MIN_WINDOW = Duration.ofMillis(400);
  private static final double WINDOW_SHARE_OF_ELAPSED = 0.25;
  private static final double MAX_JIT_SHARE_OF_WINDOW = 0.05;
  private static final double MAX_SPEEDUP_IN_WINDOW = 1.05;

  /** Totals since the warm-up started. */
  record Snapshot(long elapsedNanos, long operationCount, long jitNanos) {
    double getRateSince(Snapshot earlier) {
      return (double) (operationCount - earlier.operationCount)
          / (elapsedNanos - earlier.elapsedNanos);
    }
  }

  private final List<Snapshot> snapshots = new ArrayList<>(List.of(new Snapshot(0, 0, 0)));
  private final long minOperationCount;
  private final long minElapsedNanos;

  /**
   * @param messageCount the messages that are rotated; a type may occur in only one of them
   * @param fieldCount the fields of all the types in the schema
   */
  SteadyStateDetector(int messageCount, int fieldCount, Duration timeout) {
    minOperationCount = INVOCATIONS_TO_COMPILE * messageCount;
    minElapsedNanos =
        Math.min(TIME_TO_COMPILE_PER_FIELD.toNanos() * fieldCount, timeout.toNanos() / 2);
  }

  void add(Snapshot snapshot) {
    snapshots.add(snapshot);
  }

  boolean isSteady() {
    Snapshot end = snapshots.getLast();
    if (end.operationCount() < minOperationCount && end.elapsedNanos() < minElapsedNanos) {
      return false;
    }
    long window =
        Math.max(MIN_WINDOW.toNanos(), Math.round(WINDOW_SHARE_OF_ELAPSED * end.elapsedNanos()));
    int endIndex = snapshots.size() - 1;
    int startIndex = endIndex - 2;
    while (startIndex >= 0
        && end.elapsedNanos() - snapshots.get(startIndex).elapsedNanos() < window) {
      startIndex--;
    }
    if (startIndex < 0) {
      return false;
    }
    Snapshot start = snapshots.get(startIndex);
    Snapshot middle = snapshots.get((startIndex + endIndex) / 2);
    return end.jitNanos() - start.jitNanos()
            <= MAX_JIT_SHARE_OF_WINDOW * (end.elapsedNanos() - start.elapsedNanos())
        && end.getRateSince(middle) <= MAX_SPEEDUP_IN_WINDOW * middle.getRateSince(start);
  }
}
