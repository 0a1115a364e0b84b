package tare.report.latency;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.report.latency.InventedLoad.SECOND;
import static tare.report.latency.InventedLoad.measurement;
import static tare.report.latency.InventedLoad.open;
import static tare.report.latency.InventedLoad.result;
import static tare.report.latency.InventedLoad.rounds;
import static tare.report.latency.InventedLoad.turn;

import java.util.List;
import java.util.function.Consumer;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.report.latency.Comparison.Rank;
import tare.report.latency.InventedLoad.Second;
import tare.report.latency.LoadCase.Model;
import tare.report.latency.LoadCase.Transport;

class ComparisonTest {
  private static List<Rank> ranks(Figure figure, Measurement... rivals) {
    Comparison comparison = Comparison.allOf(result(rivals)).get(0);
    return comparison.rivals().stream()
        .map(each -> comparison.rank(each, figure).orElse(null))
        .toList();
  }

  private static List<Turn> twoRounds(Consumer<Second> change) {
    return List.of(turn(change), turn(change.andThen(second -> second.round = 2)));
  }

  /** Two good rounds, and a third that is changed. */
  private static Outcome outcome(Model model, Consumer<Second> change) {
    Turn third = turn(change.andThen(second -> second.round = 3));
    return new Outcome(
        measurement(model, Transport.HTTP, "A", rounds(100, 100)).with(List.of(third)), true);
  }

  @Test
  void aSteadyGapCountsThoughTheRoundsDriftAndAnUnsteadyOneIsATie() {
    assertThat(
            ranks(
                Figure.MEDIAN,
                open("JSON", rounds(130, 330, 230)),
                open("B", rounds(100, 301, 199)),
                open("C", rounds(104, 295, 200))))
        .containsExactly(new Rank(3, false), new Rank(1, true), new Rank(1, true));
  }

  @Test
  void formatsAreNotRankedOnAPayloadThatIsMostlyJsonText() {
    List<Outcome> rivals =
        List.of(
            new Outcome(open("JSON", rounds(130, 131)), true),
            new Outcome(open("B", rounds(100, 101)), true));
    assertThat(new Comparison(rivals, true).rank(rivals.get(1), Figure.MEDIAN)).isPresent();
    Comparison unranked = new Comparison(rivals, false);
    assertThat(unranked.rank(rivals.get(1), Figure.MEDIAN)).isEmpty();
    assertThat(unranked.baselineOf(rivals.get(1))).isEmpty();
  }

  @Test
  void nothingFinerThanTheClockOrFromOneRoundIsRanked() {
    assertThat(ranks(Figure.MEDIAN, open("A", rounds(100, 100)), open("B", rounds(101, 101))))
        .containsOnly(new Rank(1, true));
    assertThat(ranks(Figure.MEDIAN, open("A", rounds(100)), open("B", rounds(900))))
        .containsOnlyNulls();
  }

  @Test
  void mediansAreRankedFromTheSendAndTailsFromTheIntendedStart() {
    List<Turn> late = twoRounds(second -> second.lag = 1_000);
    Measurement[] rivals = {open("A", late), open("B", rounds(200, 200))};

    assertThat(ranks(Figure.MEDIAN, rivals)).extracting(Rank::place).containsExactly(1, 2);
    assertThat(ranks(Figure.P99, rivals)).extracting(Rank::place).containsExactly(2, 1);
  }

  @Test
  void moreThroughputIsBetter() {
    List<Turn> fast = twoRounds(second -> second.sent = 5_000);

    assertThat(
            ranks(
                Figure.THROUGHPUT,
                measurement(Model.CLOSED, Transport.HTTP, "A", rounds(1, 1)),
                measurement(Model.CLOSED, Transport.HTTP, "B", fast)))
        .extracting(Rank::place)
        .containsExactly(2, 1);
  }

  @Test
  void anInvalidCaseGetsNoRankAndTakesNoneFromOthers() {
    Measurement failing =
        open("A", rounds(10, 10)).with(List.of(turn(second -> second.faults = List.of("Errors."))));

    assertThat(
            ranks(Figure.MEDIAN, failing, open("B", rounds(100, 100)), open("C", rounds(200, 200))))
        .containsExactly(null, new Rank(1, false), new Rank(2, false));
  }

  @Test
  void oneRoundThatMissesItsRateInvalidatesAndNamesTheLimit() {
    assertThat(outcome(Model.OPEN, second -> second.elapsed += SECOND / 100).valid()).isTrue();
    assertThat(outcome(Model.OPEN, second -> second.unsent = 1).valid()).isFalse();
    assertThat(outcome(Model.OPEN, second -> second.elapsed *= 2).problems())
        .containsExactly("It reached 500 of 1,000 requests a second; the server was the limit.");
    assertThat(
            outcome(
                    Model.OPEN,
                    second -> {
                      second.elapsed *= 2;
                      second.busiestThread = 0.95;
                    })
                .limit())
        .isEqualTo(Limit.INJECTOR);
  }

  @Test
  void sendingLateInvalidatesUnlessTheServerHeldTheUsers() {
    assertThat(outcome(Model.OPEN, second -> second.lag = 5_000).problems())
        .singleElement()
        .asString()
        .contains("injector");
    assertThat(
            outcome(
                    Model.OPEN,
                    second -> {
                      second.lag = 5_000;
                      second.overdue = second.sent;
                    })
                .valid())
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "0.6, 0.3, 1.3, SERVER",
    "1.1, 0.4, 0.8, INJECTOR",
    "1.0, 0.95, 0.1, INJECTOR",
    "0.3, 0.1, 0.2, SERVER"
  })
  void withFixedUsersTheBusierSideIsTheLimit(
      double injector, double thread, double server, Limit limit) {
    Outcome outcome =
        outcome(
            Model.CLOSED,
            second -> {
              second.injectorCores = injector;
              second.busiestThread = thread;
              second.serverCores = server;
            });

    assertThat(outcome.limit()).isEqualTo(limit);
    assertThat(outcome.valid()).isEqualTo(limit == Limit.SERVER);
  }

  @ParameterizedTest
  @CsvSource({"50, 20", "99, 1000", "99.9, 10000", "100, 1"})
  void aPercentileNeedsTenSamplesBeyondIt(double percent, long needed) {
    Histogram histogram = Histograms.empty();
    histogram.recordValueWithCount(7, needed - 1);
    assertThat(Histograms.percentile(histogram, percent)).isEmpty();

    histogram.recordValue(7);
    assertThat(Histograms.percentile(histogram, percent)).hasValue(7);
  }
}
