package tare.service.grpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;
import static tare.api.Resource.EVENTS;
import static tare.api.Resource.WIDE;
import static tare.codecs.catalog.Contender.Kind.DIRECT;

import io.grpc.Status;
import io.grpc.stub.BlockingClientCall;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;
import tare.api.CallCodecs;
import tare.api.Rpc;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.call.Id;
import tare.codecs.runtime.call.Range;
import tare.model.event.Event;
import tare.model.wide.Wide;
import tare.service.TestService;

/** Statuses, compression, flow control, cancellation and deadlines. */
@ParameterizedClass
@CsvSource({"PROTOBUF, DIRECT", "FLATBUFFERS, STOCK"})
class CallsIT {
  private static final int LIMIT = 8 * 1024 * 1024;
  private static final byte[] MALFORMED = {0x0a, 0x7f};

  private final TestService service;
  private final TestChannel grpc;
  private final Format format;
  private final Codec<Event> events;
  private final CallCodecs calls;

  CallsIT(Format format, Contender.Kind codecs) {
    this.format = format;
    service = TestService.shared(codecs);
    grpc = new TestChannel(service, format);
    events = EVENTS.codec(format, DIRECT);
    calls = CallCodecs.of(format);
  }

  @AfterEach
  void allMemoryIsGivenBackAndNothingIsLogged() {
    grpc.close();
    await().until(() -> service.metric("tare_in_flight_bytes") == 0);
    assertThat(service.process().output()).hasLineCount(1);
  }

  private byte[] event(String type, int dataLength) {
    return events.encode(new Event(type, "", "test", "", "x".repeat(dataLength)));
  }

  private long save() {
    return Long.parseLong(calls.id().decode(grpc.call(EVENTS, Rpc.SAVE, event("t", 1))).id());
  }

  private byte[] range(Integer limit, long offset) {
    return calls.range().encode(new Range(limit, offset));
  }

  private static void assertFails(Status.Code code, String description, ThrowingCallable call) {
    Status status = Status.fromThrowable(catchThrowable(call));
    assertThat(status.getCode()).as("%s", status).isEqualTo(code);
    assertThat(status.getDescription()).contains(description);
  }

  private BlockingClientCall<byte[], byte[]> send(Rpc rpc, List<byte[]> messages) throws Exception {
    var call = grpc.open(EVENTS, rpc);
    for (byte[] message : messages) {
      call.write(message);
    }
    call.halfClose();
    return call;
  }

  private double metric(String name, Rpc rpc, String status) {
    return service.metric(
        name, '"' + rpc.descriptor(EVENTS, format).getFullMethodName() + '"', "status=\"" + status);
  }

  @Test
  void eachProblemHasItsStatus() {
    long before = save();
    assertFails(
        Status.Code.INVALID_ARGUMENT,
        "type: must not be blank",
        () -> grpc.call(EVENTS, Rpc.SAVE, event("", 1)));
    for (Rpc rpc : List.of(Rpc.SAVE, Rpc.VALIDATE, Rpc.GET, Rpc.GET_PAGE)) {
      assertFails(Status.Code.INVALID_ARGUMENT, "bytes", () -> grpc.call(EVENTS, rpc, MALFORMED));
    }
    assertFails(
        Status.Code.NOT_FOUND,
        "soup",
        () -> grpc.call(EVENTS, Rpc.GET, calls.id().encode(new Id("soup"))));
    assertFails(
        Status.Code.INVALID_ARGUMENT, "limit", () -> grpc.call(EVENTS, Rpc.GET_PAGE, range(0, 0)));
    assertFails(
        Status.Code.INVALID_ARGUMENT,
        "offset",
        () -> send(Rpc.GET_MANY, List.of(range(1, -1))).read());
    assertFails(Status.Code.INVALID_ARGUMENT, "got none", () -> send(Rpc.SAVE, List.of()).read());
    assertFails(
        Status.Code.INVALID_ARGUMENT,
        "got more",
        () -> send(Rpc.SAVE, List.of(event("t", 1), event("t", 1))).read());
    assertThat(save()).isEqualTo(before + 1);
  }

  @Test
  void theLimitIsHttpsAndCountsAfterDecompression() {
    DoubleSupplier refusals =
        () -> metric("tare_requests_seconds_count", Rpc.VALIDATE, "RESOURCE_EXHAUSTED");
    double before = refusals.getAsDouble();
    for (var options :
        List.of(TestChannel.patient(), TestChannel.patient().withCompression("gzip"))) {
      assertThat(
              calls
                  .faults()
                  .decode(grpc.call(EVENTS, Rpc.VALIDATE, event("t", LIMIT - 200), options))
                  .faults())
          .isEmpty();
      assertFails(
          Status.Code.RESOURCE_EXHAUSTED,
          "" + LIMIT,
          () -> grpc.call(EVENTS, Rpc.VALIDATE, event("t", LIMIT), options));
    }
    await().until(() -> refusals.getAsDouble() == before + 2);
  }

