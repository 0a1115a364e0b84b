package tare.service.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static tare.service.store.Documents.all;
import static tare.service.store.Documents.named;
import static tare.service.store.Documents.save;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.model.IndexOptions;
import com.mongodb.client.model.Indexes;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.bson.BsonDocument;
import org.bson.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tare.testing.Mongod;

/** The commit protocol on a standalone server: batches, round trips and contention. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MongoCommitTest {
  private static final int CHUNK = GroupCommit.BATCH_DOCUMENTS;

  private String uri;
  private MongoClient client;
  private com.mongodb.client.MongoDatabase database;

  @BeforeEach
  void connect() throws IOException {
    uri = Mongod.shared().uriOfNewDatabase();
    client = MongoClients.create(uri);
    database = client.getDatabase(MongoUri.parse(uri).database());
  }

  @AfterEach
  void disconnect() {
    if (client != null) {
      client.close();
    }
  }

  /** {@code singleCommand} is false for a server before MongoDB 8.0. */
  private Store open(boolean singleCommand) {
    return new DatabaseStore(MongoDatabase.open(MongoUri.parse(uri), _ -> singleCommand));
  }

  private static List<byte[]> createBatch(int count) {
    return IntStream.range(0, count).mapToObj(index -> named("n" + index)).toList();
  }

  private long countStoredDocuments() {
    return database.getCollection("recipes").countDocuments();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void interruptedBatchIsHiddenFromEveryServiceAndThenDeleted(boolean singleCommand) {
    try (Store writer = open(singleCommand);
        Store other = open(singleCommand)) {
      save(writer, "before");
      try (var _ = FailPoint.disconnectWritesAfter(client, 1)) {
        assertThatThrownBy(() -> writer.append("recipes", createBatch(2 * CHUNK + 1), "key"))
            .isInstanceOf(StoreUnavailableException.class);
      }
      assertThat(countStoredDocuments()).isEqualTo(1 + CHUNK);
      for (Store store : List.of(writer, other)) {
        assertThat(all(store)).map(Documents::nameOf).containsExactly("before");
        assertThat(store.read("recipes", 2, 2, 1, 100)).isEmpty();
      }

      assertThat(writer.append("recipes", createBatch(2), "key")).containsExactly(2, 3);
      assertThat(countStoredDocuments()).isEqualTo(3);
      assertThat(all(other)).map(Documents::nameOf).containsExactly("before", "n0", "n1");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void duplicateInLaterChunkRejectsTheWholeBatchAndFreesItsValues(boolean singleCommand) {
    database
        .getCollection("recipes")
        .createIndex(Indexes.ascending("message.name"), new IndexOptions().unique(true));
    try (Store store = open(singleCommand)) {
      save(store, "n" + (CHUNK + 5));
      assertThatThrownBy(() -> store.append("recipes", createBatch(CHUNK + 9), null))
          .isInstanceOfSatisfying(
              RejectedWriteException.class,
              rejection -> assertThat(rejection.getDocumentIndex()).isEqualTo(CHUNK + 5));
      assertThat(countStoredDocuments()).isOne();
      assertThat(save(store, "n0")).isEqualTo(2);
    }
  }

  @Test
  void collectionRestoredWithoutItsSequenceKeepsItsBatches() {
    try (Store store = open(true)) {
      store.append("recipes", createBatch(3), null);
    }
    database.getCollection(MongoSequence.COLLECTION).drop();
    try (Store store = open(true)) {
      assertThat(all(store)).hasSize(3);
      assertThat(save(store, "after")).isEqualTo(4);
    }
  }

  @Test
  void commitThatOutlastsTheReadTimeoutSucceeds() {
    String settings =
        "mode: {times: 1}, data: {failCommands: ['bulkWrite'], blockConnection: true, blockTimeMS: %d}"
            .formatted(MongoUri.parse(uri).readMillis() + 100);
    try (Store store = open(true);
        var _ = FailPoint.enable(client, "failCommand", settings)) {
      assertThat(save(store, "a")).isEqualTo(1);
    }
  }

  @Test
  void saveOfOneServiceTakesOneCommand() {
    try (Store store = open(true)) {
      save(store, "first");
      List<String> commands = List.of("bulkWrite", "insert", "update", "find", "findAndModify");
      List<Long> before = commands.stream().map(this::countCommands).toList();
      IntStream.range(0, 10).forEach(_ -> save(store, "a"));
      List<Long> added = new ArrayList<>();
      for (int index = 0; index < commands.size(); index++) {
        added.add(countCommands(commands.get(index)) - before.get(index));
      }
      assertThat(added).containsExactly(10L, 0L, 0L, 0L, 0L);
    }
  }

  private long countCommands(String name) {
    return database
        .runCommand(BsonDocument.parse("{serverStatus: 1}"), BsonDocument.class)
        .getDocument("metrics")
        .getDocument("commands")
        .getDocument(name)
        .getNumber("total")
        .longValue();
  }

  @Test
  void idThatAnotherServiceGaveIsNotReusedAfterDelete() {
    try (Store first = open(true);
        Store second = open(true)) {
      save(first, "a");
      database.getCollection("recipes").deleteOne(new Document("_id", save(second, "b")));
      assertThat(save(first, "c")).isEqualTo(3);
    }
  }

  @Test
  void queueEntryOfDeadServiceExpires() {
    try (Store store = open(true)) {
      save(store, "a");
      database
          .getCollection(MongoSequence.COLLECTION)
          .updateOne(
              BsonDocument.parse("{_id: 'recipes'}"),
              List.of(
                  BsonDocument.parse(
                      "{$set: {queue: [{writer: 'dead', heartbeat: {$subtract: ['$$NOW', 1800]}}]}}")));
      assertThat(save(store, "b")).isEqualTo(2);
    }
  }

  @Test
  void busyServiceDoesNotStarveDistantOne() throws IOException {
    URI direct = URI.create(uri);
    AtomicBoolean stop = new AtomicBoolean();
    AtomicInteger nearCount = new AtomicInteger();
    try (var proxy = new DelayingProxy(direct.getPort(), Duration.ofMillis(20));
        Store near = open(true);
        Store far = TestStores.openMongo("mongodb://" + proxy.getAddress() + direct.getPath())) {
      var nearClients =
          Callers.start(
              4,
              caller -> {
                while (!stop.get()) {
                  save(near, "near");
                  nearCount.incrementAndGet();
                }
                return caller;
              });
      await().atMost(Duration.ofMinutes(1)).until(() -> nearCount.get() > 20);
      int nearCountBefore = nearCount.get();
      List<Long> farIds = IntStream.range(0, 5).mapToObj(_ -> save(far, "far")).toList();
      assertThat(nearCount.get()).isGreaterThan(nearCountBefore);
      stop.set(true);
      Callers.results(nearClients);

      assertThat(all(near))
          .hasSize(nearCount.get() + 5)
          .filteredOn(stored -> Documents.nameOf(stored).equals("far"))
          .map(Stored::id)
          .isEqualTo(farIds);
    } finally {
      stop.set(true);
    }
  }
}
