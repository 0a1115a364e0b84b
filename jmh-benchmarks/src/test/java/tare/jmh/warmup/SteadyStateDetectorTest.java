package tare.jmh.warmup;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import tare.jmh.warmup.SteadyStateDetector.Snapshot;

/** Drives the detector with a simulated clock, on which functions of the second give the rates. */
class SteadyStateDetectorTest {
  private static final Duration TIMEOUT = Duration.ofSeconds(90);
  private static final double STEP_SECONDS = 0.05;

  @Test
  void acceptsConstantSpeedAndIdleJitAfterOneWindow() {
    assertThat(simulate(256, 15, _ -> 10, _ -> 0)).isBetween(0.4, 0.5);
  }

  @Property(seed = "1", tries = 50)
  void waitsUntilJitIsIdle(@ForAll @DoubleRange(min = 0.5, max = 60) double busySeconds) {
    assertThat(simulate(256, 15, _ -> 10, second -> second < busySeconds ? 0.9 : 0))
        .isBetween(busySeconds + 0.25, busySeconds * 4 / 3 + 0.6);
  }

  @Test
  void waitsWhileOperationGetsFaster() {
    assertThat(simulate(256, 15, second -> 1_000 * Math.pow(0.5, Math.min(second, 5)), _ -> 0))
        .isBetween(5.0, 7.0);
  }

  @Test
  void rejectsPlateauBeforeLargeSchemaReachesCompileThreshold() {
    // At 854 µs, the 5,000th invocation comes after 4.27 s.
    assertThat(simulate(1, 3_000, second -> second < 4.27 ? 854 : 65, _ -> 0)).isBetween(4.5, 7.0);
  }

  @Test
  void rejectsPlateauOfTypesThatOccurInOneMessageOfMany() {
    assertThat(simulate(100, 3_000, second -> second < 10 ? 20 : 5, _ -> 0)).isBetween(10.0, 16.0);
  }

  @Test
  void acceptsLargeMessageOfSmallSchemaAfterFewOperations() {
    assertThat(simulate(2, 15, _ -> 25_000, _ -> 0)).isLessThan(1);
  }

  @Test
  void neverAcceptsWhileJitStaysBusy() {
    assertThat(simulate(256, 15, _ -> 10, _ -> 0.2)).isInfinite();
  }

  /** Returns the second at which the state is steady, or infinity at the timeout. */
  private static double simulate(
      int messageCount,
      int fieldCount,
      DoubleUnaryOperator microsPerOperation,
      DoubleUnaryOperator jitShare) {
    var detector = new SteadyStateDetector(messageCount, fieldCount, TIMEOUT);
    double operationCount = 0;
    double jitSeconds = 0;
    for (int step = 1; step * STEP_SECONDS < TIMEOUT.toSeconds(); step++) {
      double second = step * STEP_SECONDS;
      operationCount += STEP_SECONDS * 1e6 / microsPerOperation.applyAsDouble(second);
      jitSeconds += STEP_SECONDS * jitShare.applyAsDouble(second);
      detector.add(
          new Snapshot(
              Math.round(second * 1e9), Math.round(operationCount), Math.round(jitSeconds * 1e9)));
      if (detector.isSteady()) {
        return second;
      }
    }
    return Double.POSITIVE_INFINITY;
  }
}
