package tare.gatling;

import static org.assertj.core.api.Assertions.assertThat;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bson.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.api.Resource;
import tare.codecs.catalog.Format;
import tare.harness.ServiceClient;
import tare.harness.ServiceProcess;
import tare.model.event.EventSamples;
import tare.report.latency.LatencyResult;
import tare.report.latency.LoadCase;
import tare.report.latency.Measurement;
import tare.testing.Mongod;

/** Runs the real jars, and looks at what they did and left, not at their times. */
@Timeout(300)
class RealServiceIT {
  private static final String BRIEF = "-Drounds=1 -Dduration=0.2 -Dwarmup=0 -Drate=50 ";

  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  @TempDir Path folder;

  @Test
  void onMongoDbItUsesADatabaseOfItsOwnWhateverTheEnvironmentSays() throws Exception {
    try (Mongod mongod = Mongod.start();
        MongoClient client = MongoClients.create(mongod.uri())) {
      var precious = new Document("_id", 1L).append("precious", true);
      List<String> users = List.of("shop", "tare");
      users.forEach(name -> client.getDatabase(name).getCollection("recipes").insertOne(precious));
      List<String> databases = client.listDatabaseNames().into(new ArrayList<>());
      var environment =
          Map.of(
              "SPRING_MONGODB_URI",
              mongod.uri() + "/shop",
              "TARE_CODECS",
              "misspelt",
              "TARE_MAXMESSAGESIZE",
              "1",
              "JAVA_TOOL_OPTIONS",
              QUICK_START);

      try (var launch =
          new Launch(
              folder,
              environment,
              (BRIEF
                      + "-DjvmArgs="
                      + QUICK_START
                      + " "
                      + "-Dworkloads=recipe-2 -Dcodecs=protobuf,baseline -Dtransports=http,grpc -DmongoUri="
                      + mongod.uri()
                      + "/shop")
                  .split(" "))) {
        LatencyResult result = launch.faultless();

        assertThat(result.settings().store()).isEqualTo("MongoDB");
        assertThat(result.measurements())
            .filteredOn(each -> each.subject().codecs().equals(LoadCase.BASELINE))
            .hasSize(3);
        assertThat(result.measurements())
            .flatMap(Measurement::turns)
            .allSatisfy(turn -> {
              assertThat(turn.server().requests()).isEqualTo(10);
              assertThat(turn.server().allocatedBytes()).isPositive();
            });
      }
      assertThat(client.listDatabaseNames()).containsExactlyInAnyOrderElementsOf(databases);
      users.forEach(name ->
          assertThat(client.getDatabase(name).getCollection("recipes").find())
              .containsExactly(precious));
    }
  }

  @Test
  void theUsersServiceAnswersEveryKindOfRequestAndKeepsWhatItHad() throws Exception {
    try (var service =
        ServiceProcess.start(
            Path.of("../service/target/service.jar"), List.of(QUICK_START), List.of())) {
      var client = new ServiceClient(service.baseUrl());
      client.seed(Resource.EVENTS, List.of(EventSamples.event(9_999)));
      byte[] before = client.find("/api/events/1", Format.JSON).orElseThrow();

      Launch launch =
          Launch.finished(
              folder,
              BRIEF
                  + "-Dworkloads=event -DjvmArgs=-Xmx1g -Dformats=flatbuffers -Doperations=validate,get,save,page -Dtransports=http,grpc,grpc-stream -Dcompressions=gzip,zstd -DbaseUrl=%s -DgrpcPort=%s"
                      .formatted(service.baseUrl(), service.grpcPort()));

      assertThat(launch.faultless().measurements()).hasSize(15);
      assertThat(launch.output()).contains("-DjvmArgs has no effect");
      assertThat(client.find("/api/events/1", Format.JSON)).hasValue(before);
    }
  }

  @Test
  void theHandlerIsTimedWithoutTheNetwork() throws Exception {
    Launch launch =
        Launch.finished(
            folder, "-Dsuite=smoke -Dmodels=handler -Dcodecs=jackson -DjvmArgs=" + QUICK_START);

    var fork = launch.faultless().handlers().get(0).forks().get(0);
    assertThat(fork.meanNanos()).isPositive();
    assertThat(fork.allocatedBytes()).as("at least the body").isGreaterThan(6_000);
    assertThat(launch.output()).contains("Spring's dispatcher");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot ask a process to stop there.")
  void stoppingItKeepsWhatHasFinishedAndLeavesNothingElse() throws Exception {
    var launch =
        new Launch(
            folder,
            Map.of(),
            "-Drounds=100",
            "-Dduration=50",
            "-Dwarmup=0",
            "-DjvmArgs=" + QUICK_START,
            "-Dcodecs=jackson,baseline");
    Path saved = launch.results.resolve("unfinished").resolve(LatencyResult.FILE_NAME);
    List<ProcessHandle> injectorAndService;
    try (launch) {
      while (launch.process.isAlive() && !Files.exists(saved)) {
        Thread.sleep(50);
      }
      injectorAndService = launch.process.descendants().toList();
    }

    assertThat(injectorAndService).as(launch.output()).hasSize(3).noneMatch(ProcessHandle::isAlive);
    assertThat(launch.output()).contains("PARTIAL RESULT").doesNotContain("\tat ");
    assertThat(LatencyResult.read(saved).measurements().get(0).turns()).isNotEmpty();
    launch.assertLeftNothing();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -Drate=fast         | -Drate must be a whole number
          -DmaxDisk=1         | The saves need about
          -DbaseUrl=ABANDONED | Cannot reach the service at http://127.0.0.1:
          """)
  void aRefusalIsOneLine(String option, String line) throws Exception {
    String abandoned;
    try (var service = new StandIn()) {
      abandoned = service.url();
    }

    Launch launch = Launch.finished(folder, option.replace("ABANDONED", abandoned));

    assertThat(launch.output().lines()).singleElement().asString().startsWith(line);
    assertThat(launch.process.exitValue()).isNotZero();
    assertThat(launch.results.resolve("unfinished")).doesNotExist();
  }
}
