package tare.service.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static tare.api.Resource.EVENTS;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tare.service.TestService;
import tare.service.TestService.Reply;
import tare.testing.Mongod;
import tools.jackson.databind.JsonNode;

/** What a client of the real jar sees when the service or its database is killed under load. */
class CrashIT {
  private static final Duration TIMEOUT = Duration.ofMinutes(1);
  private static final int CLIENTS = 16;
  private static final int SAVES_BEFORE_KILL = 500;

  /** Each acknowledged event's id, by its subject, which is unique. */
  private final Map<String, Long> acknowledged = new ConcurrentHashMap<>();

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void acknowledgedSavesSurviveAKilledService(Backend backend) throws Exception {
    String store = backend.newStore(folder);
    try (TestService service = TestService.start(store)) {
      for (var client : killUnderLoad(service, service.process()::kill)) {
        assertThatThrownBy(client::join).hasCauseInstanceOf(UncheckedIOException.class);
      }
    }
    try (TestService service = TestService.start(store)) {
      assertNothingLost(service);
    }
  }

  @Test
  void acknowledgedSavesSurviveAKilledMongodAndTheServiceRecovers() throws Exception {
    try (Mongod mongod = Mongod.start();
        TestService service = TestService.start(Backend.mongo(mongod.uri()))) {
      for (var client : killUnderLoad(service, mongod::kill)) {
        // A save that was in flight has an unknown outcome.
        Reply failure = client.join();
        assertThat(failure.problem(failure.status() == 520 ? 520 : 503)).contains("MongoDB");
      }
      assertThat(service.get("/actuator/health").expect(503).text()).contains("DOWN", "MongoDB");
      assertThat(service.get("/api/events/1").problem(503)).contains("MongoDB does not answer");
      service.get("/api/events").problem(503);
      service.postJson("/api/events/validate", event("needs no store")).expect(204);

      mongod.restart();
      await().atMost(TIMEOUT).until(() -> service.get("/actuator/health").status() == 200);
      assertNothingLost(service);
      await()
          .untilAsserted(() ->
              assertThat(service.process().output())
                  .containsSubsequence("store is unavailable", "store is available again")
                  .doesNotContain("\tat "));
    }
  }

  @Test
  void anUnreachableMongoDbStopsTheStartInOneLine() throws Exception {
    try (Mongod mongod = Mongod.start()) {
      mongod.kill();
      String uri = "mongodb://me:hunter2@" + mongod.address();
      assertThatThrownBy(() -> TestService.start(Backend.mongo(uri), "--tare.data-dir=" + folder))
          .hasMessageContaining("MongoDB at " + mongod.address() + "/tare is unreachable")
          .hasMessageNotContainingAny("hunter2", "\n");
    }
    assertThat(folder).as("the embedded store's folder").isEmptyDirectory();
  }

  /** Returns each client's first failure. */
  private Iterable<CompletableFuture<Reply>> killUnderLoad(TestService service, Runnable kill) {
    var clients =
        Callers.start(
            CLIENTS,
            client -> {
              Reply reply;
              do {
                reply = save(service);
              } while (reply.status() == 201);
              return reply;
            });
    await().atMost(TIMEOUT).until(() -> acknowledged.size() >= SAVES_BEFORE_KILL);
    assertThat(clients).as("clients still saving").noneMatch(CompletableFuture::isDone);
    kill.run();
    return clients;
  }

  private Reply save(TestService service) {
    String subject = UUID.randomUUID().toString();
    Reply reply = service.postJson(EVENTS.path(), event(subject));
    if (reply.status() == 201) {
      acknowledged.put(subject, TestService.idOf(reply.header("Location")));
    }
    return reply;
  }

  private void assertNothingLost(TestService service) {
    save(service).expect(201);
    Map<String, Long> stored = new HashMap<>();
    JsonNode page;
    do {
      page = service.get(EVENTS.path() + "?limit=1000&offset=" + stored.size()).expect(200).json();
      for (int i = 0; i < page.get("ids").size(); i++) {
        String subject = page.get("items").get(i).get("subject").stringValue();
        Long earlier = stored.put(subject, Long.valueOf(page.get("ids").get(i).stringValue()));
        assertThat(earlier).as("the id of an earlier copy of " + subject).isNull();
      }
    } while (page.hasNonNull("nextOffset"));
    assertThat(stored).containsAllEntriesOf(acknowledged);
    assertThat(stored.values().stream().sorted())
        .isEqualTo(LongStream.rangeClosed(1, stored.size()).boxed().toList());
  }

  private static String event(String subject) {
    return "{\"type\":\"saved\",\"source\":\"test\",\"subject\":\"" + subject + "\"}";
  }
}
