package tare.service.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;
import static tare.api.RequestOptions.IDEMPOTENCY_KEY_HEADER;
import static tare.api.Resource.EVENTS;
import static tare.api.Resource.RECIPES;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.model.IndexOptions;
import com.mongodb.client.model.Indexes;
import io.grpc.CallOptions;
import io.grpc.Metadata;
import io.grpc.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tare.api.CallCodecs;
import tare.api.RequestOptions;
import tare.api.Rpc;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.harness.GrpcClient;
import tare.model.event.Event;
import tare.service.TestService;
import tare.service.TestService.Reply;
import tare.testing.Mongod;

/** What clients of the real jar are told about repeated, rejected and interrupted saves. */
class SaveOutcomesIT {
  private static final CallCodecs CODECS = CallCodecs.of(Format.PROTOBUF);

  private static MongoClient mongo;
  private static TestService service;
  private static GrpcClient grpc;

  @BeforeAll
  static void startService() throws IOException {
    String uri = Mongod.shared().uriOfNewDatabase();
    mongo = MongoClients.create(uri);
    mongo
        .getDatabase(MongoUri.parse(uri).database())
        .getCollection("events")
        .createIndex(Indexes.ascending("message.subject"), new IndexOptions().unique(true));
    service = TestService.start(Backend.mongo(uri));
    grpc = new GrpcClient(GrpcClient.channelTo("127.0.0.1", service.process().grpcPort()));
  }

  @AfterAll
  static void stopService() {
    if (service != null) {
      grpc.close();
      service.close();
      mongo.close();
    }
  }

  private static byte[] encode(Format format, String subject) {
    return EVENTS
        .codec(format, Contender.Kind.DIRECT)
        .encode(new Event("type", subject, "source", "", ""));
  }

  private static Reply post(String subject, String... headers) {
    return service.post(EVENTS.path(), Format.JSON, encode(Format.JSON, subject), headers);
  }

  /** {@code key} may be null. */
  private static byte[] call(Rpc rpc, String key, String... subjects) {
    Metadata metadata = new Metadata();
    if (key != null) {
      metadata.put(RequestOptions.IDEMPOTENCY_KEY_METADATA, key);
    }
    List<byte[]> requests =
        Stream.of(subjects).map(subject -> encode(Format.PROTOBUF, subject)).toList();
    return grpc.call(
            rpc.descriptor(EVENTS, Format.PROTOBUF), CallOptions.DEFAULT, metadata, requests)
        .join()
        .messages()
        .getFirst();
  }

  private static Status callForStatus(Rpc rpc, String key, String... subjects) {
    return Status.fromThrowable(catchThrowable(() -> call(rpc, key, subjects)));
  }

  @Test
  void repeatedKeyReturnsTheFirstIdInAnyFormatAndProtocol() {
    String path = post("once", IDEMPOTENCY_KEY_HEADER, "k1").expect(201).header("Location");
    assertThat(post("once", IDEMPOTENCY_KEY_HEADER, "\"k1\"").expect(201).header("Location"))
        .isEqualTo(path);
    assertThat(EVENTS.path() + "/" + CODECS.id().decode(call(Rpc.SAVE, "k1", "once")).id())
        .isEqualTo(path);
    assertThat(post("other", IDEMPOTENCY_KEY_HEADER, "k1").problem(422))
        .contains("already used with different content");
    assertThat(call(Rpc.SAVE_MANY, "k2", "a", "b")).isEqualTo(call(Rpc.SAVE_MANY, "k2", "a", "b"));
  }

  @Test
  void malformedKeyIsRejectedByName() {
    String header = IDEMPOTENCY_KEY_HEADER;
    assertThat(post("x", header, "k".repeat(256)).problem(400)).startsWith(header);
    assertThat(post("x", header, "").problem(400)).startsWith(header);
    assertThat(post("x", header, "a", header, "b").problem(400)).contains("more than once");
    assertThat(callForStatus(Rpc.SAVE_MANY, "", "x").getDescription()).startsWith(header);
  }

  @Test
  void uniqueIndexGivesConflictAndSaveManyStoresNothing() {
    post("taken").expect(201);
    Reply conflict = post("taken");
    assertThat(conflict.problem(409)).contains("unique index").doesNotContain("taken");
    assertThat(conflict.header("Retry-After")).isNull();

    Status status = callForStatus(Rpc.SAVE_MANY, null, "prefix", "taken");
    assertThat(status.getCode()).isEqualTo(Status.Code.ALREADY_EXISTS);
    assertThat(status.getDescription()).startsWith("Message 2: ");
    assertThat(service.get(EVENTS.path() + "?limit=1000").text()).doesNotContain("prefix");
  }

  @Test
  void saveThatMayBeStoredInvitesRetryOnlyWithKey() {
    byte[] recipe = "{\"name\":\"Soup\"}".getBytes(UTF_8);
    Reply keyed;
    // The commits are applied, but not confirmed.
    try (var _ =
        FailPoint.enable(
            mongo,
            "failCommand",
            """
            mode: 'alwaysOn',
            data: {failCommands: ['bulkWrite'], writeConcernError: {code: 100, errmsg: 'test'}}\
            """)) {
      keyed = service.post(RECIPES.path(), Format.JSON, recipe, IDEMPOTENCY_KEY_HEADER, "k");
      Reply unkeyed = post("unconfirmed");
      assertThat(unkeyed.problem(520)).contains("may have been stored");
      assertThat(unkeyed.header("Retry-After")).isNull();
      assertThat(callForStatus(Rpc.SAVE, null, "unconfirmed too").getCode())
          .isEqualTo(Status.Code.UNKNOWN);
    }
    keyed.problem(503);
    assertThat(keyed.header("Retry-After")).isNotNull();

    service.post(RECIPES.path(), Format.JSON, recipe, IDEMPOTENCY_KEY_HEADER, "k").expect(201);
    assertThat(service.get(RECIPES.path()).json().get("ids")).hasSize(1);
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> service.get("/actuator/health").status() == 200);
  }
}
