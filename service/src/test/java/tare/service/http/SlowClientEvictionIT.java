package tare.service.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static tare.service.http.RawClient.formatPostHeaders;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tare.api.Resource;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.model.event.Event;
import tare.service.TestService;

/**
 * Slow clients take every slot, connection or byte that a 512 MB heap allows, and a normal client
 * is still served. No timeout expires here, so only eviction can make room.
 */
class SlowClientEvictionIT {
  private static final String VALIDATE = "/api/events/validate";
  private static final int MAX_REQUESTS = 512;
  private static final int MAX_CONNECTIONS = 2048;
  private static final int LARGE_BYTES = 8_000_000;

  /** Six large messages fill the budget, and a seventh is its overdraft. */
  private static final int LARGE_MESSAGE_COUNT = 7;

  private static final Duration TIMEOUT = Duration.ofMinutes(1);

  @AutoClose
  private static final TestService SERVICE =
      TestService.start("--server.tomcat.connection-timeout=10m");

  private final List<RawClient> clients = new ArrayList<>();

  @AfterEach
  void closeClientsAndAssertMemoryIsReleased() throws IOException {
    for (RawClient client : clients) {
      client.close();
    }
    await().atMost(TIMEOUT).until(() -> SERVICE.metric("tare_in_flight_bytes") == 0);
    assertThat(SERVICE.process().output()).hasLineCount(1);
  }

  private RawClient connect() throws IOException {
    clients.add(new RawClient(SERVICE));
    return clients.getLast();
  }

  private static Event createEvent(int dataLength) {
    return new Event("t", "", "s", "", "x".repeat(dataLength));
  }

  private static byte[] encodeEvent(int dataLength) {
    return Resource.EVENTS
        .codec(Format.PROTOBUF, Contender.Kind.DIRECT)
        .encode(createEvent(dataLength));
  }

  private void assertNewConnectionIsServed() throws IOException {
    String request = "GET /actuator/health HTTP/1.1\r\nHost: h\r\nConnection: close\r\n\r\n";
    assertThat(connect().send(request).readUntilClosed()).startsWith("HTTP/1.1 200");
  }

  private static void awaitFullBudget() {
    await()
        .atMost(TIMEOUT)
        .until(() ->
            SERVICE.metric("tare_in_flight_bytes") > (LARGE_MESSAGE_COUNT - 0.5) * LARGE_BYTES);
  }

  @Test
  void slowHeadersAndBodiesLoseTheirSlotsAndHoldNoPlatformThread() throws IOException {
    for (int i = 0; i < MAX_REQUESTS; i++) {
      connect().send("GET / HTTP/1.1\r\nHost: h\r\nX: x").startTrickling();
      connect().send(formatPostHeaders(VALIDATE, LARGE_BYTES)).startTrickling();
    }
    assertNewConnectionIsServed();
    assertThat(SERVICE.metric("jvm_threads_live_threads"))
        .isLessThan(50 + 4 * Runtime.getRuntime().availableProcessors());
  }

  @Test
  void http2StreamPastTheLimitIsRejectedUntilASlowStreamCanBeEvicted() {
    List<Http2Connection> connections = new ArrayList<>();
    try {
      List<Http2Connection.Stream> uploads = new ArrayList<>();
      for (int i = 0; i < 600; i++) {
        if (i % 20 == 0) {
          connections.add(new Http2Connection(SERVICE));
        }
        uploads.add(connections.getLast().beginPost(VALIDATE, LARGE_BYTES));
      }
      await()
          .atMost(TIMEOUT)
          .until(() ->
              uploads.stream().filter(Http2Connection.Stream::hasEnded).count()
                  >= uploads.size() - MAX_REQUESTS);
      assertThat(uploads.stream().filter(Http2Connection.Stream::hasEnded))
          .allSatisfy(upload -> assertThat(upload.awaitStatus()).isEqualTo(503));
      connections.add(new Http2Connection(SERVICE));
      await()
          .atMost(TIMEOUT)
          .until(() -> connections.getLast().post(VALIDATE, encodeEvent(1)) == 204);
    } finally {
      connections.forEach(Http2Connection::close);
    }
  }

  @Test
  void rejectedHttp2StreamsDoNotCloseTheirConnections() {
    byte[] body = encodeEvent(20_000);
    List<Http2Connection> connections =
        Stream.generate(() -> new Http2Connection(SERVICE)).limit(8).toList();
    try {
      List<Http2Connection.Stream> uploads = new ArrayList<>();
      for (int i = 0; i < 100 * connections.size(); i++) {
        uploads.add(connections.get(i / 100).beginPost(VALIDATE, body.length));
      }
      for (Http2Connection.Stream upload : uploads) {
        upload.send(body);
        upload.end();
      }
      assertThat(uploads).extracting(Http2Connection.Stream::awaitStatus).containsOnly(204, 503);
      assertThat(connections).allMatch(connection -> connection.post(VALIDATE, body) == 204);
    } finally {
      connections.forEach(Http2Connection::close);
    }
  }

  @Test
  void idleConnectionsAreClosedAtTheConnectionLimit() throws IOException {
    for (int i = 0; i < MAX_CONNECTIONS + 100; i++) {
      connect();
    }
    assertNewConnectionIsServed();
  }

  @Test
  void slowUploadsLoseTheirMemory() throws IOException {
    for (int i = 0; i < LARGE_MESSAGE_COUNT; i++) {
      connect()
          .send(formatPostHeaders(VALIDATE, LARGE_BYTES) + " ".repeat(LARGE_BYTES - 100_000))
          .startTrickling();
    }
    awaitFullBudget();
    SERVICE.post(VALIDATE, Format.PROTOBUF, encodeEvent(LARGE_BYTES)).expect(204);
    RawClient evicted = await().atMost(TIMEOUT).until(this::findAnsweredClient, c -> c != null);
    assertThat(evicted.readUntilClosed())
        .startsWith("HTTP/1.1 503")
        .contains("Retry-After: 1", "client was slow");
  }

  private RawClient findAnsweredClient() throws IOException {
    for (RawClient client : clients) {
      if (client.hasResponse()) {
        return client;
      }
    }
    return null;
  }

  @Test
  void slowReadersLoseTheirMemory() throws IOException {
    String path = SERVICE.save(Resource.EVENTS, Format.PROTOBUF, createEvent(LARGE_BYTES));
    for (int i = 0; i < LARGE_MESSAGE_COUNT; i++) {
      connect().send("GET " + path + " HTTP/1.1\r\nHost: h\r\n\r\n");
    }
    awaitFullBudget();
    assertThat(SERVICE.load(Resource.EVENTS, Format.PROTOBUF, path))
        .isEqualTo(createEvent(LARGE_BYTES));
  }
}
