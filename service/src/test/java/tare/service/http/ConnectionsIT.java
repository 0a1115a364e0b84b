package tare.service.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import org.junit.jupiter.api.Test;
import tare.api.Resource;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.model.recipe.RecipeSamples;
import tare.service.TestService;

class ConnectionsIT {
  private final TestService service = TestService.shared(Contender.Kind.DIRECT);

  /** Sends raw text, and returns all that comes back until the service closes the connection. */
  private String exchange(String requests) throws IOException {
    try (Socket socket =
        new Socket(InetAddress.getLoopbackAddress(), service.process().httpPort())) {
      socket.setSoTimeout(30_000);
      socket.getOutputStream().write(requests.getBytes(US_ASCII));
      socket.shutdownOutput();
      return new String(socket.getInputStream().readAllBytes(), US_ASCII);
    }
  }

  private static String post(String path, String rest) {
    return "POST " + path + " HTTP/1.1\r\nHost: h\r\nContent-Type: application/json\r\n" + rest;
  }

  @Test
  void aConnectionOutlastsTomcatsHundredRequests() throws IOException {
    String request = post("/api/recipes/validate", "Content-Length: 12\r\n\r\n{\"name\":\"a\"}");
    assertThat(
            exchange(request.repeat(250)).lines().filter(line -> line.startsWith("HTTP/1.1 204")))
        .hasSize(250);
  }

  @Test
  void aClientThatAsksFirstIsRefusedBeforeItSends() throws IOException {
    assertThat(
            exchange(
                post("/api/recipes", "Content-Length: 999999999\r\nExpect: 100-continue\r\n\r\n")))
        .startsWith("HTTP/1.1 413");
  }

  @Test
  void brokenHttpGetsProblemDetails() throws IOException {
    for (String request :
        List.of(
            post("/api/recipes", "Content-Length: 50\r\n\r\n{\"name\":\"a\"}"),
            post("/api/recipes", "Transfer-Encoding: chunked\r\n\r\nzz\r\n"),
            "GET /api/recipes/1;%zz HTTP/1.1\r\nHost: h\r\n\r\n",
            "GET /api/recipes/%ff HTTP/1.1\r\nHost: h\r\n\r\n",
            "GET /actuator/health?a=%zz HTTP/1.1\r\nHost: h\r\n\r\n",
            "GET /a|b HTTP/1.1\r\nHost: h\r\n\r\n",
            "GET / HTTP/1.1\r\n\r\n")) {
      assertThat(exchange(request))
          .as(request)
          .startsWith("HTTP/1.1 400")
          .contains("application/problem+json", "\"detail\"")
          .doesNotContain("Exception", "could not be served");
    }
    assertThat(service.process().output()).hasLineCount(1);
  }

  @Test
  void aClientThatOffersHttp2CanPostFirstAndUpgradeLater() throws Exception {
    HttpClient client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_2).build();
    byte[] recipe =
        Resource.RECIPES
            .codec(Format.JSON, Contender.Kind.DIRECT)
            .encode(RecipeSamples.recipe(2000, 0));
    HttpRequest post =
        service
            .request("/api/recipes", "Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofByteArray(recipe))
            .build();
    HttpResponse<Void> saved = client.send(post, BodyHandlers.discarding());
    assertThat(saved.statusCode()).isEqualTo(201);

    HttpResponse<byte[]> got =
        client.send(
            service.request(saved.headers().firstValue("Location").orElseThrow()).build(),
            BodyHandlers.ofByteArray());
    assertThat(got.version()).isEqualTo(HttpClient.Version.HTTP_2);
    assertThat(got.body()).isEqualTo(recipe);

    HttpResponse<Void> again = client.send(post, BodyHandlers.discarding());
    assertThat(again.version()).isEqualTo(HttpClient.Version.HTTP_2);
    assertThat(again.statusCode()).isEqualTo(201);
  }
}
