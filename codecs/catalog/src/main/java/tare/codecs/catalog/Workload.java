package tare.codecs.catalog;

import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tare.codecs.stock.CodecFamily;

/**
 * A message type at one size, with its seeded samples.
 *
 * @param sampleCount how many equally weighted messages a measurement rotates through
 * @param sampler gives the same message for the same index, on every machine
 * @param distribution null if the samples are distinct and any prefix of them is representative
 */
public record Workload<T>(
    String name,
    CodecFamily<T> family,
    int sampleCount,
    IntFunction<T> sampler,
    @Nullable Distribution<T> distribution) {
  /** Recorded messages, which differ in frequency and size. */
  public interface Distribution<T> {
    /** See {@link Workload#selectSubset}. */
    Subset<T> selectSubset(int preferredCount);

    /** See {@link Workload#getWeightedSamples}. */
    WeightedSamples<T> getWeightedSamples();
  }

  /**
   * Equally weighted messages, among which a frequent one occurs several times.
   *
   * @param maxPageSize the most consecutive messages, wrapping around, that never hold a duplicate
   */
  public record Subset<T>(List<T> messages, int maxPageSize) {}

  /**
   * Distinct messages.
   *
   * @param weights for each message, how many of the {@code totalCount} messages it represents
   */
  public record WeightedSamples<T>(List<T> messages, List<Double> weights, int totalCount) {
    /** Takes one size for each of {@code messages}. */
    public double computeMean(int[] sizes) {
      return IntStream.range(0, sizes.length).mapToDouble(i -> weights.get(i) * sizes[i]).sum()
          / totalCount;
    }
  }

  public Workload(String name, CodecFamily<T> family, int sampleCount, IntFunction<T> sampler) {
    this(name, family, sampleCount, sampler, null);
  }

  public List<T> samples() {
    return createSamples(sampleCount);
  }

  /**
   * A representative subset, for a benchmark that cannot send every sample. It exceeds {@code
   * preferredCount} if fewer messages would misrepresent the mean size.
   */
  public Subset<T> selectSubset(int preferredCount) {
    if (distribution != null) {
      return distribution.selectSubset(preferredCount);
    }
    int count = Math.min(preferredCount, sampleCount);
    return new Subset<>(createSamples(count), count);
  }

  /** The messages from which mean sizes are computed. They include all of {@link #samples}. */
  public WeightedSamples<T> getWeightedSamples() {
    return distribution != null
        ? distribution.getWeightedSamples()
        : new WeightedSamples<>(samples(), Collections.nCopies(sampleCount, 1.0), sampleCount);
  }

  /** The same workload with its samples made once, for when they are needed again and again. */
  public Workload<T> sampled() {
    return new Workload<>(name, family, sampleCount, samples()::get, distribution);
  }

  private List<T> createSamples(int count) {
    return IntStream.range(0, count).mapToObj(sampler).toList();
  }
}
