package tare.service.metrics;

import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tare.codecs.catalog.Format;

/** Stands in for Spring's observations, which build their tags anew for every request. */
@Component
public final class RequestMeters {
  private static final Duration[] LATENCY_BUCKETS =
      LongStream.of(100, 250, 500, 1_000, 2_500, 5_000, 10_000, 25_000, 100_000, 500_000, 2_500_000)
          .mapToObj(micros -> Duration.ofNanos(1000 * micros))
          .toArray(Duration[]::new);

  /**
   * What requests are counted by. No part of it is a client's own text.
   *
   * @param status an HTTP status or the name of a gRPC one
   */
  public record Labels(String protocol, String route, @Nullable Format format, Object status) {}

  private record Meters(Timer latency, DistributionSummary received, DistributionSummary sent) {}

  private final MeterRegistry registry;
  private final Map<Labels, Meters> meters = new ConcurrentHashMap<>();

  public RequestMeters(MeterRegistry registry) {
    this.registry = registry;
  }

  public void record(Labels labels, long nanos, long receivedBytes, long sentBytes) {
    Meters found = meters.get(labels);
    if (found == null) {
      found = meters.computeIfAbsent(labels, this::register);
    }
    found.latency().record(nanos, TimeUnit.NANOSECONDS);
    found.received().record((double) receivedBytes);
    found.sent().record((double) sentBytes);
  }

  private Meters register(Labels labels) {
    Format format = labels.format();
    Tags tags =
        Tags.of("protocol", labels.protocol())
            .and("route", labels.route())
            .and("format", format == null ? "none" : format.name().toLowerCase(Locale.ROOT))
            .and("status", labels.status().toString());
    return new Meters(
        Timer.builder("tare.requests")
            .description("Time in the handler")
            .tags(tags)
            .serviceLevelObjectives(LATENCY_BUCKETS)
            .register(registry),
        size("tare.request.body", tags),
        size("tare.response.body", tags));
  }

  private DistributionSummary size(String name, Tags tags) {
    return DistributionSummary.builder(name)
        .description("Size as sent, so after any compression")
        .baseUnit("bytes")
        .tags(tags)
        .register(registry);
  }
}
