package tare.codecs.own.input;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A payload's distinct messages, in order of first occurrence.
 *
 * @param total the number of messages, duplicates included
 */
public record Samples(List<CountedSample> distinct, int total) {
  private static final int MAX_MESSAGES = 2_000_000;

  public static Samples read(Payload payload, Notes notes) {
    Map<ByteBuffer, CountedSample> distinct = new LinkedHashMap<>();
    int total =
        payload.read(
            _ -> true,
            sample -> {
              if (sample.ordinal() == MAX_MESSAGES) {
                throw new PayloadException(
                    "%s has over %s messages. A few thousand are enough."
                        .formatted(payload.path(), MAX_MESSAGES));
              }
              distinct.merge(
                  ByteBuffer.wrap(sample.json()),
                  new CountedSample(sample, 1),
                  (first, _) -> new CountedSample(first.sample(), first.count() + 1));
            },
            notes);
    return new Samples(List.copyOf(distinct.values()), total);
  }

  /**
   * The messages in an order that depends only on their content. The largest comes first, since it
   * is likely to have the most keys and so to define their order.
   */
  public List<CountedSample> toCanonicalOrder() {
    return distinct.stream()
        .sorted(
            Comparator.comparingInt(CountedSample::size)
                .reversed()
                .thenComparing(counted -> counted.sample().json(), Arrays::compareUnsigned))
        .toList();
  }

  /** The minified bytes of all messages, duplicates included. */
  public long countBytes() {
    return distinct.stream().mapToLong(CountedSample::countBytes).sum();
  }
}
