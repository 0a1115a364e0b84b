package tare.gatling.run;

import java.io.IOException;
import java.util.Optional;
import tare.codecs.catalog.Format;
import tare.harness.ServiceClient;
import tare.meter.Usage;
import tare.meter.Usage.Pause;
import tare.meter.UsageMeter;
import tare.report.latency.Turn;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** A server's running totals at one moment. */
record ServerReading(Usage then) {
  /** Empty if the service runs without {@code --tare.measuring=true}. */
  static Optional<ServerReading> first(ServiceClient client)
      throws IOException, InterruptedException {
    return read(client, Long.MAX_VALUE).map(ServerReading::new);
  }

  /** What the service has used since this reading. */
  Optional<Turn.ServerUsage> since(ServiceClient client) throws IOException, InterruptedException {
    return read(client, then.pauseCount())
        .map(now ->
            new Turn.ServerUsage(
                now.requests() - then.requests(),
                now.cpuNanos() - then.cpuNanos(),
                now.allocatedBytes() - then.allocatedBytes(),
                now.compilingMillis() - then.compilingMillis(),
                now.pauses().stream()
                    .mapToLong(Pause::heapBytesBefore)
                    .reduce(Math.max(then.heapBytes(), now.heapBytes()), Math::max),
                now.pauses().stream().map(Pause::millis).toList()));
  }

  private static Optional<Usage> read(ServiceClient client, long pausesSeen)
      throws IOException, InterruptedException {
    try {
      return client
          .find(UsageMeter.PATH + pausesSeen, Format.JSON)
          .map(json -> JsonMapper.shared().readValue(json, Usage.class));
    } catch (JacksonException e) {
      throw new IOException("The service's /measuring/usage does not answer as Tare's does.", e);
    }
  }
}
