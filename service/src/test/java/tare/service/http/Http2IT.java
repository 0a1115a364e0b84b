package tare.service.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.api.Resource;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.model.recipe.Recipe;
import tare.service.TestService;

class Http2IT {
  private static final String VALIDATE = "/api/recipes/validate";

  @AutoClose
  private final Http2Connection connection =
      new Http2Connection(TestService.shared(Contender.Kind.DIRECT));

  @AutoClose("shutdownNow")
  private final ExecutorService threads = Executors.newCachedThreadPool();

  private static byte[] recipe(int descriptionLength) {
    return Resource.RECIPES
        .codec(Format.PROTOBUF, Contender.Kind.DIRECT)
        .encode(new Recipe("A", "x".repeat(descriptionLength), List.of()));
  }

  @Test
  void tinyBodiesDoNotEndTheConnection() {
    for (int i = 0; i < 50; i++) {
      assertThat(connection.post(VALIDATE, recipe(0))).isEqualTo(204);
    }
  }

  @Test
  void aRefusedBodyIsAnsweredAndNotReset() {
    assertThat(connection.post(VALIDATE, recipe(9_000_000))).isEqualTo(413);
    assertThat(connection.post("/api/soups", recipe(1_000_000))).isEqualTo(404);
    assertThat(connection.post(VALIDATE, recipe(1))).isEqualTo(204);
  }

  @Test
  void manyUploadsShareAConnection() throws Exception {
    byte[] body = recipe(500_000);
    Callable<Integer> upload = () -> connection.post(VALIDATE, body);
    for (Future<Integer> status : threads.invokeAll(Collections.nCopies(60, upload))) {
      assertThat(status.get()).isEqualTo(204);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 100", "2, 50", "4, 100"})
  void concurrentUploadsAreSavedAndHealthRespondsMeanwhile(int connectionCount, int uploadCount) {
    TestService service = TestService.shared(Contender.Kind.DIRECT);
    byte[] body = recipe(20_000);
    List<Http2Connection> connections =
        Stream.generate(() -> new Http2Connection(service)).limit(connectionCount).toList();
    try {
      List<Http2Connection.Stream> uploads =
          connections.stream()
              .flatMap(each ->
                  Stream.generate(() -> each.beginPost("/api/recipes", body.length))
                      .limit(uploadCount))
              .toList();
      service.get("/actuator/health").expect(200);
      for (Http2Connection.Stream upload : uploads) {
        upload.send(body);
        upload.end();
      }
      assertThat(uploads).extracting(Http2Connection.Stream::awaitStatus).containsOnly(201);
    } finally {
      connections.forEach(Http2Connection::close);
    }
  }
}
