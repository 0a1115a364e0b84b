package tare.jmh.plan;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tare.report.cpu.Operation.COMPRESS;
import static tare.report.cpu.Operation.DECODE;
import static tare.report.cpu.Operation.ENCODE;
import static tare.report.cpu.Operation.PEEK;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tare.codecs.catalog.Catalog;
import tare.jmh.peers.Peer;
import tare.jmh.plan.Plan.Launch;
import tare.report.cpu.Case;
import tare.report.cpu.Operation;
import tare.report.cpu.Timing;
import tare.rig.Suite;

class PlanTest {
  private static final List<String> ALL = List.of();

  @Test
  void smokeRunsEveryKindOfCaseOnce() {
    Map<Case, Long> forks = forks("smoke", ALL, ALL);

    assertThat(forks.values()).containsOnly(1L);
    assertThat(forks.keySet()).extracting(Case::operation).containsOnly(Operation.values());
  }

  @Test
  void defaultGivesTheHeadlineMostForksAndEveryCaseAnInterval() {
    Map<Case, Long> forks = forks("default", ALL, ALL);

    for (var contender : Catalog.contenders()) {
      for (Operation operation : List.of(ENCODE, DECODE)) {
        assertThat(forks.get(new Case("recipe-50", contender.name(), operation))).isGreaterThan(7);
      }
    }
    assertThat(forks.keySet()).extracting(Case::operation).contains(PEEK, COMPRESS);
    assertThat(forks.values()).allMatch(count -> count >= 2);
  }

  @Test
  void defaultLeavesTimeForTheBuildWithinTenMinutes() {
    for (List<String> workloads : List.of(ALL, List.of("report"))) {
      List<Launch> launches = Plan.of(Selection.of("default", workloads, ALL)).launches();

      assertThat(Launch.duration(launches, Launch.USUAL_START)).isLessThan(Duration.ofSeconds(490));
    }
  }

  @Test
  void namedWorkloadsAreAllTimedWithEnoughForks() {
    List<String> workloads = List.of("report", "event", "recipe-2000");
    Map<Case, Long> forks = forks("default", workloads, List.of("protobuf"));

    for (String workload : workloads) {
      for (Operation operation : List.of(ENCODE, DECODE, PEEK)) {
        assertThat(forks.get(new Case(workload, "protobuf", operation))).isGreaterThan(2);
      }
    }
    assertThat(forks.keySet()).extracting(Case::codec).containsOnly("protobuf");
    assertThat(forks.keySet()).extracting(Case::workload).isSubsetOf(workloads);
  }

