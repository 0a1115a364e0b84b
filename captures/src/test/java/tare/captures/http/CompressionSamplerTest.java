package tare.captures.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.IntPredicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CompressionSamplerTest {
  private static final int BODY_COUNT = 20_000;

  /** Which bodies of a capture belong to a subset, and their size. The others have 10 KB. */
  enum Subset {
    FIRST(index -> index < 2000, 10_000),
    LAST(index -> index >= 15_000, 10_000),
    ALTERNATING(index -> index % 2 == 0, 10_000),
    RARE_AND_LARGE(index -> index % 1000 == 999, 4_000_000),
    FREQUENT_AND_SMALL(index -> index % 10 != 0, 500);

    @SuppressWarnings("ImmutableEnumChecker") // Each is a pure function.
    final IntPredicate membership;

    final int bodySize;

    Subset(IntPredicate membership, int bodySize) {
      this.membership = membership;
      this.bodySize = bodySize;
    }
  }

  @Property(seed = "5", tries = 50)
  void weightsEachSubsetByItsShareOfTheBytes(@ForAll Subset subset, @ForAll long seed) {
    var sampler = new CompressionSampler(1 << 20, seed);
    double subsetBytes = 0;
    double totalBytes = 0;
    double weightedSubsetBytes = 0;
    double weightedTotalBytes = 0;
    int selectedCount = 0;
    for (int index = 0; index < BODY_COUNT; index++) {
      boolean member = subset.membership.test(index);
      int size = member ? subset.bodySize : 10_000;
      double weightedSize = sampler.drawWeight("route", size) * size;
      subsetBytes += member ? size : 0;
      totalBytes += size;
      weightedSubsetBytes += member ? weightedSize : 0;
      weightedTotalBytes += weightedSize;
      selectedCount += weightedSize > 0 ? 1 : 0;
    }

    assertThat(selectedCount).isLessThan(BODY_COUNT / 4);
    assertThat(weightedSubsetBytes / weightedTotalBytes)
        .isCloseTo(subsetBytes / totalBytes, within(0.09));
  }
}
