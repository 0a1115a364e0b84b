package tare.report.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeometricMeanTest {
  private static final Estimate SLOW = new Estimate(List.of(19.0, 20.0, 22.0));
  private static final Estimate FAST = new Estimate(List.of(9.0, 10.0, 10.5, 11.0));

  @Test
  void ofOneRatioItIsThatRatio() {
    Ratio mean = GeometricMean.of(List.of(SLOW), List.of(FAST));
    Ratio plain = Ratio.of(SLOW, FAST).orElseThrow();

    assertThat(mean.value()).isCloseTo(plain.value(), within(1e-9));
    assertThat(mean.interval().orElseThrow().low())
        .isCloseTo(plain.interval().orElseThrow().low(), within(1e-9));
  }

  @Test
  void aGainAndAnEqualLossAreATieAndOneForkGivesNoInterval() {
    assertThat(GeometricMean.of(List.of(SLOW, FAST), List.of(FAST, SLOW)).verdict())
        .isEqualTo(Ratio.Verdict.TIE);
    assertThat(
            GeometricMean.of(List.of(SLOW, SLOW), List.of(FAST, new Estimate(List.of(5.0))))
                .interval())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void theIntervalHoldsTheTruthNineteenTimesInTwentyOrALittleMore(int forks) {
    var random = new Random(forks);
    int held = 0;
    for (int run = 0; run < 1_000; run++) {
      Ratio mean = GeometricMean.of(noisy(random, 200, forks), noisy(random, 100, forks));
      held += mean.interval().orElseThrow().contains(2) ? 1 : 0;
    }

    assertThat(held).isBetween(935, 985);
  }

  /** Ten workloads, of which some are far noisier than others. */
  private static List<Estimate> noisy(Random random, double nanos, int forks) {
    return Stream.iterate(1, workload -> workload <= 10, workload -> workload + 1)
        .map(workload ->
            new Estimate(
                Stream.generate(() -> nanos * (1 + 0.01 * workload * random.nextGaussian()))
                    .limit(forks)
                    .toList()))
        .toList();
  }
}
