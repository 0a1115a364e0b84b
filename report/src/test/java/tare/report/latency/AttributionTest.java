package tare.report.latency;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tare.report.latency.InventedLoad.result;
import static tare.report.latency.InventedLoad.turn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import tare.report.latency.InventedLoad.Second;
import tare.report.latency.LoadCase.Model;
import tare.report.latency.LoadCase.Operation;
import tare.report.latency.LoadCase.Transport;
import tare.report.stats.Ratio;
import tare.report.terminal.LatencyGains;
import tare.report.terminal.LatencySummary;

class AttributionTest {
  /** Three rounds that drift, in which the server's CPU for a request equals the median. */
  private static Measurement served(
      Model model, String codecs, String format, long micros, Consumer<Second> change) {
    return new Measurement(
        new LoadCase(
            model, "recipe-50", Operation.VALIDATE, codecs, "none", Transport.HTTP, format),
        InventedLoad.RATE,
        1,
        5_000,
        IntStream.rangeClosed(1, 3)
            .mapToObj(round ->
                turn(
                    change.andThen(second -> {
                      second.round = round;
                      second.micros = micros + round - 2;
                      second.serverCores = second.micros / 1e3;
                    })))
            .toList());
  }

  private static LatencyResult ladder(Model model, List<Integer> micros, Consumer<Second> last) {
    return result(
        served(model, LoadCase.BASELINE, "JSON", micros.get(0), second -> {}),
        served(model, "stock", "JSON", micros.get(1), second -> {}),
        served(model, "stock", "B", micros.get(2), second -> {}),
        served(model, "direct", "JSON", micros.get(3), second -> {}),
        served(model, "direct", "B", micros.get(4), last));
  }

  private static LatencyResult usual(Model model, Consumer<Second> last) {
    return ladder(model, List.of(300, 130, 105, 110, 100), last);
  }

  @Test
  void theFormatIsCreditedLastAndTheOtherOrderIsToldToo() {
    LatencyResult result = usual(Model.OPEN, second -> {});
    Attribution attribution = Attribution.allOf(result).get(0);
    assertThat(attribution.steps())
        .extracting(step -> step.change(Figure.MEDIAN).orElseThrow().mean())
        .containsExactly(-170.0, -20.0, -10.0);
    assertThat(attribution.formatFirst(Figure.MEDIAN).orElseThrow().mean()).isEqualTo(-25);
    assertThat(attribution.gain(Figure.SERVER_CPU).orElseThrow().value())
        .isCloseTo(3, within(1e-6));
    assertThat(LatencySummary.of(result))
        .containsPattern("format: direct B +100 +-10 ")
        .containsIgnoringWhitespaces("median 3.00x", "The order matters");
  }

  @Property(tries = 30, seed = "1")
  void theStepsAddUpAndTheFormatNeverLosesToJson(
      @ForAll @Size(5) List<@IntRange(min = 10, max = 900) Integer> micros) {
    Attribution attribution = Attribution.allOf(ladder(Model.OPEN, micros, second -> {})).get(0);
    assertThat(
            attribution.steps().stream()
                .mapToDouble(step -> step.change(Figure.MEDIAN).orElseThrow().mean())
                .sum())
        .isEqualTo(attribution.total(Figure.MEDIAN).orElseThrow().mean())
        .isEqualTo(Math.min(micros.get(3), micros.get(4)) - micros.get(0));
  }

  @Test
  void aFormatWithErrorsIsNotTheBest() {
    LatencyResult result = usual(Model.OPEN, second -> second.faults = List.of("Errors."));
    assertThat(Attribution.allOf(result).get(0).best().subject().format()).isEqualTo("JSON");
  }

  @Test
  void aSaturatedInjectorLeavesOnlyTheServersCpuToCompare() {
    Attribution attribution =
        Attribution.allOf(usual(Model.CLOSED, second -> second.busiestThread = 0.99)).get(0);
    assertThat(attribution.gain(Figure.THROUGHPUT)).isEmpty();
    assertThat(attribution.gain(Figure.SERVER_CPU).orElseThrow().value())
        .isCloseTo(3, within(1e-6));
  }

  @Test
  void aGainOverAColdBaselineSaysSo() {
    LatencyResult cold =
        result(
            served(
                Model.OPEN, LoadCase.BASELINE, "JSON", 300, second -> second.compilingMillis = 200),
            served(Model.OPEN, "stock", "JSON", 130, second -> {}),
            served(Model.OPEN, "direct", "JSON", 100, second -> {}));
    String caveat = "A server was still compiling, so the gain may be off.";

    assertThat(LatencySummary.of(cold)).containsIgnoringWhitespaces("). " + caveat);
    assertThat(new LatencyGains(Attribution.allOf(cold)).explanation()).endsWith(caveat);
    assertThat(LatencySummary.of(usual(Model.OPEN, second -> {}))).doesNotContain("compiling");
  }

  @Test
  void noGainIsClaimedWhereThePairedChangeIsATie() {
    LatencyResult result = usual(Model.OPEN, second -> {});
    List<Measurement> cases = new ArrayList<>(result.measurements());
    Measurement steady = cases.remove(0);
    List<Long> erratic = List.of(300L, 600L, 900L);
    cases.add(
        new Measurement(
            steady.subject(),
            InventedLoad.RATE,
            1,
            5_000,
            IntStream.rangeClosed(1, 3)
                .mapToObj(round ->
                    turn(second -> {
                      second.round = round;
                      second.micros = erratic.get(round - 1);
                    }))
                .toList()));
    result = result(cases.toArray(Measurement[]::new));
    Attribution attribution = Attribution.allOf(result).get(0);

    assertThat(attribution.gain(Figure.MEDIAN).orElseThrow().verdict())
        .isNotEqualTo(Ratio.Verdict.TIE);
    assertThat(attribution.total(Figure.MEDIAN).orElseThrow().tie()).isTrue();
    assertThat(LatencySummary.of(result)).containsIgnoringWhitespaces("median no clear difference");
  }

  @Test
  void aMissingStepGivesNoAttribution() {
    assertThat(
            Attribution.allOf(
                result(
                    served(Model.OPEN, LoadCase.BASELINE, "JSON", 300, second -> {}),
                    served(Model.OPEN, "stock", "JSON", 130, second -> {}))))
        .isEmpty();
  }
}
