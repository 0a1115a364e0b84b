package tare.gatling.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.api.Resource;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Workload;
import tare.model.event.EventSamples;
import tare.model.recipe.Recipe;
import tare.report.latency.LoadCase.Model;
import tare.report.latency.LoadCase.Operation;
import tare.report.latency.LoadCase.Transport;
import tare.rig.Suite;

class PlanTest {
  /** Takes options such as "rate=5 formats=json". */
  private static Plan plan(Suite suite, String options, String... workloads) {
    Map<Options.Name, String> values = new HashMap<>();
    for (Options.Name name : Options.Name.values()) {
      Stream.of(options.split(" "))
          .filter(option -> option.startsWith(name.property + "="))
          .forEach(option -> values.put(name, option.split("=", 2)[1]));
    }
    return new Plan(suite, List.of(workloads), List.of(), new Options(values));
  }

  @Test
  void theDefaultIsThreeOperationsTheFloorAndTheStepsFromTheBaseline() {
    Plan plan = plan(Suite.DEFAULT, "");

    assertThat(plan.cases())
        .hasSize(16)
        .allMatch(each -> plan.load(each) == 1_000 && each.compression() == null);
    assertThat(plan.cases()).filteredOn(each -> each.operation() == Operation.FLOOR).hasSize(1);
    assertThat(plan.cases())
        .filteredOn(each -> !each.server().equals("stock"))
        .extracting(each -> each.server() + " " + each.operation() + " " + each.format())
        .containsExactly(
            "baseline VALIDATE JSON",
            "direct VALIDATE JSON",
            "direct VALIDATE PROTOBUF",
            "direct VALIDATE FLATBUFFERS");
  }

  @ParameterizedTest
  @CsvSource({
    "mongoUri=mongodb://h, recipe-2, 3",
    "mongoUri=mongodb://h, event, 0",
    "formats=protobuf, recipe-2, 0",
    "compressions=gzip, recipe-2, 0",
    "transports=grpc, recipe-2, 0"
  })
  void theBaselineGetsOnlyWhatItServes(String options, String workload, int cases) {
    assertThat(plan(Suite.DEFAULT, options, workload).cases())
        .filteredOn(Case::baseline)
        .hasSize(cases);
  }

  @Test
  void namedCodecsBringTheBaselineOnlyByName() {
    var none = new Options(Map.of());
    assertThat(new Plan(Suite.DEFAULT, List.of(), List.of("jackson"), none).cases())
        .noneMatch(Case::baseline);
    assertThat(new Plan(Suite.DEFAULT, List.of(), List.of("baseline"), none).cases())
        .singleElement()
        .matches(Case::baseline);
  }

  @Test
  void theBaselineTakesItsTurnsAmongItsRivalsAndFixedUsersComeLast() {
    Sitting first =
        plan(Suite.DEFAULT, "operations=validate formats=json users=5 rate=5").sittings().get(0);
    assertThat(first.turns().stream().map(turn -> turn.subject().server().substring(0, 1)))
        .containsExactly("sbddbssbddbs".split("", 12));
    assertThat(first.turns()).extracting(turn -> turn.subject().model()).isSorted();
  }

  @Test
  void aPageOfLargeMessagesHoldsNoMoreThanTheServiceWillSend() {
    Workload<Recipe> large =
        new Workload<>(
            "large",
            Resource.RECIPES.family(),
            30,
            i -> new Recipe("x".repeat(400_000), "", List.of()));
    assertThat(new Messages<>(large).batch()).isEqualTo(7);
  }

  @Test
  void rivalsAreMirroredWithinARoundAndEachRoundStartsWithTheNext() {
    List<Sitting> sittings =
        plan(Suite.DEFAULT, "operations=get transports=http rounds=3 duration=12").sittings();

    assertThat(sittings)
        .extracting(sitting ->
            sitting.turns().stream()
                .map(turn -> turn.subject().format().name().substring(0, 1))
                .collect(joining()))
        .containsExactly("JPFFPJJPFFPJ", "PFJJFPPFJJFP", "FJPPJFFJPPJF");
    assertThat(sittings)
        .flatMap(Sitting::turns)
        .allMatch(turn -> turn.length().equals(Duration.ofSeconds(1)));
  }

