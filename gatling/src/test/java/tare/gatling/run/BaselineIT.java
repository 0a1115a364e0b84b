package tare.gatling.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoDatabase;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.List;
import org.bson.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tare.harness.ServiceProcess;
import tare.testing.Mongod;

/** The comparison is fair only while the two servers do the same work. */
@Timeout(300)
class BaselineIT {
  private static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1");
  private static final String VALID =
      """
      {"name": "Soup", "description": "", "ingredients": [
        {"ingredient": {"name": "leek", "description": ""}, "quantity": 1, "unit": "ITEM"}]}\
      """;
  private static final List<String> INVALID =
      List.of(
          VALID.replace("Soup", " "),
          VALID.replace("leek", ""),
          VALID.replace("1,", "0,"),
          VALID.replace(", \"unit\": \"ITEM\"", ""),
          "{\"name\": \"Soup\", \"ingredients\": [{\"quantity\": 1, \"unit\": \"ITEM\"}]}",
          "{\"name\": \"Soup\", \"ingredients\": [null]}");

  private final HttpClient http = HttpClient.newHttpClient();

  private int post(ServiceProcess server, String path, String json) throws Exception {
    return http.send(
            HttpRequest.newBuilder(URI.create(server.baseUrl() + path))
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofString(json))
                .build(),
            BodyHandlers.discarding())
        .statusCode();
  }

  @Test
  void bothApplyTheSameRulesAndSaveWithTheSameWriteConcern() throws Exception {
    try (Mongod mongod = Mongod.start(Mongod.ENABLE_FAIL_POINTS);
        MongoClient client = MongoClients.create(mongod.uri())) {
      for (Path jar : List.of(Jars.baseline(), Jars.service())) {
        ScratchDatabase scratch =
            ScratchDatabase.on(mongod.uri() + "/?w=majority").withServiceWriteConcern();
        try (var server =
            ServiceProcess.start(
                jar, QUICK_START, List.of("--spring.mongodb.uri=" + scratch.uri()))) {
          for (String json : INVALID) {
            assertThat(post(server, "/api/recipes/validate", json)).as(json).isIn(400, 422);
            assertThat(post(server, "/api/recipes", json)).as(json).isIn(400, 422);
          }
          MongoDatabase admin = client.getDatabase("admin");
          setCommandLogLevel(admin, 2);
          admin.runCommand(new Document("clearLog", "global"));
          assertThat(post(server, "/api/recipes", VALID)).isEqualTo(201);
          setCommandLogLevel(admin, 0);
          assertThat(findLoggedInserts(admin))
              .as("what MongoDB was asked by %s", jar)
              .singleElement()
              .extracting(command -> command.get("writeConcern"))
              .isEqualTo(Document.parse("{w: 1, j: true}"));
        }
      }
    }
  }

  private static void setCommandLogLevel(MongoDatabase admin, int level) {
    admin.runCommand(
        Document.parse("{setParameter: 1, logComponentVerbosity: {command: " + level + "}}"));
  }

  /** From the log, since the profiler omits the write concern of a bulkWrite. */
  private static List<Document> findLoggedInserts(MongoDatabase admin) {
    return admin.runCommand(new Document("getLog", "global")).getList("log", String.class).stream()
        .filter(line -> line.contains("About to run the command"))
        .filter(line -> line.contains("{\"insert\":") || line.contains("{\"bulkWrite\":"))
        .map(line ->
            Document.parse(line).getEmbedded(List.of("attr", "commandArgs"), Document.class))
        .toList();
  }

  @Test
  void withoutAMongoDbItValidatesAndStartsNoDriver() throws Exception {
    try (var server = ServiceProcess.start(Jars.baseline(), QUICK_START, List.of())) {
      assertThat(post(server, "/api/recipes/validate", VALID)).isEqualTo(204);
      assertThat(post(server, "/api/recipes", VALID)).isEqualTo(404);
      assertThat(server.baseUrl()).hasHost("127.0.0.1");
      // The driver logs each client that is made.
      assertThat(server.output()).contains("Tomcat started").doesNotContain("org.mongodb.driver");
    }
  }
}
