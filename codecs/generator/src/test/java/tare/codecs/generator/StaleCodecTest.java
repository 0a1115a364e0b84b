package tare.codecs.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.codecs.generator.records.RecordReader;

/** The model is compiled again without generating, as an IDE does. */
class StaleCodecTest {
  private static final String SOURCE =
      TestProject.createSource(
          """
          @Retention(RetentionPolicy.RUNTIME) @interface Nullable {}
          record Root(String payer, String payee, @JsonProperty("n") List<Line> lines, @Nullable State state) {}
          record Line(int amount, int fee) {}
          enum State { PAID, FAILED }
          """);

  @TempDir static Path directory;

  @BeforeAll
  static void compileCodecs(@TempDir Path modelDirectory) throws Exception {
    Map<Path, String> sources = new HashMap<>(Map.of(TestProject.MODEL_FILE, SOURCE));
    try (var model = new Compiled(modelDirectory, sources)) {
      var schema = RecordReader.read(model.loadClass("app.Model$Root"));
      sources.putAll(new Generator(schema, "app.codecs").directSources());
    }
    new Compiled(directory, sources).close();
  }

  private static Compiled recompileModel(String target, String replacement) throws Exception {
    assertThat(SOURCE).contains(target);
    return new Compiled(
        directory, Map.of(TestProject.MODEL_FILE, SOURCE.replace(target, replacement)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          String payer, String payee | String payee, String payer | Root
          int amount, int fee        | int fee, int amount        | Line
          int fee                    | long fee                   | Line
          PAID, FAILED               | FAILED, PAID               | State
          List<Line>                 | List<State>                | Root
          "n"                        | "m"                        | Root
          String payee               | @JsonIgnore String payee   | Root
          @Nullable State            | State                      | Root
          List<Line> | List<@org.jspecify.annotations.Nullable Line> | Root
          """)
  void codecFailsToLoadWhenItsModelChanged(String target, String replacement, String changedType)
      throws Exception {
    try (Compiled compiled = recompileModel(target, replacement)) {
      for (String format : TestProject.ALL_FORMATS) {
        assertThatThrownBy(() -> new TestProject.Build(compiled).createCodec(format))
            .isInstanceOf(IncompatibleClassChangeError.class)
            .hasMessageStartingWith("app.Model$" + changedType + " has changed since");
      }
    }
  }

  @Test
  void codecLoadsAfterIrrelevantEdit() throws Exception {
    try (Compiled compiled =
        recompileModel(
            "int fee) {}", "int fee) { @Deprecated @Nullable Line copy() { return null; } }")) {
      assertCodecWorks(compiled);
    }
  }

  @Test
  void codecLoadsWithoutAnnotationLibrary() throws Exception {
    try (Compiled compiled = new Compiled(directory, Map.of(TestProject.MODEL_FILE, SOURCE))) {
      Files.delete(directory.resolve("classes/app/Model$Nullable.class"));

      assertCodecWorks(compiled);
    }
  }

  private static void assertCodecWorks(Compiled compiled) throws ReflectiveOperationException {
    assertThat(new TestProject.Build(compiled).createCodec("Protobuf").decode(new byte[0]))
        .hasToString("Root[payer=, payee=, lines=[], state=null]");
  }
}
