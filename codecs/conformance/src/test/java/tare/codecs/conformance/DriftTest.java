package tare.codecs.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.codecs.generator.GeneratorCommand;
import tare.testing.Program;

/** Committed generated files are what the generator and flatc write today. */
class DriftTest {
  private static final String REMEDY = "to update it, run: mvn test-compile -Pregenerate";

  @TempDir Path fresh;

  private void generate(String... arguments) throws Exception {
    Stream<String> folders =
        Stream.of("--java=" + fresh.resolve("java"), "--schemas=" + fresh.resolve("schemas"));
    GeneratorCommand.main(Stream.concat(folders, Stream.of(arguments)).toArray(String[]::new));
  }

  @Test
  void theCommittedSchemas() throws Exception {
    generate("--package=tare.codecs.catalog", "tare.model");
    assertSameFiles(fresh.resolve("schemas"), Path.of("..", "schemas"));
  }

  @ParameterizedTest
  @CsvSource({
    "catalog, tare.codecs.catalog, tare.model",
    "conformance, tare.codecs.conformance.generated, tare.codecs.conformance.model"
  })
  void theCommittedOutputOfFlatc(String module, String basePackage, String models)
      throws Exception {
    Program.flatc();
    generate("--package=" + basePackage, "--flatc=" + fresh.resolve("flatc"), models);
    assertSameFiles(fresh.resolve("flatc"), Path.of("..", module, "src", "flatc", "java"));
  }

  private static void assertSameFiles(Path expected, Path committed) throws IOException {
    List<Path> names = filesIn(expected);
    assertThat(filesIn(committed)).as("%s; %s", committed, REMEDY).isNotEmpty().isEqualTo(names);
    for (Path name : names) {
      assertThat(committed.resolve(name))
          .as(REMEDY)
          .usingCharset(UTF_8)
          .hasSameTextualContentAs(expected.resolve(name), UTF_8);
    }
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).map(folder::relativize).sorted().toList();
    }
  }
}
