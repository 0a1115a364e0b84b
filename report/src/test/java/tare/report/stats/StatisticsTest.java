package tare.report.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.report.stats.Ratio.Verdict;

class StatisticsTest {
  @Test
  void aMeanHasStudentsInterval() {
    // The standard error is 0.6455, and the tables give t = 3.1824 for three degrees of freedom.
    Interval interval = estimate(10, 12, 11, 13).interval().orElseThrow();

    assertThat(interval.low()).isCloseTo(9.446, within(0.001));
    assertThat(interval.high()).isCloseTo(13.554, within(0.001));
  }

  @Test
  void aRatioHasWelchsIntervalOnItsLogarithm() {
    // Worked out apart from this code: 4.74 degrees of freedom, and t = 2.613.
    Interval interval =
        ratio(estimate(10, 12, 11, 13), estimate(5, 5.5, 4.5)).interval().orElseThrow();

    assertThat(interval.low()).isCloseTo(1.8636, within(0.001));
    assertThat(interval.high()).isCloseTo(2.8386, within(0.001));
  }

  @Test
  void oneSampleGivesNoIntervalAndNoVerdict() {
    assertThat(estimate(10).interval()).isEmpty();
    assertThat(ratio(estimate(1_000), estimate(1, 1, 1)).verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(ratio(estimate(1, 1, 1), estimate(1_000)).verdict()).isEqualTo(Verdict.UNKNOWN);
  }

  @Test
  void overlappingSamplesTie() {
    assertThat(ratio(estimate(10, 12, 11), estimate(9, 12, 10)).verdict()).isEqualTo(Verdict.TIE);
  }

  @Test
  void samplesWithoutSpreadGiveAPoint() {
    assertThat(ratio(estimate(6, 6), estimate(3, 3)).interval()).contains(new Interval(2, 2));
  }

  @Test
  void nothingIsDividedByZero() {
    assertThat(Ratio.of(estimate(1, 2), estimate(0, 0))).isEmpty();
    assertThat(Ratio.of(0, estimate(1, 2))).isEmpty();
  }

  @Test
  void aSumPairsRoundsAndDropsTheUnfinishedOne() {
    assertThat(estimate(1, 2, 3).plus(estimate(10, 20))).isEqualTo(estimate(11, 22));
  }

  @ParameterizedTest
  @CsvSource({"2, 2", "3, 3", "8, 8", "3, 8"})
  void aRatiosIntervalHoldsTheTruthAboutNineteenTimesInTwenty(int topForks, int bottomForks) {
    var random = new Random(1);
    long hits =
        IntStream.range(0, 2_000)
            .mapToObj(trial -> ratio(noisy(random, 250, topForks), noisy(random, 100, bottomForks)))
            .filter(ratio -> ratio.interval().orElseThrow().contains(2.5))
            .count();

    assertThat(hits / 2_000.0).isBetween(0.925, topForks == 2 ? 0.99 : 0.975);
  }

  @Property(seed = "1", tries = 200)
  void swappingSidesInvertsTheInterval(
      @ForAll @Size(min = 2, max = 8) List<@DoubleRange(min = 1, max = 1_000) Double> top,
      @ForAll @Size(min = 2, max = 8) List<@DoubleRange(min = 1, max = 1_000) Double> bottom) {
    Interval there = ratio(new Estimate(top), new Estimate(bottom)).interval().orElseThrow();
    Interval back = ratio(new Estimate(bottom), new Estimate(top)).interval().orElseThrow();

    assertThat(there.low() * back.high()).isCloseTo(1, within(1e-9));
    assertThat(there.low()).isPositive().isLessThanOrEqualTo(there.high());
  }

  private static Estimate noisy(Random random, double mean, int forks) {
    return new Estimate(
        Stream.generate(() -> mean * (1 + 0.09 * random.nextGaussian())).limit(forks).toList());
  }

  private static Estimate estimate(double... samples) {
    return new Estimate(Arrays.stream(samples).boxed().toList());
  }

  private static Ratio ratio(Estimate top, Estimate bottom) {
    return Ratio.of(top, bottom).orElseThrow();
  }
}
