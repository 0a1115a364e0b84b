package tare.jmh.warmup;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import tare.jmh.warmup.SteadyStateDetector.Snapshot;
import tare.report.cpu.Warmup;

/** Repeats an operation until {@link SteadyStateDetector} accepts it or the timeout expires. */
public final class SteadyStateWarmup {
  /** The system property with the timeout in milliseconds. Zero skips this warm-up. */
  public static final String TIMEOUT_PROPERTY = "tare.warmupTimeoutMillis";

  public static final int DEFAULT_TIMEOUT_MILLIS = 90_000;

  private static final long SNAPSHOT_INTERVAL_NANOS = Duration.ofMillis(50).toNanos();

  /** The longest warm-up among this fork's threads, for {@link WarmupProfiler}. */
  static final AtomicReference<@Nullable Warmup> LONGEST = new AtomicReference<>();

  private final Callable<?> operation;

  /** Keeps the JIT from removing the operation. */
  volatile @Nullable Object lastResult;

  private SteadyStateWarmup(Callable<?> operation) {
    this.operation = operation;
  }

  /**
   * Warms up on the calling thread.
   *
   * @param operation processes the next of {@code messageCount} messages
   * @param fieldCount the fields of all the types whose code the operation runs
   */
  public static void run(Callable<?> operation, int messageCount, int fieldCount) throws Exception {
    Duration timeout = Duration.ofMillis(Long.getLong(TIMEOUT_PROPERTY, DEFAULT_TIMEOUT_MILLIS));
    if (timeout.isZero()) {
      return;
    }
    var detector = new SteadyStateDetector(messageCount, fieldCount, timeout);
    Warmup warmup = new SteadyStateWarmup(operation).repeatUntilSteady(detector, timeout);
    LONGEST.updateAndGet(
        other -> other == null || other.millis() < warmup.millis() ? warmup : other);
    if (!warmup.steady()) {
      System.out.println("A fork reached no steady state within " + timeout.toMillis() + " ms.");
    }
  }

  private Warmup repeatUntilSteady(SteadyStateDetector detector, Duration timeout)
      throws Exception {
    var jit = new JitMonitor();
    long jitStart = jit.getCompilationNanos();
    long start = System.nanoTime();
    long operationCount = 0;
    long elapsed;
    boolean steady;
    do {
      operationCount += repeatForOneInterval();
      elapsed = System.nanoTime() - start;
      detector.add(new Snapshot(elapsed, operationCount, jit.getCompilationNanos() - jitStart));
      steady = detector.isSteady() && !jit.isCompiling();
    } while (!steady && elapsed < timeout.toNanos());
    return new Warmup(Duration.ofNanos(elapsed).toMillis(), steady);
  }

  private long repeatForOneInterval() throws Exception {
    long start = System.nanoTime();
    long count = 0;
    do {
      lastResult = operation.call();
      count++;
    } while (System.nanoTime() - start < SNAPSHOT_INTERVAL_NANOS);
    return count;
  }
}
