package tare.captures.http;

import java.util.Map;
import java.util.TreeMap;

/**
 * Sums over sampled bodies, each multiplied by its weight in the sample.
 *
 * @param compressedBytes by the compression's label
 */
public record CompressionSample(double plainBytes, Map<String, Double> compressedBytes) {
  public static final CompressionSample EMPTY = new CompressionSample(0, Map.of());

  public CompressionSample plus(CompressionSample other) {
    if (other.compressedBytes.isEmpty()) {
      return this;
    }
    Map<String, Double> sums = new TreeMap<>(compressedBytes);
    other.compressedBytes.forEach((label, bytes) -> sums.merge(label, bytes, Double::sum));
    return new CompressionSample(plainBytes + other.plainBytes, sums);
  }

  /** Returns the sizes that {@code bytes} have at the sample's compression ratios. */
  public Map<String, Long> estimateSizes(long bytes) {
    Map<String, Long> sizes = new TreeMap<>();
    compressedBytes.forEach((label, sum) -> sizes.put(label, Math.round(sum / plainBytes * bytes)));
    return sizes;
  }
}
