package tare.codecs.own.sampling;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Selects equally weighted messages for benchmarks to rotate through. Each occurs in proportion to
 * its frequency, and their number is chosen so that their mean size is the payload's.
 */
public final class SampleSelector {
  /** The relative error in the mean size at which a selection is accepted. */
  public static final double TOLERANCE = 0.005;

  /** Enough to defeat a branch predictor, and few enough for every fork to load and verify. */
  static final int PREFERRED_ROTATION_COUNT = 4096;

  static final int PREFERRED_BYTES = 4 << 20;

  private static final int MAX_ROTATION_COUNT = 65_536;
  private static final int MAX_SUBSET_COUNT = 1024;
  private static final int MAX_BYTES = 16 << 20;

  /** Its multiples modulo 1 form a low-discrepancy sequence. */
  private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

  private final List<Stratum> strata;
  private final int totalCount;
  private final double meanSize;

  /** Takes {@code strata} in ascending order of size. */
  public SampleSelector(List<Stratum> strata) {
    this.strata = strata;
    totalCount = strata.stream().mapToInt(Stratum::count).sum();
    meanSize = strata.stream().mapToLong(Stratum::totalBytes).sum() / (double) totalCount;
  }

  /** The CPU benchmarks' messages, shuffled so that their order is unpredictable. */
  public List<Stratum> selectRotation() {
    List<Stratum> rotation = findBestSelection(PREFERRED_ROTATION_COUNT, MAX_ROTATION_COUNT);
    Collections.shuffle(rotation, new Random(1));
    return rotation;
  }

  /**
   * The messages that are sent to a service. Duplicates are far apart, and sizes are spread evenly,
   * so that each page is representative too.
   */
  public List<Stratum> selectSubset(int preferredCount) {
    record Slot(double position, Stratum stratum) {}

    List<Stratum> selection = findBestSelection(preferredCount, MAX_SUBSET_COUNT);
    List<Stratum> distinct = selection.stream().distinct().toList();
    List<Slot> slots = new ArrayList<>();
    for (int rank = 0; rank < distinct.size(); rank++) {
      Stratum stratum = distinct.get(rank);
      int copyCount = Collections.frequency(selection, stratum);
      for (int copy = 0; copy < copyCount; copy++) {
        slots.add(new Slot((copy + (rank * GOLDEN_RATIO) % 1) / copyCount, stratum));
      }
    }
    return slots.stream()
        .sorted(Comparator.comparingDouble(Slot::position))
        .map(Slot::stratum)
        .toList();
  }

  /** The shortest distance between two occurrences of a message as {@code selection} repeats. */
  public static int findMinRepeatDistance(List<Stratum> selection) {
    Map<Stratum, Integer> lastIndexes = new HashMap<>();
    int minDistance = selection.size();
    for (int index = 0; index < 2 * selection.size(); index++) {
      Integer lastIndex = lastIndexes.put(selection.get(index % selection.size()), index);
      if (lastIndex != null) {
        minDistance = Math.min(minDistance, index - lastIndex);
      }
    }
    return minDistance;
  }

  /** The relative deviation of the mean size of {@code selection} from the payload's. */
  public double computeError(List<Stratum> selection) {
    return selection.stream().mapToInt(Stratum::size).average().orElseThrow() / meanSize - 1;
  }

  /** The first selection within the tolerance, or else the one with the smallest error. */
  private List<Stratum> findBestSelection(int preferredCount, int maxCount) {
    int exactCount = totalCount / findCommonDivisor();
    int count =
        Math.clamp(
            (long) Math.ceil(PREFERRED_BYTES / meanSize), 1, Math.min(preferredCount, exactCount));
    long limit = Math.min(Math.min(maxCount, exactCount), (long) (MAX_BYTES / meanSize));
    List<Stratum> best = selectSlots(count);
    double bestError = Math.abs(computeError(best));
    while (bestError > TOLERANCE && count < limit) {
      count = (int) Math.min(limit, count + (long) Math.max(1, count * TOLERANCE));
      List<Stratum> candidate = selectSlots(count);
      double error = Math.abs(computeError(candidate));
      // A negligible improvement does not justify a longer benchmark.
      if (error <= TOLERANCE || error < bestError - TOLERANCE) {
        best = candidate;
        bestError = error;
      }
    }
    return best;
  }

  private int findCommonDivisor() {
    return strata.stream()
        .map(stratum -> BigInteger.valueOf(stratum.count()))
        .reduce(BigInteger.ZERO, BigInteger::gcd)
        .intValueExact();
  }

  /**
   * Divides the messages, sorted by size, into {@code slotCount} equal ranges, and takes from each
   * the message that is nearest to its mean size. The rounding error carries over to the next
   * range.
   */
  private List<Stratum> selectSlots(int slotCount) {
    // In units of 1 / slotCount messages, so that each slot is totalCount units long.
    long[] bounds = new long[strata.size() + 1];
    for (int i = 0; i < strata.size(); i++) {
      bounds[i + 1] = bounds[i] + (long) strata.get(i).count() * slotCount;
    }
    int[] useCounts = new int[strata.size()];
    List<Stratum> selection = new ArrayList<>(slotCount);
    double carriedBytes = 0;
    int last = strata.size() - 1;
    for (long end = bounds[strata.size()]; end > 0; end -= totalCount) {
      long start = end - totalCount;
      while (bounds[last] >= end) {
        last--;
      }
      int first = last;
      while (bounds[first] > start) {
        first--;
      }
      for (int i = first; i <= last; i++) {
        long overlap = Math.min(end, bounds[i + 1]) - Math.max(start, bounds[i]);
        Stratum stratum = strata.get(i);
        carriedBytes += overlap / (double) totalCount * stratum.totalBytes() / stratum.count();
      }
      double targetSize = carriedBytes;
      long middle = start + totalCount / 2;
      int selected =
          IntStream.rangeClosed(first, last)
              // A stratum that spans two slots must not get more than its share, rounded up.
              .filter(i -> (long) useCounts[i] * totalCount < bounds[i + 1] - bounds[i])
              .boxed()
              .min(
                  Comparator.<Integer>comparingDouble(
                          i -> Math.abs(strata.get(i).size() - targetSize))
                      .thenComparingLong(i -> Math.max(bounds[i] - middle, middle - bounds[i + 1])))
              .orElseThrow();
      useCounts[selected]++;
      carriedBytes -= strata.get(selected).size();
      selection.add(strata.get(selected));
    }
    return selection;
  }
}