  @Test
  void aPageOfShortStringsFitsAClientsDefaultLimit() throws Exception {
    String wide =
        "{\"level\":\"INFO\",\"tags\":["
            + String.join(",", Collections.nCopies(999, "\"\""))
            + "]}";
    Wide message = WIDE.codec(Format.JSON, DIRECT).decode(wide.getBytes(StandardCharsets.UTF_8));
    byte[] encoded = WIDE.codec(format, DIRECT).encode(message);
    var saving = grpc.open(WIDE, Rpc.SAVE_MANY);
    for (int i = 0; i < 420; i++) {
      saving.write(encoded);
    }
    saving.halfClose();
    long first = Long.parseLong(calls.ids().decode(saving.read()).ids().get(0));

    byte[] page = grpc.call(WIDE, Rpc.GET_PAGE, range(1000, first - 1));
    assertThat(WIDE.pageCodec(format, DIRECT).decode(page).nextOffset()).isNotNull();
    assertThat(page.length).isLessThan(4 * 1024 * 1024);
  }

  @Test
  void aReplyIsCompressedOnlyIfTheRequestWas() {
    byte[] id = grpc.call(EVENTS, Rpc.SAVE, event("t", 100_000));
    double before = metric("tare_response_body_bytes_sum", Rpc.GET, "OK");
    byte[] compressed =
        grpc.call(EVENTS, Rpc.GET, id, TestChannel.patient().withCompression("gzip"));
    assertThat(grpc.call(EVENTS, Rpc.GET, id)).isEqualTo(compressed);
    await()
        .untilAsserted(() ->
            assertThat(metric("tare_response_body_bytes_sum", Rpc.GET, "OK") - before)
                .isBetween(100_100.0, 101_000.0));
  }

  @Test
  void aLongStreamIsSavedAndReadBackInOrder() throws Exception {
    long before = save();
    List<byte[]> messages =
        IntStream.range(0, 2500).mapToObj(i -> event("t" + i, i % 400)).toList();
    List<String> ids = calls.ids().decode(send(Rpc.SAVE_MANY, messages).read()).ids();
    assertThat(ids).hasSize(2500).startsWith("" + (before + 1)).endsWith("" + (before + 2500));

    for (Integer limit : Arrays.asList(null, 1700)) {
      var reading = send(Rpc.GET_MANY, List.of(range(limit, before)));
      for (byte[] sent : messages.subList(0, limit == null ? 2500 : limit)) {
        assertThat(events.decode(reading.read())).isEqualTo(events.decode(sent));
      }
      assertThat(reading.read()).isNull();
    }
    assertThat(calls.ids().decode(send(Rpc.SAVE_MANY, List.of()).read()).ids()).isEmpty();
  }

  @Test
  void aStreamThatDoesNotEndWellStoresNothing() throws Exception {
    long before = save();
    assertFails(
        Status.Code.INVALID_ARGUMENT,
        "Message 2: type",
        () -> send(Rpc.SAVE_MANY, List.of(event("t", 1), event("", 1))).read());
    assertFails(
        Status.Code.RESOURCE_EXHAUSTED,
        "Message 5: One stream stores at most",
        () -> send(Rpc.SAVE_MANY, Collections.nCopies(5, event("t", 7_000_000))).read());

    var cancelled = grpc.open(EVENTS, Rpc.SAVE_MANY);
    cancelled.write(event("t", 1_000_000));
    await().until(() -> service.metric("tare_in_flight_bytes") > 900_000);
    cancelled.cancel("a change of mind", null);

    var late =
        grpc.open(
            EVENTS,
            Rpc.SAVE_MANY,
            TestChannel.patient().withDeadlineAfter(500, TimeUnit.MILLISECONDS));
    late.write(event("t", 1));
    assertFails(Status.Code.DEADLINE_EXCEEDED, "", late::read);

    await().until(() -> service.metric("tare_in_flight_bytes") == 0);
    assertThat(save()).isEqualTo(before + 1);
  }

  @Test
  void aReaderThatStopsHoldsUpTheServerStream() throws Exception {
    long before = save();
    send(Rpc.SAVE_MANY, Collections.nCopies(100, event("t", 100_000))).read();
    double sentBefore = metric("tare_response_body_bytes_sum", Rpc.GET_MANY, "CANCELLED");

    var reading = send(Rpc.GET_MANY, List.of(range(null, before)));
    reading.read();
    // Meanwhile the same server has time to stream it all to somebody else.
    var other = send(Rpc.GET_MANY, List.of(range(null, before)));
    int count = 0;
    while (other.read() != null) {
      count++;
    }
    assertThat(count).isEqualTo(100);
    reading.cancel("enough", null);

    await()
        .untilAsserted(() ->
            assertThat(
                    metric("tare_response_body_bytes_sum", Rpc.GET_MANY, "CANCELLED") - sentBefore)
                .isBetween(100_000.0, 1_000_000.0));
  }

  @Test
  void aClientThatReadsNoAnswersCannotKeepSending() throws Exception {
    var call = grpc.open(EVENTS, Rpc.VALIDATE_MANY);
    byte[] invalid = event("", 100);
    int sent = 0;
    try {
      while (sent < 200_000) {
        call.write(invalid, 1, TimeUnit.SECONDS);
        sent++;
      }
    } catch (TimeoutException blocked) {
      call.halfClose();
    }
    assertThat(sent).isLessThan(200_000);
    for (int i = 0; i < sent; i++) {
      assertThat(calls.faults().decode(call.read()).faults()).containsOnlyKeys("type");
    }
    assertThat(call.read()).isNull();
  }
}
