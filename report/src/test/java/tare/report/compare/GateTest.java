package tare.report.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.report.compare.Gate.Verdict.CANNOT_JUDGE;
import static tare.report.compare.Gate.Verdict.PASSED;
import static tare.report.compare.Gate.Verdict.REGRESSED;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import tare.report.terminal.ComparisonSummary;

class GateTest {
  private static final int TRIALS = 100;

  private final Random random = new Random(7);

  /** Uncorrected, 72 figures would raise an alarm in most trials. */
  @Test
  void unchangedCodeSeldomFailsEvenWithNoThreshold() {
    assertThat(alarms(0, run -> {})).isLessThanOrEqualTo(5);
  }

  @Test
  void aPlantedSlowdownIsAlmostAlwaysFound() {
    assertThat(alarms(10, run -> run.planted = Map.of("protobuf-direct", 1.4)))
        .isGreaterThanOrEqualTo(95);
  }

  /** The default suite gives most cases three forks. */
  @Test
  void threeForksFindADoubledTimeAndSeldomCryWolf() {
    Consumer<SimulatedRun> few = run -> run.forks = 3;

    assertThat(alarms(10, few, run -> run.planted = Map.of("jackson", 2.0)))
        .isGreaterThanOrEqualTo(95);
    assertThat(alarms(0, few, run -> {})).isLessThanOrEqualTo(5);
    assertThat(alarms(10, few, run -> run.planted = Map.of("jackson", 0.5))).isLessThanOrEqualTo(5);
  }

  @Test
  void aSlowdownOfAllIsFoundThoughTheReferenceJobIsALittleOff() {
    Consumer<SimulatedRun> allSlower =
        run -> {
          run.planted = Map.of("jackson", 1.6, "protobuf", 1.6, "protobuf-direct", 1.6);
          run.reference = 1.06;
          run.referenceNoise = 0.06;
        };

    assertThat(alarms(10, allSlower)).isGreaterThanOrEqualTo(85);
    assertThat(ComparisonSummary.of(gate(10, allSlower.andThen(run -> run.reference = 1.3))))
        .containsIgnoringWhitespaces("only as ratios, since the reference job moved", "PASSED");
  }

  @Test
  void aLargeChangeThatIsNotProvenIsNamedAndNotCalledEqual() {
    List<RunComparison> trials =
        Stream.generate(
                () -> compare(run -> run.forks = 2, run -> run.planted = Map.of("jackson", 1.35)))
            .limit(20)
            .toList();

    assertThat(trials)
        .map(trial -> ComparisonSummary.of(trial, true))
        .anySatisfy(text -> assertThat(text).containsPattern("jackson encode +ns .*%\\?"));
    assertThat(trials)
        .map(trial -> ComparisonSummary.of(Gate.of(trial, 10)))
        .anySatisfy(text ->
            assertThat(text).contains("Perhaps worse by over 10%", "jackson encode", "PASSED"));
  }

  @Test
  void anObjectThatTheJitKeepsInAllOfOneRunsForksIsNoRegression() {
    Consumer<SimulatedRun> exact =
        run -> {
          run.allocated = 95;
          run.allocationNoise = 0;
        };

    assertThat(Gate.of(compare(exact, run -> run.allocated = 127), 10).verdict()).isEqualTo(PASSED);
    assertThat(Gate.of(compare(exact, run -> run.allocated = 190), 10).verdict())
        .isEqualTo(REGRESSED);
  }

  @Test
  void casesThatAreMissingOrHaveOneForkDoNotPassUnseen() {
    RunComparison fewer = compare(run -> run.workloads = List.of("soup", "stew"));

    assertThat(Gate.of(fewer, 10).verdict()).isEqualTo(CANNOT_JUDGE);
    assertThat(Gate.of(fewer, 10, true).verdict()).isEqualTo(PASSED);
    assertThat(Gate.of(fewer, 10, true).caveats())
        .containsExactly("CPU: B has no valid result for 10 of A's cases.");
    assertThat(gate(10, run -> run.forks = 1).verdict()).isEqualTo(CANNOT_JUDGE);
  }

  @Test
  void aSlowdownBelowTheThresholdIsShownAndPasses() {
    RunComparison comparison = compare(run -> run.planted = Map.of("protobuf-direct", 1.3));

    assertThat(Gate.of(comparison, 35).verdict()).isEqualTo(PASSED);
    assertThat(comparison.levels().get(0).changes())
        .filteredOn(change -> !change.noDifference())
        .extracting(change -> change.name().subject() + " " + change.name().figure())
        .containsExactly("protobuf-direct encode ns", "protobuf-direct encode ns / protobuf");
  }

