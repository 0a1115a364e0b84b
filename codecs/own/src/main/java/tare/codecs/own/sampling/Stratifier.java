package tare.codecs.own.sampling;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import tare.codecs.own.input.CountedSample;
import tare.codecs.own.input.Samples;

/**
 * Divides a payload into strata by size, so that a bounded sample has the payload's mean size. A
 * message that is a significant share of the count or of the bytes is a stratum of its own.
 */
public final class Stratifier {
  /** Twice the preferred rotation, so that a rotation has no duplicates that the payload lacks. */
  private static final int TARGET_STRATUM_COUNT = 2 * SampleSelector.PREFERRED_ROTATION_COUNT;

  private static final int TARGET_SAMPLE_BYTES = 2 * SampleSelector.PREFERRED_BYTES;

  /** The limit for the ratio of a stratum's largest message to its smallest. */
  private static final double MAX_SIZE_RATIO = 1.25;

  private Stratifier() {}

  /** The strata in ascending order of size. The order of the input does not affect them. */
  public static List<Stratum> stratify(Samples samples) {
    List<CountedSample> sorted = new ArrayList<>(samples.toCanonicalOrder());
    // Otherwise a periodic pattern among messages of equal size could bias the representatives.
    Collections.shuffle(sorted, new Random(1));
    sorted.sort(Comparator.comparingInt(CountedSample::size));

    double totalBytes = samples.countBytes();
    List<Stratum> strata = new ArrayList<>();
    for (int start = 0, end = 0; start < sorted.size(); start = end) {
      int minSize = sorted.get(start).size();
      double targetCount =
          Math.max(
              totalBytes / TARGET_SAMPLE_BYTES,
              Math.min(samples.total(), totalBytes / minSize) / TARGET_STRATUM_COUNT);
      int count = sorted.get(end++).count();
      while (count < targetCount
          && end < sorted.size()
          && sorted.get(end).count() < targetCount
          && sorted.get(end).size() <= MAX_SIZE_RATIO * minSize) {
        count += sorted.get(end++).count();
      }
      strata.add(createStratum(sorted.subList(start, end), count));
    }
    return List.copyOf(strata);
  }

  /** The median occurrence is the representative. */
  private static Stratum createStratum(List<CountedSample> members, int count) {
    int index = 0;
    for (int preceding = 0; preceding + members.get(index).count() <= count / 2; index++) {
      preceding += members.get(index).count();
    }
    CountedSample median = members.get(index);
    return new Stratum(
        median.sample().ordinal(),
        median.size(),
        count,
        members.stream().mapToLong(CountedSample::countBytes).sum());
  }
}
