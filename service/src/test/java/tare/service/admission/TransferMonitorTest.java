package tare.service.admission;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class TransferMonitorTest {
  @Test
  void samplingContinuesAfterOutOfMemoryError() {
    AtomicInteger sampleCount = new AtomicInteger();
    try (var timer = Executors.newSingleThreadScheduledExecutor()) {
      TransferMonitor.scheduleSampler(
          timer,
          () -> {
            if (sampleCount.incrementAndGet() == 1) {
              throw new OutOfMemoryError("Thrown by the test.");
            }
          });
      await().atMost(Duration.ofMinutes(1)).until(() -> sampleCount.get() > 1);
    }
  }
}