  @Property(seed = "7", tries = 30)
  void aSlowerMachineIsNoRegression(@ForAll @DoubleRange(min = 1, max = 3) double slower) {
    assertThat(gate(5, run -> run.machine = slower).verdict()).isEqualTo(PASSED);
  }

  @Test
  void onASlowerMachineTheRatioStillTells() {
    Gate gate =
        gate(
            10,
            run -> {
              run.machine = 2;
              run.planted = Map.of("protobuf-direct", 1.5);
            });

    assertThat(gate.regressions()).extracting(Change::quantity).containsExactly(Quantity.RATIO);
  }

  @Test
  void timesCountOnlyWhereTheReferenceIsShownToBeSteady() {
    Consumer<SimulatedRun> slowBaseline = run -> run.planted = Map.of("jackson", 1.5);

    assertThat(gate(10, slowBaseline).regressions())
        .extracting(Change::quantity)
        .containsExactly(Quantity.TIME);
    assertThat(gate(10, slowBaseline.andThen(run -> run.referenceNoise = 0.5)).judged())
        .extracting(Change::quantity)
        .doesNotContain(Quantity.TIME);
    assertThat(gate(10, slowBaseline.andThen(run -> run.processor = "Another")).judged())
        .extracting(Change::quantity)
        .doesNotContain(Quantity.TIME);
  }

  @Test
  void aRivalThatGotFasterIsNoRegression() {
    assertThat(gate(20, run -> run.planted = Map.of("protobuf", 0.5)).verdict()).isEqualTo(PASSED);
  }

  @Test
  void sizesAreExactAndAllocationCountsOnAnyMachine() {
    assertThat(gate(10, run -> run.size = 550).verdict()).isEqualTo(PASSED);
    assertThat(gate(10, run -> run.size = 551).verdict()).isEqualTo(REGRESSED);
    Consumer<SimulatedRun> elsewhere = run -> run.processor = "Another";
    assertThat(gate(10, elsewhere.andThen(run -> run.allocated = 1_200)).regressions())
        .extracting(Change::quantity)
        .containsOnly(Quantity.ALLOCATION);
  }

  @Test
  void aGateThatJudgesNothingDoesNotPass() {
    assertThat(gate(10, run -> run.conclusive = false).verdict()).isEqualTo(CANNOT_JUDGE);
    assertThat(gate(10, run -> run.workloads = List.of("cake")).verdict()).isEqualTo(CANNOT_JUDGE);
    assertThat(gate(10, run -> run.threads = 4).obstacles())
        .containsExactly("CPU is not judged: the runs differ in threads.");
    assertThat(
            Gate.of(RunComparison.of(new SimulatedRun().measure(random), List.of()), 10).verdict())
        .isEqualTo(CANNOT_JUDGE);
  }

  @Test
  void theTextNamesWhatDiffersAndWhatOneSideLacks() {
    RunComparison comparison =
        compare(run -> {
          run.processor = "Another\u001b[2J";
          run.workloads = List.of("soup", "stew", "cake");
          run.size = 600;
        });

    assertThat(ComparisonSummary.of(comparison, false).replaceAll("\\s+", " "))
        .contains(
            "Differs in processor: Some CPU -> Another?[2J",
            "Differs in samples of cake: none -> 00ff",
            "protobuf B 500.0 600.0 +20.0%",
            "protobuf B with gzip 300.0 300.0 no difference",
            "in the other: - pie: jackson encode;",
            "in the other: - cake: jackson encode;");
    assertThat(ComparisonSummary.of(comparison, true)).contains("+20.0%").doesNotContain("gzip");
  }

  private long alarms(double percent, Consumer<SimulatedRun> change) {
    return alarms(percent, run -> {}, change);
  }

  private long alarms(double percent, Consumer<SimulatedRun> both, Consumer<SimulatedRun> change) {
    return IntStream.range(0, TRIALS)
        .filter(trial -> Gate.of(compare(both, change), percent).verdict() != PASSED)
        .count();
  }

  private Gate gate(double percent, Consumer<SimulatedRun> change) {
    return Gate.of(compare(change), percent);
  }

  private RunComparison compare(Consumer<SimulatedRun> change) {
    return compare(run -> {}, change);
  }

  private RunComparison compare(Consumer<SimulatedRun> both, Consumer<SimulatedRun> change) {
    var earlier = new SimulatedRun();
    var later = new SimulatedRun();
    both.accept(earlier);
    both.andThen(change).accept(later);
    return RunComparison.of(earlier.measure(random), later.measure(random));
  }
}
