package tare.codecs.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tare.codecs.runtime.Codec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The fixtures hold one value of model.txt, as the codecs of commit 47a9b01 wrote it. That release
 * had no lock file. Never write them again.
 */
class ReleasedBytesTest {
  private static final Path FIXTURES = Path.of("src/test/resources/released");
  private static final JsonMapper MAPPER = new JsonMapper();

  @Test
  void releasedBytesKeepTheirMeaningBeforeAndAfterReordering(@TempDir Path directory)
      throws Exception {
    String model = Files.readString(FIXTURES.resolve("model.txt"));
    String reorderedModel =
        model
            .replace(
                "payer, String payee, long amount, long fee",
                "payee, String payer, long fee, long amount")
            .replace("String city, String street", "String street, String city")
            .replace("NEW, PAID, FAILED", "FAILED, REFUNDED, NEW, PAID");
    JsonNode expected = MAPPER.readTree(readFixture("Jackson"));
    try (var project = new TestProject(directory)) {
      TestProject.Build first = project.build(model);
      TestProject.Build reordered = project.build(reorderedModel);
      for (String format : TestProject.ALL_FORMATS) {
        byte[] bytes = readFixture(format);
        Codec<Object> codec = first.createCodec(format);

        assertThat(toTree(codec.decode(bytes))).as(format).isEqualTo(expected);
        assertThat(codec.encode(codec.decode(bytes))).as(format).isEqualTo(bytes);
        assertThat(toTree(reordered.createCodec(format).decode(bytes)))
            .as(format)
            .isEqualTo(expected);
      }
    }
  }

  private static JsonNode toTree(Object value) {
    return MAPPER.readTree(MAPPER.writeValueAsString(value).getBytes(UTF_8));
  }

  private static byte[] readFixture(String format) throws IOException {
    return Files.readAllBytes(FIXTURES.resolve(format + ".bin"));
  }
}
