package tare.service.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static tare.service.store.Documents.all;
import static tare.service.store.Documents.named;
import static tare.service.store.Documents.save;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tare.service.store.ReplicaSet.Member;

@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReplicaSetTest {
  private static final Duration TIMEOUT = Duration.ofMinutes(2);

  private static ReplicaSet replicaSet;
  private String uri;

  @BeforeAll
  static void startReplicaSet() throws IOException {
    replicaSet = new ReplicaSet();
  }

  @AfterAll
  static void stopReplicaSet() {
    if (replicaSet != null) {
      replicaSet.close();
    }
  }

  @BeforeEach
  void createDatabase() {
    replicaSet.awaitSecondaries();
    uri = replicaSet.createDatabaseUri() + "&timeoutMS=60000";
  }

  @Test
  void unreplicatedSaveIsNeitherAcknowledgedNorShownAndFailoverReusesNoGivenId() throws Exception {
    try (Store first = TestStores.openMongo(uri + "&w=1");
        Store second = TestStores.openMongo(uri)) {
      assertThat(save(first, "replicated")).isEqualTo(1);
      Member primary = replicaSet.getPrimary();
      List<Member> secondaries = replicaSet.getSecondaries();
      List<FailPoint> paused = secondaries.stream().map(ReplicaSetTest::pauseReplication).toList();

      var pending = Callers.start(1, _ -> save(first, "unreplicated")).getFirst();
      var local =
          primary.client().getDatabase(MongoUri.parse(uri).database()).getCollection("recipes");
      await().atMost(TIMEOUT).until(() -> local.countDocuments() == 2);
      for (Store store : List.of(first, second)) {
        assertThat(store.read("recipes", 2, 2, 1, 100)).isEmpty();
        assertThat(all(store)).map(Documents::nameOf).containsExactly("replicated");
      }
      assertThat(pending).isNotDone();

      primary.process().kill();
      paused.forEach(FailPoint::close);
      replicaSet.elect(secondaries.toArray(Member[]::new));
      primary.process().restart();

      // The driver sends the lost command to the new primary.
      assertThat(pending.join()).isEqualTo(2);
      assertThat(save(second, "after")).isEqualTo(3);
      assertThat(all(second))
          .map(Documents::nameOf)
          .containsExactly("replicated", "unreplicated", "after");
    }
  }

  private static FailPoint pauseReplication(Member secondary) {
    return FailPoint.enable(secondary.client(), "stopReplProducer", "mode: 'alwaysOn'");
  }

  @Test
  void commandThatTheDriverRetriesAfterItsCommitIsStoredOnce() {
    try (Store store = TestStores.openMongo(uri)) {
      save(store, "first");
      int batchSize = GroupCommit.BATCH_DOCUMENTS + 1;
      for (int documentCount : List.of(1, 2, batchSize)) {
        List<byte[]> documents = Stream.generate(() -> named("a")).limit(documentCount).toList();
        // Applies the command, and then reports a retryable error.
        try (var _ =
            FailPoint.enable(
                replicaSet.getPrimary().client(),
                "failCommand",
                """
                mode: {times: 1}, data: {failCommands: ['bulkWrite'],
                  writeConcernError: {code: 262, errmsg: 'test'},
                  errorLabels: ['RetryableWriteError']}\
                """)) {
          assertThat(store.append("recipes", documents, null)).hasSize(documentCount);
        }
      }
      assertThat(all(store)).hasSize(1 + 1 + 2 + batchSize);
    }
  }

  @Test
  void retriedBatchesOfTwoServicesAreStoredOnceAcrossAFailover() {
    Map<Long, String> acknowledged = new ConcurrentSkipListMap<>();
    AtomicBoolean stop = new AtomicBoolean();
    try (Store first = TestStores.openMongo(uri);
        Store second = TestStores.openMongo(uri)) {
      List<Store> stores = List.of(first, second);
      var clients =
          Callers.start(
              6,
              client -> {
                for (int count = 0; !stop.get(); count++) {
                  String key = client + "/" + count;
                  List<String> names = client < 4 ? List.of(key) : List.of(key, key + "+");
                  long[] ids = appendWithRetries(stores, client, names, key);
                  for (int index = 0; index < ids.length; index++) {
                    assertThat(acknowledged.put(ids[index], names.get(index))).isNull();
                  }
                }
                return client;
              });
      await().atMost(TIMEOUT).until(() -> acknowledged.size() >= 30);
      replicaSet.elect(replicaSet.getSecondaries().toArray(Member[]::new));
      int countAtFailover = acknowledged.size();
      await().atMost(TIMEOUT).until(() -> acknowledged.size() >= countAtFailover + 30);
      stop.set(true);
      Callers.results(clients);

      List<Stored> stored = all(first);
      assertThat(stored).map(Stored::id).containsExactlyElementsOf(acknowledged.keySet());
      assertThat(stored).map(Documents::nameOf).containsExactlyElementsOf(acknowledged.values());
    } finally {
      stop.set(true);
    }
  }

  /** Each retry goes to the other service. */
  private static long[] appendWithRetries(
      List<Store> stores, int firstIndex, List<String> names, String key) {
    List<byte[]> documents = names.stream().map(Documents::named).toList();
    for (int index = firstIndex; ; index++) {
      try {
        return stores.get(index % stores.size()).append("recipes", documents, key);
      } catch (StoreUnavailableException e) {
        assertThat(e).hasMessageNotContaining("shutting down");
        LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
      }
    }
  }
}
