package tare.codecs.catalog;

import java.util.Optional;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.CodecException;

/** The check that comes before any timing: a fast codec that is wrong has no score. */
public final class RoundTrip {
  private RoundTrip() {}

  /**
   * Checks that each sample decodes to itself and peeks to its projection.
   *
   * @throws IllegalStateException naming the sample and the first difference
   */
  public static <T> void check(Workload<T> workload, Codec<T> codec) {
    Class<?> projection = workload.family().projection();
    for (int index = 0; index < workload.sampleCount(); index++) {
      T sample = workload.sampler().apply(index);
      Optional<String> fault;
      try {
        fault = fault(codec, sample, projection);
      } catch (CodecException e) {
        throw new IllegalStateException(failure(workload, codec, index) + e.getMessage(), e);
      }
      if (fault.isPresent()) {
        throw new IllegalStateException(failure(workload, codec, index) + fault.get());
      }
    }
  }

  private static <T> Optional<String> fault(Codec<T> codec, T sample, Class<?> projection) {
    byte[] payload = codec.encode(sample);
    return Difference.between(sample, codec.decode(payload))
        .map(found -> "decode differs at " + found)
        .or(() ->
            Difference.between(Projections.project(sample, projection), codec.peek(payload))
                .map(found -> "peek differs at " + found));
  }

  private static String failure(Workload<?> workload, Codec<?> codec, int index) {
    return "%s fails on sample %d of %s: "
        .formatted(codec.getClass().getSimpleName(), index, workload.name());
  }
}
