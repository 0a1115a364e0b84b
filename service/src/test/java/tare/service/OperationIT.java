package tare.service;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tare.api.CallCodecs;
import tare.api.Resource;
import tare.api.Rpc;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.harness.ServiceProcess;
import tare.model.recipe.Recipe;
import tare.service.grpc.TestChannel;

/** Starting, watching and stopping the service. */
class OperationIT {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private static String refusal(String... arguments) {
    Throwable failure = catchThrowable(() -> TestService.start(arguments).close());
    assertThat(failure).hasMessageContaining("Tare did not start: ");
    assertThat(failure.getMessage()).hasLineCount(1);
    return failure.getMessage();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--server.port", "--spring.grpc.server.port"})
  void aPortInUseGetsOneLine(String setting) throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, LOOPBACK)) {
      assertThat(refusal(setting + "=" + taken.getLocalPort()))
          .contains("" + taken.getLocalPort(), "in use", setting);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--tare.codecs=fast, --tare.codecs must be direct or stock",
    "--tare.codec=stock, there is no setting --tare.codec",
    "--tare.max-message-size=8, from 1KB to 200MB",
    "--server.port=http, a setting cannot take its value",
    "tare.codecs=stock, is not a setting"
  })
  void aBadSettingGetsOneLine(String argument, String cause) {
    assertThat(refusal(argument)).contains(cause);
  }

  @Test
  void bothPortsListenOnLoopbackOnly() throws IOException {
    // Another of this machine's loopback addresses reaches only a socket that listens on all.
    InetAddress other = InetAddress.getByAddress(new byte[] {127, 0, 0, 2});
    ServiceProcess service = TestService.shared(Contender.Kind.DIRECT).process();
    for (int port : List.of(service.httpPort(), service.grpcPort())) {
      new Socket(LOOPBACK, port).close();
      try (Socket socket = new Socket()) {
        assertThatIOException()
            .isThrownBy(() -> socket.connect(new InetSocketAddress(other, port), 2000));
      }
    }
  }

  @Test
  void grpcPortIsOpenAtTheFirstHealthyResponse() throws Exception {
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, LOOPBACK)) {
      port = free.getLocalPort();
    }
    CompletableFuture<TestService> starting =
        CompletableFuture.supplyAsync(() -> TestService.start("--server.port=" + port));
    try {
      await()
          .atMost(Duration.ofMinutes(2))
          .pollInterval(Duration.ofMillis(5))
          .ignoreException(ConnectException.class)
          .until(() -> fetch(port, "/actuator/health").startsWith("HTTP/1.1 200"));
      Matcher grpcAddress =
          Pattern.compile("grpcurl[^<]* localhost:(\\d+)").matcher(fetch(port, "/"));
      assertThat(grpcAddress.find()).isTrue();
      int grpcPort = Integer.parseInt(grpcAddress.group(1));
      new Socket(LOOPBACK, grpcPort).close();
      assertThat(grpcPort).isEqualTo(starting.get().process().grpcPort());
    } finally {
      starting.get().close();
    }
  }

  private static String fetch(int port, String path) throws IOException {
    try (Socket socket = new Socket(LOOPBACK, port)) {
      String request = "GET " + path + " HTTP/1.0\r\nHost: localhost\r\n\r\n";
      socket.getOutputStream().write(request.getBytes(US_ASCII));
      return new String(socket.getInputStream().readAllBytes(), US_ASCII);
    }
  }

  @Test
  void onlyHealthAndMetricsAreExposed() {
    TestService service = TestService.shared(Contender.Kind.DIRECT);
    assertThat(
            service
                .get("/actuator/health")
                .expect(200)
                .json()
                .at("/components/store/status")
                .stringValue())
        .isEqualTo("UP");
    for (String path : List.of("", "/env", "/beans", "/heapdump", "/metrics", "/configprops")) {
      service.get("/actuator" + path).problem(404);
    }
  }

  @Test
  void metricsGoByRouteAndFormat() {
    TestService service = TestService.shared(Contender.Kind.DIRECT);
    String[] series = {
      "route=\"POST /api/recipes/validate\"", "format=\"protobuf\"", "status=\"204\""
    };
    double count = service.metric("tare_requests_seconds_count", series);
    double bytes = service.metric("tare_request_body_bytes_sum", series);
    service.post("/api/recipes/validate", Format.PROTOBUF, new byte[] {0x0a, 1, 'A'}).expect(204);
    service.postJson("/api/recipes/validate", "{\"name\":\"A\"}").expect(204);
    assertThat(service.metric("tare_requests_seconds_count", series)).isEqualTo(count + 1);
    assertThat(service.metric("tare_request_body_bytes_sum", series)).isEqualTo(bytes + 3);
  }

  @Test
  void aFolderHasOneServiceWhichFinishesItsCallsWhenStopped(@TempDir Path folder) throws Exception {
    String dataDir = "--tare.data-dir=" + folder;
    byte[] stew =
        Resource.RECIPES
            .codec(Format.PROTOBUF, Contender.Kind.DIRECT)
            .encode(new Recipe("Stew", "x".repeat(100_000), List.of()));
    try (TestService service = TestService.start(dataDir);
        TestChannel grpc = new TestChannel(service, Format.PROTOBUF);
        Socket http = new Socket(LOOPBACK, service.process().httpPort())) {
      assertThat(refusal(dataDir)).contains("in use", "--tare.data-dir");

      var stream = grpc.open(Resource.RECIPES, Rpc.SAVE_MANY);
      stream.write(stew);
      await().until(() -> service.metric("tare_in_flight_bytes") > 0);
      http.getOutputStream()
          .write(
              "POST /api/recipes HTTP/1.1\r\nHost: h\r\nContent-Type: application/json\r\nContent-Length: 15\r\nExpect: 100-continue\r\n\r\n"
                  .getBytes(US_ASCII));
      assertThat(http.getInputStream().readNBytes(17))
          .asString(US_ASCII)
          .startsWith("HTTP/1.1 100");

      CompletableFuture<Void> stopped = CompletableFuture.runAsync(service::close);
      await()
          .until(() ->
              catchThrowable(() -> new Socket(LOOPBACK, service.process().grpcPort()).close())
                  != null);
      stream.halfClose();
      assertThat(CallCodecs.of(Format.PROTOBUF).ids().decode(stream.read()).ids())
          .containsExactly("1");
      await()
          .until(() ->
              catchThrowable(() -> new Socket(LOOPBACK, service.process().httpPort()).close())
                  != null);
      http.getOutputStream().write("{\"name\":\"Soup\"}".getBytes(US_ASCII));
      assertThat(http.getInputStream().readNBytes(12)).asString(US_ASCII).isEqualTo("HTTP/1.1 201");
      stopped.get();
    }
    try (TestService again = TestService.start(dataDir)) {
      assertThat(again.get("/api/recipes").json().get("ids")).hasSize(2);
    }
  }
}
