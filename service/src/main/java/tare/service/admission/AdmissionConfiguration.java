package tare.service.admission;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tare.service.settings.TareSettings;

@Configuration(proxyBeanMethods = false)
class AdmissionConfiguration {
  private static final Duration MEMORY_TIMEOUT = Duration.ofSeconds(15);

  @Bean
  HeapLimits heapLimits() {
    return new HeapLimits(Runtime.getRuntime().maxMemory());
  }

  /** Samples the transfers of both protocols. */
  @Bean(destroyMethod = "shutdownNow")
  ScheduledExecutorService monitorTimer() {
    return Executors.newSingleThreadScheduledExecutor(
        Thread.ofPlatform().name("transfer-monitor").daemon().factory());
  }

  @Bean
  Admission admission(HeapLimits limits, MeterRegistry meters) {
    // Half of the slots stay free for small requests.
    Admission admission =
        new Admission(limits.heapBytes(), limits.getMaxHttpRequests() / 2, MEMORY_TIMEOUT);
    Gauge.builder("tare.in.flight", admission, Admission::bytesInFlight)
        .description("What large requests hold")
        .baseUnit("bytes")
        .register(meters);
    return admission;
  }

  @Bean
  BodyReader bodyReader(TareSettings settings) {
    return new BodyReader(settings.maxMessageBytes());
  }
}
