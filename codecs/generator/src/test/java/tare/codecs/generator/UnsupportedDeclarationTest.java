package tare.codecs.generator;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import tare.codecs.generator.records.RecordReader;
import tare.codecs.generator.schema.GenerationException;

/** Models that Jackson would treat differently from the codecs stop the build. */
class UnsupportedDeclarationTest {
  record Case(String source, String expectedError) {}

  /** Each model, whose root is R, is followed by a part of its error message. */
  private static final List<String> LINES =
      """
      record R(String holder, @JsonIgnore String pinHash) {}
        R: @JsonIgnore on R.pinHash is not supported
      record R(@JsonProperty(access = JsonProperty.Access.WRITE_ONLY) String pin) {}
        @JsonProperty(access = WRITE_ONLY) on R.pin
      record R(@JsonProperty(value = "a", access = JsonProperty.Access.READ_ONLY) boolean admin) {}
        @JsonProperty(access = READ_ONLY) on R.admin
      record R(@JsonProperty(required = true) long cents) {}
        @JsonProperty(required = true) on R.cents
      record R(@JsonProperty(index = 2) long cents) {}
        @JsonProperty(index = 2) on R.cents
      @tools.jackson.databind.annotation.JsonNaming(tools.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy.class) record R(int berthNo) {}
        @JsonNaming on R is
      @com.fasterxml.jackson.databind.annotation.JsonNaming(com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy.class) record R(int berthNo) {}
        @JsonNaming on R is
      record R(@tools.jackson.databind.annotation.JsonSerialize(as = String.class) String id) {}
        @JsonSerialize on R.id
      record R(List<Tide> tides) {} enum Tide { HIGH; @JsonValue String code() { return "h"; } }
        R.tides[]: @JsonValue on Tide.code()
      record R(Tide tide) {} enum Tide { HIGH; @JsonValue final int code = 1; }
        @JsonValue on Tide.code
      record R(Tide tide) {} enum Tide { HIGH { @JsonValue int code() { return 1; } } }
        @JsonValue on Tide.code()
      record R(Tide tide) {} enum Tide { HIGH; @JsonCreator static Tide of(String s) { return HIGH; } }
        @JsonCreator on Tide.of()
      record R(Tide tide) {} enum Tide { @JsonAlias("h") HIGH }
        @JsonAlias on Tide.HIGH
      record R(Tide tide) {} @JsonFormat(shape = JsonFormat.Shape.NUMBER) enum Tide { HIGH }
        @JsonFormat on Tide is
      record R(Tide tide) {} enum Tide { HIGH; public String toString() { return "h"; } }
        Tide.HIGH: overrides toString()
      record R(Tide tide) {} enum Tide { LOW, HIGH { public String toString() { return "h"; } } }
        Tide.HIGH: overrides toString()
      record R(Tide tide) {} enum Tide { @JsonProperty HIGH }
        Tide.HIGH: @JsonProperty on a constant requires a name
      record R(Tide tide) {} enum Tide { @JsonEnumDefaultValue LOW, @JsonEnumDefaultValue HIGH }
        Tide.HIGH: only one constant
      record R(Map<String, Id> ids) {} record Id(@JsonValue String text) {}
        R.ids[]: @JsonValue on Id.text
      @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind") interface A {} interface B extends A {} record R() implements B {}
        @JsonTypeInfo on A is
      interface A { @JsonIgnore String pin(); } record R(String pin) implements A {}
        @JsonIgnore on A.pin()
      interface A { @JsonProperty("key") String id(); } record R(String id) implements A {}
        @JsonProperty on A.id()
      @JsonInclude(JsonInclude.Include.NON_NULL) interface A {} record R() implements A {}
        @JsonInclude on A is
      record R(@JsonFormat(pattern = "yyyy-dd-MM") LocalDate day) {}
        @JsonFormat(pattern = yyyy-dd-MM) on R.day
      record R(@JsonFormat(shape = JsonFormat.Shape.NUMBER) Instant time) {}
        @JsonFormat(shape = NUMBER) on R.time
      record R(@JsonFormat(shape = JsonFormat.Shape.STRING) boolean flag) {}
        R.flag: @JsonFormat(shape = STRING) is supported only
      record R(@JsonFormat(shape = JsonFormat.Shape.STRING) List<Long> ids) {}
        R.ids: @JsonFormat(shape = STRING) is supported only
      record R(@JsonAlias("key") String id) {}
        @JsonAlias on R.id
      @JsonIgnoreProperties(ignoreUnknown = true) record R() {}
        @JsonIgnoreProperties on R is
      @JsonInclude(JsonInclude.Include.NON_DEFAULT) record R(int count) {}
        @JsonInclude(value = NON_DEFAULT) on R is
      record R(@JsonInclude(content = JsonInclude.Include.NON_NULL) Map<String, String> map) {}
        @JsonInclude(content = NON_NULL) on R.map
      @JsonInclude(JsonInclude.Include.NON_EMPTY) record R(byte[] data) {}
        R.data: @JsonInclude(NON_EMPTY) is not supported
      record R(@JsonInclude(JsonInclude.Include.NON_EMPTY) UUID id) {}
        R.id: @JsonInclude(NON_EMPTY) is not supported
      record R(@JsonUnwrapped(prefix = "p") P part) {} record P(int a) {}
        @JsonUnwrapped(prefix = p) on R.part
      record R(@JsonUnwrapped @JsonProperty("p") P part) {} record P(int a) {}
        @JsonProperty with @JsonUnwrapped on R.part
      record R(@JsonUnwrapped P part) {} record P(@JsonIgnore int a) {}
        R.part: @JsonIgnore on P.a
      record R(@JsonUnwrapped P part) {} record P(int a) { public int getB() { return 1; } }
        the getter P.getB()
      record R(@JsonIgnore String pin) { public String pin() { return pin; } }
        @JsonIgnore on R.pin
      record R(@JsonProperty("key") String id) { public String id() { return id; } }
        @JsonProperty on R.id is missing from its accessor
      record R(String id) { public R(@JsonProperty("key") String id) { this.id = id; } }
        @JsonProperty on R.id is missing from its accessor
      record R(String id) { @JsonCreator public R {} }
        @JsonCreator on R.R()
      record R(String id) { public R(@JsonProperty("n") int n) { this("" + n); } }
        @JsonProperty on R.R()
      record R(String id) { @java.beans.ConstructorProperties("key") public R {} }
        @ConstructorProperties on R.R()
      record R(@java.beans.Transient String pin) {}
        @Transient on R.pin
      @Retention(RetentionPolicy.RUNTIME) @JacksonAnnotationsInside @JsonIgnore @interface Secret {} record R(@Secret String pin) {}
        @Secret on R.pin
      record R(int a) { @JsonProperty("b") private int twice() { return 2 * a; } }
        @JsonProperty on R.twice()
      record R(int a) { public int getTotal() { return a; } }
        the getter R.getTotal() as a property
      record R(int a) { public int getaway() { return a; } }
        the getter R.getaway() as a property
      interface A { default boolean isEmpty() { return true; } } record R(int a) implements A {}
        the getter R.isEmpty() as a property
      record R(String pin) { @JsonIgnore public String getPin() { return pin; } }
        @JsonIgnore on R.getPin()
      record R(int a) { @JsonIgnore(false) public int getTotal() { return a; } }
        @JsonIgnore(value = false) on R.getTotal()
      record R(List<String> a) implements Iterable<String> { public Iterator<String> iterator() { return a.iterator(); } }
        R implements java.lang.Iterable
      record R(Integer discount) {}
        R.discount: Jackson reads null into this Integer
      @Retention(RetentionPolicy.CLASS) @interface Nullable {} record R(@Nullable Integer discount) {}
        Nullable on R.discount is not visible at run time
      @Target(ElementType.TYPE_USE) @interface Nullable {} record R(List<@Nullable String> notes) {}
        Nullable on R.notes is not visible at run time
      @Retention(RetentionPolicy.RUNTIME) @Target({ElementType.FIELD, ElementType.METHOD}) @interface Nullable {} record R(@Nullable String note) { public String note() { return note; } }
        @Nullable on R.note is missing from its accessor
      record R(int a) { public record Peek(@JsonProperty(required = true) int a) {} }
        @JsonProperty(required = true) on Peek.a
      """
          .lines()
          .toList();

