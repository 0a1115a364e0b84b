package tare.service.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static tare.service.http.RawClient.formatPostHeaders;

import io.grpc.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.HexFormat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tare.api.Resource;
import tare.api.Rpc;
import tare.codecs.catalog.Format;
import tare.model.event.Event;
import tare.service.TestService;

/** A client below the minimum rate is disconnected, although it never stops altogether. */
class ClientTimeoutIT {
  private static final String VALIDATE = "/api/recipes/validate";
  private static final byte[] RECIPE = {0x0a, 1, 'A'};

  @AutoClose
  private static final TestService SERVICE =
      TestService.start("--server.tomcat.connection-timeout=2s");

  @AfterEach
  void assertMemoryIsReleasedAndNothingIsLogged() {
    await().atMost(Duration.ofMinutes(1)).until(() -> SERVICE.metric("tare_in_flight_bytes") == 0);
    assertThat(SERVICE.process().output()).hasLineCount(1);
  }

  private static RawClient startTrickling(String prefix) throws IOException {
    return new RawClient(SERVICE).send(prefix).startTrickling();
  }

  @Test
  void tricklingClientIsDisconnectedInEveryPartOfARequest() throws IOException {
    String chunked =
        "POST /api/recipes HTTP/1.1\r\nHost: h\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\nffff\r\n";
    // The preface, empty SETTINGS, and the start of a HEADERS frame of 8,192 bytes.
    String http2Headers =
        "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
            + new String(HexFormat.of().parseHex("000000040000000000002000010400000001"), US_ASCII);
    try (RawClient inHeaders = startTrickling("GET / HTTP/1.1\r\nHost: h\r\nX: x");
        RawClient inHttp2Headers = startTrickling(http2Headers);
        RawClient inBody = startTrickling(formatPostHeaders(VALIDATE, 100_000));
        RawClient inChunk = startTrickling(chunked);
        RawClient inIgnoredBody = startTrickling(formatPostHeaders("/api/soups", 100_000))) {
      assertThat(inBody.readUntilClosed()).startsWith("HTTP/1.1 408").contains("too slowly");
      assertThat(inChunk.readUntilClosed()).startsWith("HTTP/1.1 408");
      assertThat(inIgnoredBody.readUntilClosed()).startsWith("HTTP/1.1 404");
      assertThat(inHeaders.readUntilClosed()).doesNotContain("HTTP/1.1 200");
      assertThat(inHttp2Headers.readUntilClosed()).as("the server's SETTINGS").isNotEmpty();
    }
  }

  @Test
  void uploadAboveTheMinimumRateOutlastsTheTimeout() throws Exception {
    String body = "{\"name\":\"Soup\"}";
    String padding = " ".repeat(1000);
    int partCount = 30;
    try (RawClient client = new RawClient(SERVICE)) {
      client.send(formatPostHeaders(VALIDATE, partCount * padding.length() + body.length()));
      for (int i = 0; i < partCount; i++) {
        client.send(padding);
        Thread.sleep(100);
      }
      assertThat(client.send(body).readUntilClosed()).startsWith("HTTP/1.1 204");
    }
  }

  @Test
  void slowHttp2StreamsEndAndTheirConnectionSurvives() {
    String eventPath =
        SERVICE.save(
            Resource.EVENTS, Format.JSON, new Event("t", "", "s", "", "x".repeat(500_000)));
    try (Http2Connection connection = new Http2Connection(SERVICE)) {
      Http2Connection.Stream upload = connection.beginPost(VALIDATE, 100_000);
      upload.send(new byte[100]);
      connection.beginUnreadGet(eventPath);
      await().until(() -> SERVICE.metric("tare_in_flight_bytes") > 0);
      await()
          .atMost(Duration.ofSeconds(15))
          .until(() -> {
            assertThat(connection.post(VALIDATE, RECIPE)).isEqualTo(204);
            return SERVICE.metric("tare_in_flight_bytes") == 0;
          });
      assertThat(upload.awaitStatus()).isEqualTo(408);
      assertThat(connection.post(VALIDATE, RECIPE)).isEqualTo(204);
    }
  }

  @Test
  void incompleteGrpcMessageEndsItsCall() {
    try (Http2Connection connection = new Http2Connection(SERVICE.process().grpcPort())) {
      Http2Connection.Stream call =
          connection.beginGrpcCall(
              Rpc.SAVE.descriptor(Resource.RECIPES, Format.PROTOBUF).getFullMethodName());
      // The prefix of a message of 256 bytes, and its first byte.
      call.send(HexFormat.of().parseHex("00000001000a"));
      assertThat(call.awaitHeaders().getInt("grpc-status"))
          .isEqualTo(Status.Code.UNAVAILABLE.value());
    }
  }
}