  @Test
  void fullHasEverythingAndPhasesOnlyWhereACodecHasThem() {
    Map<Case, Long> forks = forks("full", ALL, ALL);

    for (var workload : Catalog.workloads()) {
      assertThat(forks.keySet())
          .filteredOn(each -> each.workload().equals(workload.name()))
          .extracting(Case::operation)
          .containsOnly(Operation.values());
    }
    assertThat(codecsDoing(Operation.WRITE, forks)).containsOnly("protobuf", "flatbuffers");
    assertThat(codecsDoing(Operation.VERIFY, forks)).containsOnly("flatbuffers");
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFAULT", "FULL"})
  void rivalsTakeTurnsInRoundsThatRotateAndSpanTheRun(Suite suite) {
    Plan plan = Plan.of(Selection.of(suite.label(), ALL, ALL));
    List<Case> order = plan.launches().stream().map(Launch::subject).toList();

    for (Rivals group : plan.groups()) {
      int size = group.cases().size();
      List<Integer> starts =
          IntStream.range(0, order.size())
              .filter(position -> group.cases().contains(order.get(position)))
              .boxed()
              .toList();
      assertThat(starts).hasSize(size * group.forks());
      for (int round = 0; round < group.forks(); round++) {
        int start = starts.get(round * size);
        assertThat(order.subList(start, start + size))
            .containsExactlyInAnyOrderElementsOf(group.cases())
            .startsWith(group.cases().get(round % size));
      }
      assertThat(starts.get(0)).isLessThan(order.size() / 2);
      assertThat(starts.get(starts.size() - 1)).isGreaterThan(order.size() / 2);
    }
  }

  @Test
  void aNameGivenTwiceCountsOnce() {
    assertThat(forks("smoke", List.of("event", "event"), List.of("jackson", "jackson")))
        .isEqualTo(forks("smoke", List.of("event"), List.of("jackson")));
  }

  @Test
  void anUnknownSuiteIsRefusedWithTheChoices() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Selection.of("quick", ALL, ALL))
        .withMessage("There is no suite \"quick\". Choose from: smoke, default, full.");
  }

  @Test
  void peersRunInFullOrByNameAndOnlyEncodeAndDecode() {
    assertThat(codecsDoing(ENCODE, forks("default", ALL, ALL)))
        .doesNotContainAnyElementsOf(Peer.labels());
    for (Map<Case, Long> forks :
        List.of(forks("full", ALL, ALL), forks("default", ALL, List.of("all")))) {
      assertThat(codecsDoing(DECODE, forks)).containsAll(Peer.labels()).contains("jackson");
      assertThat(forks.keySet())
          .filteredOn(each -> Peer.labels().contains(each.codec()))
          .extracting(Case::operation)
          .containsOnly(ENCODE, DECODE);
    }
  }

  @Test
  void theReferenceJobIsInEveryRunButSmokeAndCostsUnderFifteenSeconds() {
    assertThat(referenceForks("smoke")).isEmpty();
    assertThat(referenceForks("default")).hasSizeGreaterThan(4).isEqualTo(referenceForks("full"));
    assertThat(Launch.duration(referenceForks("default"), Launch.USUAL_START))
        .isLessThan(Duration.ofSeconds(15));
  }

  @Test
  void forksAndJobsReplaceTheSuitesOnAllWorkloads() {
    var overrides = Overrides.parse("2", "encode, decode", "", "", "");

    Map<Case, Long> forks =
        forks(Selection.of("default", List.of("all", "recipe-7", "deep"), ALL, overrides));

    assertThat(forks.values())
        .containsOnly(2L)
        .hasSize((Catalog.allWorkloads().size() + 1) * 6 * 2);
    assertThat(forks.keySet()).extracting(Case::operation).containsOnly(ENCODE, DECODE);
  }

  @Test
  void aJobThatTheSuiteLacksIsTimedWhenNamed() {
    var phases = Overrides.parse("", "phases", "", "", "");

    assertThat(forks(Selection.of("default", List.of("event"), ALL, phases)))
        .containsEntry(new Case("event", "protobuf", Operation.BUILD), 3L);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Plan.of(Selection.of("default", ALL, List.of("fory"), phases)))
        .withMessage("None of these codecs has any of these jobs.");
  }

  @Test
  void everyTimedCaseOutsideSmokeWarmsToSteadyState() {
    assertThat(Plan.of(Selection.of("full", ALL, ALL)).launches())
        .filteredOn(launch -> !launch.subject().equals(Plan.REFERENCE))
        .extracting(launch -> launch.timing().warmupTimeoutMillis())
        .containsOnly(90_000);
    assertThat(timing("event", Overrides.parse("", "", "950", "2", "")))
        .isEqualTo(new Timing(10, 4, 100, 90_000));
    assertThat(timing("recipe-128000", Overrides.NONE)).isEqualTo(new Timing(1, 4, 400, 90_000));
  }

  private static Timing timing(String workload, Overrides overrides) {
    return Plan.of(Selection.of("default", List.of(workload), ALL, overrides))
        .groups()
        .get(0)
        .timing();
  }

  private static List<Launch> referenceForks(String suite) {
    return Plan.of(Selection.of(suite, ALL, ALL)).launches().stream()
        .filter(launch -> launch.subject().equals(Plan.REFERENCE))
        .toList();
  }

  private static List<String> codecsDoing(Operation operation, Map<Case, Long> forks) {
    return forks.keySet().stream()
        .filter(each -> each.operation() == operation)
        .map(Case::codec)
        .toList();
  }

  private static Map<Case, Long> forks(String suite, List<String> workloads, List<String> codecs) {
    return forks(Selection.of(suite, workloads, codecs));
  }

  private static Map<Case, Long> forks(Selection selection) {
    return Plan.of(selection).launches().stream()
        .filter(launch -> !launch.subject().equals(Plan.REFERENCE))
        .collect(groupingBy(Launch::subject, counting()));
  }
}