  static final List<Case> CASES =
      IntStream.range(0, LINES.size() / 2)
          .mapToObj(index -> new Case(LINES.get(2 * index), LINES.get(2 * index + 1).strip()))
          .toList();

  private static Compiled compiled;

  @BeforeAll
  static void compileCases(@TempDir Path directory) throws IOException {
    String declarations =
        CASES.stream()
            .map(each -> "interface Case%s { %s }".formatted(CASES.indexOf(each), each.source()))
            .collect(joining("\n"));
    compiled =
        new Compiled(
            directory, Map.of(TestProject.MODEL_FILE, TestProject.createSource(declarations)));
  }

  @AfterAll
  static void closeCases() throws IOException {
    compiled.close();
  }

  @ParameterizedTest
  @FieldSource("CASES")
  void buildStopsAndNamesDeclaration(Case testCase) throws Exception {
    Class<?> root = compiled.loadClass("app.Model$Case" + CASES.indexOf(testCase) + "$R");

    assertThatThrownBy(() -> RecordReader.read(root))
        .isInstanceOf(GenerationException.class)
        .hasMessageContaining(testCase.expectedError());
  }

  @Test
  void buildStopsWhenJacksonAnnotationIsNotOnClassPath(@TempDir Path directory) throws Exception {
    Map<Path, String> sources =
        Map.of(
            Path.of("Extra.java"),
            """
            package tools.jackson.extra;
            @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
            public @interface Extra {}
            """,
            TestProject.MODEL_FILE,
            TestProject.createSource("@tools.jackson.extra.Extra record R() {}"));
    try (var dependency = new Compiled(directory, sources)) {
      Files.delete(directory.resolve("classes/tools/jackson/extra/Extra.class"));

      assertThatThrownBy(() -> RecordReader.read(dependency.loadClass("app.Model$R")))
          .hasMessageContaining("@tools.jackson.extra.Extra on R cannot be checked");
    }
  }
}
