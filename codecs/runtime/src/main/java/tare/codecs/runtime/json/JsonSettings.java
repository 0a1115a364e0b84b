package tare.codecs.runtime.json;

import tare.codecs.runtime.Nesting;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/** jackson-core's settings, which the stock and the direct codec share. */
public final class JsonSettings {
  private JsonSettings() {}

  /** Takes the levels that an envelope adds to the nesting limit. */
  public static KeyCountingFactory newFactory(int envelopeLevels) {
    return new KeyCountingFactory(
        JsonFactory.builder()
            .recyclerPool(ScratchRecyclerPool.INSTANCE)
            // Faster than the JDK's Double.toString.
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNestingDepth(Nesting.MAX_LEVELS + envelopeLevels)
                    .build())
            .build());
  }
}
