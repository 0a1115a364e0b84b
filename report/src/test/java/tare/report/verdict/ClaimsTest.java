package tare.report.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.report.InventedLevels.JSON;
import static tare.report.InventedLevels.PROTOBUF;
import static tare.report.InventedLevels.RECIPE;
import static tare.report.InventedLevels.load;
import static tare.report.cpu.Operation.DECODE;
import static tare.report.cpu.Operation.ENCODE;
import static tare.report.latency.LoadCase.Model.OPEN;
import static tare.report.latency.LoadCase.Operation.VALIDATE;

import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.report.InventedRun;
import tare.report.latency.Comparison;
import tare.report.latency.InventedLoad;
import tare.report.latency.LatencyResult;
import tare.report.stats.Estimate;
import tare.report.stats.Interval;
import tare.report.stats.Ratio;

/** Whatever the samples, a sentence claims only what their intervals support. */
class ClaimsTest {
  private static final String TIE = "makes no clear difference";

  /** Three rounds around some level, with a spread that is sometimes wider than any gap. */
  @Provide
  Arbitrary<long[]> micros() {
    return Arbitraries.longs()
        .between(20, 1_200)
        .withDistribution(RandomDistribution.uniform())
        .flatMap(level ->
            Arbitraries.longs().between(level, level + level / 2).array(long[].class).ofSize(3));
  }

  @Property(seed = "1", tries = 500)
  void cpu(@ForAll("micros") long[] json, @ForAll("micros") long[] rival) {
    var run = new InventedRun();
    timed(run, "jackson", JSON, json);
    timed(run, "protobuf", PROTOBUF, rival);
    Interval before = estimate(json).interval().orElseThrow();
    Interval after = estimate(rival).interval().orElseThrow();

    Finding finding = new CpuFindings(run.complete(), RECIPE).formats();

    String sentence = finding.reasons().get(1);
    Advice.Kind advice = finding.advice().orElseThrow().kind();
    boolean overlap = before.low() <= after.high() && after.low() <= before.high();
    if (overlap
        || Ratio.of(estimate(json), estimate(rival)).orElseThrow().verdict() == Ratio.Verdict.TIE) {
      assertThat(sentence).doesNotContain("saves", "adds", "cores");
      assertThat(advice).isNotEqualTo(Advice.Kind.MOVE);
    } else {
      assertThat(sentence).doesNotContain(TIE, before.low() > after.high() ? "adds" : "saves");
    }
    // A round trip is twice the time of one side.
    checkAdvice(
        advice,
        2 * (before.low() - after.high()),
        2 * (before.high() - after.low()),
        Math.max(100, 0.2 * estimate(json).mean()));
  }

  @Property(seed = "2", tries = 300)
  void latency(@ForAll("micros") long[] json, @ForAll("micros") long[] rival) {
    LatencyResult result =
        InventedLoad.result(
            load(OPEN, VALIDATE, "stock", JSON, json),
            load(OPEN, VALIDATE, "stock", PROTOBUF, rival));
    Estimate saved = estimate(IntStream.range(0, 3).mapToLong(i -> json[i] - rival[i]).toArray());
    Interval range = saved.interval().orElseThrow();

    Finding finding = LatencyFinding.of(result, Comparison.allOf(result), RECIPE);

    String expected =
        range.contains(0) || Math.abs(saved.mean()) <= 1
            ? TIE
            : saved.mean() > 0 ? "saves" : "adds";
    assertThat(finding.reasons().get(0)).contains(PROTOBUF + " " + expected);
    checkAdvice(finding.advice().orElseThrow().kind(), range.low(), range.high(), 500);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"0|0", "0.02894|0.0289", "2|2.00", "9.996|10.0", "21862|21,900", "-0.5|-0.500"})
  void figuresHaveThreeDigitsHoweverSmall(double value, String text) {
    assertThat(Units.figure(value)).isEqualTo(text);
  }

  private static void checkAdvice(Advice.Kind advice, double low, double high, double threshold) {
    if (advice == Advice.Kind.MOVE) {
      assertThat(low).isGreaterThan(threshold - 1e-6);
    } else if (advice == Advice.Kind.STAY) {
      assertThat(high).isLessThan(threshold + 1e-6);
    }
    Statistics.collect(advice);
    Statistics.coverage(seen ->
        Arrays.stream(Advice.Kind.values())
            .forEach(kind -> seen.check(kind).count(count -> count > 0)));
  }

  private static void timed(InventedRun run, String codec, String format, long[] micros) {
    double[] nanos = Arrays.stream(micros).mapToDouble(each -> each * 1e3).toArray();
    run.codec(codec, format, "stock")
        .size(RECIPE, codec, 1, 1, 1)
        .time(RECIPE, codec, ENCODE, nanos)
        .time(RECIPE, codec, DECODE, nanos);
  }

  private static Estimate estimate(long[] samples) {
    return new Estimate(Arrays.stream(samples).asDoubleStream().boxed().toList());
  }
}
