package tare.service.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static tare.codecs.catalog.Contender.Kind.DIRECT;

import com.google.flatbuffers.FlatBufferBuilder;
import com.google.protobuf.CodedOutputStream;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tare.api.Resource;
import tare.api.Rpc;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.wide.flat.Level;
import tare.codecs.catalog.wide.flat.Wide;
import tare.model.event.Event;
import tare.service.TestService;
import tare.service.grpc.TestChannel;
import tare.service.http.Http2Connection;

/** The service has a 512 MB heap here, and exits at its first OutOfMemoryError. */
@ParameterizedClass
@EnumSource(Contender.Kind.class)
class FloodIT {
  private static final int LIMIT = 8 * 1024 * 1024;
  private static final int CLIENTS = 60;

  private static final Event LARGEST = new Event("t", "", "s", "", "x".repeat(LIMIT - 200));

  private static TestService service;

  @Parameter Contender.Kind codecs;

  @AutoClose("shutdownNow")
  private final ExecutorService threads = Executors.newCachedThreadPool();

  @BeforeParameterizedClassInvocation
  static void start(Contender.Kind codecs) {
    service = TestService.start("--tare.codecs=" + codecs);
  }

  @AfterParameterizedClassInvocation
  static void stop() {
    service.close();
  }

  /** Runs all the requests at once, beside small ones that must all be served. */
  private <R> List<R> flood(int clients, IntFunction<R> request) {
    List<CompletableFuture<R>> large =
        IntStream.range(0, clients)
            .mapToObj(i -> CompletableFuture.supplyAsync(() -> request.apply(i), threads))
            .toList();
    await()
        .pollInSameThread()
        .pollInterval(Duration.ofMillis(20))
        .forever()
        .until(() -> {
          service.postJson("/api/recipes/validate", "{\"name\":\"Soup\"}").expect(204);
          return large.stream().allMatch(CompletableFuture::isDone);
        });
    await().until(() -> service.metric("tare_in_flight_bytes") == 0);
    return large.stream().map(CompletableFuture::join).toList();
  }

  @Test
  void largestBodiesAndPagesOfThem() {
    List<byte[]> bodies =
        Stream.of(Format.values())
            .map(format -> Resource.EVENTS.codec(format, DIRECT).encode(LARGEST))
            .toList();
    byte[] zipped = Compression.GZIP.compress(bodies.get(0));
    List<Integer> saves =
        flood(
            CLIENTS,
            i ->
                (i % 4 == 3
                        ? service.post(
                            "/api/events", Format.JSON, zipped, "Content-Encoding", "gzip")
                        : service.post(
                            "/api/events", List.of(Format.values()).get(i % 4), bodies.get(i % 4)))
                    .status());
    assertThat(saves).contains(201).isSubsetOf(201, 503);
    int saved = Collections.frequency(saves, 201);
    service.get("/api/events/" + saved).expect(200);
    service.get("/api/events/" + (saved + 1)).expect(404);

    assertThat(
            flood(
                CLIENTS,
                i ->
                    service
                        .get(
                            i % 2 == 0 ? "/api/events?limit=1000" : "/api/events/1",
                            List.of(Format.values()).get(i % 3))
                        .status()))
        .contains(200)
        .isSubsetOf(200, 503);

    assertThat(flood(CLIENTS, i -> overGrpc(bodies.get(1))))
        .contains(Status.Code.OK)
        .isSubsetOf(Status.Code.OK, Status.Code.UNAVAILABLE);
  }

  @Test
  void largestBodiesOnOneHttp2Connection() throws Exception {
    byte[] body = Resource.EVENTS.codec(Format.PROTOBUF, DIRECT).encode(LARGEST);
    try (Http2Connection connection = new Http2Connection(service)) {
      assertThat(flood(30, i -> connection.post("/api/events/validate", body)))
          .contains(204)
          .isSubsetOf(204, 503);
    }
  }

  @Test
  void flatBuffersThatShareOneString() {
    var builder = new FlatBufferBuilder();
    int[] tags = new int[16];
    Arrays.fill(tags, builder.createString("€" + "x".repeat(2_100_000)));
    int vector = Wide.createTagsVector(builder, tags);
    Wide.startWide(builder);
    Wide.addLevel(builder, Level.INFO);
    Wide.addTags(builder, vector);
    builder.finish(Wide.endWide(builder));
    byte[] body = builder.sizedByteArray();
    assertThat(flood(6, i -> service.post("/api/wide", Format.FLATBUFFERS, body).status()))
        .contains(413)
        .isSubsetOf(413, 503);
  }

  private static Status.Code overGrpc(byte[] body) {
    try (TestChannel grpc = new TestChannel(service, Format.PROTOBUF)) {
      grpc.call(Resource.EVENTS, Rpc.SAVE, body);
      return Status.Code.OK;
    } catch (StatusRuntimeException e) {
      return e.getStatus().getCode();
    }
  }

  private static byte[] repeated(String headHex, String unitHex) {
    byte[] head = HexFormat.of().parseHex(headHex);
    byte[] unit = HexFormat.of().parseHex(unitHex);
    var out = new ByteArrayOutputStream();
    out.writeBytes(head);
    while (out.size() + unit.length <= LIMIT) {
      out.writeBytes(unit);
    }
    return out.toByteArray();
  }

  private static byte[] distinctUnknownFields() throws IOException {
    var bytes = new ByteArrayOutputStream();
    var out = CodedOutputStream.newInstance(bytes);
    out.writeString(1, "Soup");
    for (int field = 10; field < LIMIT / 5 - 10; field++) {
      out.writeBool(field, true);
    }
    out.flush();
    return bytes.toByteArray();
  }

  @Test
  void bodiesThatGrowMostWhenDecoded() throws IOException {
    @SuppressWarnings("ArrayRecordComponent")
    record Dense(String path, byte[] body, int status) {}
    List<Dense> all =
        List.of(
            // A million ingredients: too large to store, and then each of them at fault.
            new Dense("/api/recipes", repeated("0a0141", "1a090a030a014110011801"), 413),
            new Dense("/api/recipes", repeated("0a0141", "1a040a001801"), 422),
            // Four million empty documents, and as many empty byte arrays.
            new Dense("/api/reports", repeated("", "0a00"), 400),
            new Dense("/api/wide", repeated("3801", "7200"), 413),
            new Dense("/api/recipes", distinctUnknownFields(), 400));
    List<Integer> statuses =
        flood(
            2 * all.size(),
            i ->
                service
                    .post(all.get(i / 2).path(), Format.PROTOBUF, all.get(i / 2).body())
                    .status());
    for (int i = 0; i < statuses.size(); i++) {
      assertThat(statuses.get(i)).as("body %d", i / 2).isIn(all.get(i / 2).status(), 503);
    }
    assertThat(statuses).containsAnyOf(413, 422, 400);
  }
}