  @Test
  void aLargePayloadGetsOneLowerRateInEveryFormat() {
    Plan plan = plan(Suite.DEFAULT, "", "recipe-2000");

    assertThat(plan.cases().stream().map(plan::load).distinct()).containsExactly(50);
  }

  @Test
  void smokeAndFullReachEveryTransportAndAServerHasOneKindOfCodec() {
    for (Suite suite : List.of(Suite.SMOKE, Suite.FULL)) {
      Plan plan = plan(suite, "");
      assertThat(plan.cases()).extracting(Case::described).doesNotHaveDuplicates();
      assertThat(plan.cases()).extracting(Case::transport).contains(Transport.values());
      assertThat(plan.cases()).extracting(Case::operation).contains(Operation.values());
      assertThat(plan.sittings().get(0).seats())
          .hasSize(3)
          .allSatisfy(seat ->
              assertThat(seat.cases()).extracting(Case::server).containsOnly(seat.server()));
    }
    assertThat(plan(Suite.FULL, "models=closed").cases())
        .extracting(each -> each.workload().name())
        .contains("wide-16", "wide-map-1024");
    assertThat(plan(Suite.FULL, "").handlers()).hasSize(8);
  }

  @Test
  void aPageOrAStreamNeverHoldsASampleTwice() {
    var lone =
        new Workload<>("lone", Resource.EVENTS.family(), 1, List.of(EventSamples.event(0))::get);
    var page = new Case(Model.OPEN, lone, Operation.PAGE, null, null, Transport.HTTP, Format.JSON);

    assertThat(page.messages()).isOne();
    assertThat(plan(Suite.DEFAULT, "").messagesOf(page).values()).hasSize(1);
    assertThat(plan(Suite.DEFAULT, "operations=page", "recipe-2000").cases())
        .allMatch(each -> each.messages() == 8);
  }

  @Test
  void namingUsersChoosesTheClosedModel() {
    Plan plan = plan(Suite.DEFAULT, "users=7");

    assertThat(plan.cases())
        .isNotEmpty()
        .allMatch(each -> each.model() == Model.CLOSED && plan.load(each) == 7);
  }

  @Test
  void theUsersServiceGetsOnlyWhatItIsKnownToOffer() {
    Plan plan = plan(Suite.DEFAULT, "baseUrl=http://127.0.0.1:8080/");

    assertThat(plan.baseUrl()).hasValue(URI.create("http://127.0.0.1:8080"));
    assertThat(plan.cases())
        .hasSize(9)
        .allMatch(each -> each.transport() == Transport.HTTP && each.codecs() == null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rate=0                                   | -Drate must be a whole number from 1
          rate=1.5                                 | -Drate must be a whole number
          users=99999999999                        | -Dusers must be
          duration=60s                             | -Dduration must be a number of seconds
          formats=xml                              | Choose from: json, protobuf, flatbuffers.
          baseUrl=localhost:8080                   | -DbaseUrl must look like
          baseUrl=http://me:hunter2@localhost      | -DbaseUrl must look like
          baseUrl=http://localhost transports=grpc | needs -DgrpcPort
          baseUrl=http://localhost mongoUri=x      | -DmongoUri is for
          baseUrl=https://localhost grpcPort=9090  | without TLS
          grpcPort=9090                            | goes with -DbaseUrl
          formats=json transports=grpc             | nothing to measure
          """)
  void aBadOptionIsRefusedByName(String options, String complaint) {
    assertThatThrownBy(() -> plan(Suite.DEFAULT, options))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(complaint)
        .hasMessageNotContaining("hunter2");
  }
}
