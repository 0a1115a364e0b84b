package tare.service.http;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.codecs.catalog.Contender.Kind.STOCK;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tare.api.MediaTypes;
import tare.api.Resource;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Difference;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Workload;
import tare.codecs.runtime.Page;
import tare.model.recipe.Recipe;
import tare.model.recipe.RecipeSamples;
import tare.service.TestService;

/** What is saved in one format comes back equal in any other. */
@ParameterizedClass
@EnumSource(Contender.Kind.class)
class FormatsIT {
  private final TestService service;

  FormatsIT(Contender.Kind codecs) {
    service = TestService.shared(codecs);
  }

  static Stream<String> workloads() {
    return Catalog.workloads().stream().map(Workload::name);
  }

  @ParameterizedTest
  @MethodSource("workloads")
  void everyWorkloadInEveryPairOfFormats(String name) {
    assertCarried(Catalog.workload(name), new Random(1));
  }

  private <T> void assertCarried(Workload<T> workload, Random random) {
    Resource<T> resource = Resource.of(workload);
    for (Format sent : Format.values()) {
      T message = workload.sampler().apply(random.nextInt(workload.sampleCount()));
      byte[] body = resource.codec(sent, STOCK).encode(message);
      service.post(resource.path() + "/validate", sent, body).expect(204);
      String path = service.post(resource.path(), sent, body).expect(201).header("Location");
      long id = TestService.idOf(path);
      for (Format wanted : Format.values()) {
        TestService.Reply reply = service.get(path, wanted).expect(200);
        assertThat(reply.header("Content-Type")).isEqualTo(MediaTypes.of(wanted));
        assertThat(reply.header("Content-Length")).isEqualTo("" + reply.body().length);
        assertThat(Difference.between(message, resource.codec(wanted, STOCK).decode(reply.body())))
            .isEmpty();

        byte[] page =
            service.get(resource.path() + "?offset=" + (id - 1), wanted).expect(200).body();
        assertThat(
                Difference.between(
                    new Page<>(List.of(message), List.of("" + id), null),
                    resource.pageCodec(wanted, STOCK).decode(page)))
            .isEmpty();
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void bodiesAndPagesAreCompressedAlikeInEveryFormat(Compression compression) {
    Recipe recipe = RecipeSamples.recipe(2000, 0);
    for (Format format : Format.values()) {
      byte[] body = compression.compress(Resource.RECIPES.codec(format, STOCK).encode(recipe));
      String path =
          service
              .post("/api/recipes", format, body, "Content-Encoding", compression.label())
              .expect(201)
              .header("Location");
      assertThat(service.load(Resource.RECIPES, format, path)).isEqualTo(recipe);

      for (String read : List.of(path, "/api/recipes?offset=" + (TestService.idOf(path) - 1))) {
        TestService.Reply reply =
            service.get(
                read, "Accept", MediaTypes.of(format), "Accept-Encoding", compression.label());
        assertThat(reply.header("Content-Encoding")).isEqualTo(compression.label());
        assertThat(reply.header("Vary")).isEqualTo("Accept, Accept-Encoding");
        assertThat(compression.decompress(reply.body()))
            .isEqualTo(service.get(read, format).body());
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void aBodyMayBeChunkedAndCompressedInParts(Compression compression) throws IOException {
    var parts = new ByteArrayOutputStream();
    for (String part : List.of("{\"name\":", "\"Soup\"}")) {
      parts.write(compression.compress(part.getBytes(StandardCharsets.UTF_8)));
    }
    String path =
        service
            .send(
                service
                    .request(
                        "/api/recipes",
                        "Content-Type",
                        "application/json",
                        "Content-Encoding",
                        compression.label())
                    .POST(
                        BodyPublishers.fromPublisher(
                            BodyPublishers.ofByteArray(parts.toByteArray()))))
            .expect(201)
            .header("Location");
    assertThat(service.load(Resource.RECIPES, Format.JSON, path).name()).isEqualTo("Soup");
  }

  @Test
  void jsonAsEditorsSaveItGivesTheSameMessage() {
    String json = "\uFEFF{\r\n  \"name\": \"Crème 🚲\"\r\n}\r\n";
    for (var charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
      String path =
          service
              .post("/api/recipes", Format.JSON, json.getBytes(charset))
              .expect(201)
              .header("Location");
      assertThat(service.load(Resource.RECIPES, Format.PROTOBUF, path).name())
          .isEqualTo("Crème 🚲");
    }
  }
}
