package tare.captures.http;

import java.util.function.Consumer;
import tare.captures.reassembly.CaptureWarnings;
import tare.captures.reassembly.MemoryBudget;

/**
 * What the connections of one capture share.
 *
 * @param ownTraffic true only for Tare's own recordings, whose header values hold no secret
 * @param exchanges receives each finished exchange
 */
public record Context(
    MemoryBudget budget,
    CaptureWarnings warnings,
    CompressionSampler sampler,
    PathRedactor pathRedactor,
    boolean ownTraffic,
    Consumer<SampledExchange> exchanges) {
  /** Returns a context that also passes each exchange to {@code listener}. */
  public Context withListener(Consumer<SampledExchange> listener) {
    return new Context(
        budget, warnings, sampler, pathRedactor, ownTraffic, exchanges.andThen(listener));
  }
}
