package tare.captures.http;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/**
 * Selects the uncompressed bodies to compress, since gzip is several times slower than reading the
 * capture. Every body has a known, positive probability of selection and is weighted by its inverse
 * (the Horvitz-Thompson estimator), so the order of the bodies does not bias the result.
 */
public final class CompressionSampler {
  private static final long DEFAULT_EXACT_BYTES = 6 << 20;

  /** Starting the compressors costs about as much as compressing this many bytes. */
  private static final int OVERHEAD_BYTES = 512;

  // A stratum is sampled fully up to these amounts, and then in inverse proportion to its size.
  private static final double STRATUM_EXACT_BYTES = 1 << 20;
  private static final double STRATUM_EXACT_BODIES = 150;

  /** Further keys share one stratum. */
  private static final int MAX_STRATA = 10_000;

  private final Random random;
  private final Map<String, Stratum> strata = new HashMap<>();
  private long remainingExactBytes;

  CompressionSampler(long exactBytes, long seed) {
    remainingExactBytes = exactBytes;
    random = new Random(seed);
  }

  /** Selects every body of a small capture, and a sample of a large one. */
  public static CompressionSampler createDefault() {
    return new CompressionSampler(DEFAULT_EXACT_BYTES, 0);
  }

  public static CompressionSampler createExact() {
    return new CompressionSampler(Long.MAX_VALUE, 0);
  }

  /**
   * Returns the weight of a body of {@code size} bytes in the sample, or 0 if it is not selected.
   *
   * @param stratumKey equal for the bodies whose saving is estimated together
   */
  double drawWeight(String stratumKey, int size) {
    String key = strata.size() < MAX_STRATA || strata.containsKey(stratumKey) ? stratumKey : "";
    Stratum stratum = strata.computeIfAbsent(key, _ -> new Stratum());
    long cost = (long) size + OVERHEAD_BYTES;
    stratum.bodyCount++;
    stratum.totalCost += cost;
    // Proportional to size, so that a rare large body is not missed among small ones.
    double expectedBodies =
        Math.max(STRATUM_EXACT_BODIES * cost, STRATUM_EXACT_BYTES) / stratum.totalCost;
    double probability = Math.max(expectedBodies, STRATUM_EXACT_BODIES / stratum.bodyCount);
    boolean exact = remainingExactBytes > 0 || probability >= 1;
    remainingExactBytes -= cost;
    return exact ? 1 : stratum.countHits(probability) / probability;
  }

  /**
   * Lays the probabilities end to end, and draws one uniform point in each unit interval. That
   * spreads the sample evenly over the capture, and has no period to alias with the traffic's.
   */
  private final class Stratum {
    long bodyCount;
    long totalCost;
    double cumulativeProbability;
    double nextPoint = random.nextDouble();

    int countHits(double probability) {
      cumulativeProbability += probability;
      int hitCount = 0;
      while (nextPoint < cumulativeProbability) {
        hitCount++;
        nextPoint = Math.floor(nextPoint) + 1 + random.nextDouble();
      }
      return hitCount;
    }
  }
}
