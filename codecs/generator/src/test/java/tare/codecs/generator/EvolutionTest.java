package tare.codecs.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tare.codecs.runtime.Codec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Every version of a randomly edited model reads the bytes of every earlier and later version. */
class EvolutionTest {
  private static final int VERSION_COUNT = 4;
  private static final JsonMapper MAPPER = new JsonMapper();

  /** A component's type, with its JSON value for a given id and its JSON value when absent. */
  private record Type(String declaration, Function<Integer, String> present, String absent) {}

  private static final List<Type> TYPES =
      List.of(
          new Type("String", id -> "\"s" + id + "\"", "\"\""),
          new Type("long", String::valueOf, "0"),
          new Type("@Nullable Integer", String::valueOf, "null"),
          new Type("List<Double>", id -> "[" + id + ".5]", "[]"),
          new Type("Map<String, String>", id -> "{\"k\":\"v" + id + "\"}", "{}"),
          new Type("@Nullable LocalDate", id -> "\"" + (2000 + id) + "-01-01\"", "null"));

  private record Component(int id, Type type) {}

  /** Each member has a value of its own, so that one read in place of another is detected. */
  private record Version(List<Component> root, List<Component> child, List<Integer> constants) {
    String formatSource() {
      return """
      record Root(%s List<State> states, Child child) {}
      record Child(%s int id) {}
      enum State { %s @JsonEnumDefaultValue UNKNOWN }
      """
          .formatted(
              formatComponents(root),
              formatComponents(child),
              joinAll(constants, id -> "C" + id + ", "));
    }

    private static String formatComponents(List<Component> components) {
      return joinAll(components, each -> each.type().declaration() + " f" + each.id() + ", ");
    }

    /** Returns the JSON of the value that this version must read from {@code writer}'s bytes. */
    String formatExpectedJson(Version writer) {
      return "{%s\"states\":[%s\"UNKNOWN\"],\"child\":{%s\"id\":1}}"
          .formatted(
              formatValues(root, writer.root),
              joinAll(
                  writer.constants,
                  id -> constants.contains(id) ? "\"C" + id + "\"," : "\"UNKNOWN\","),
              formatValues(child, writer.child));
    }

    private static String formatValues(List<Component> read, List<Component> written) {
      return joinAll(
          read,
          each ->
              "\"f%s\":%s,"
                  .formatted(
                      each.id(),
                      written.contains(each)
                          ? each.type().present().apply(each.id())
                          : each.type().absent()));
    }

    private static <T> String joinAll(List<T> elements, Function<T, String> format) {
      return elements.stream().map(format).collect(joining());
    }
  }

  private int lastId;

  @Property(tries = 4, seed = "20270108", shrinking = ShrinkingMode.OFF)
  void oldAndNewCodecsReadEachOthersBytes(@ForAll long seed) throws Exception {
    var random = new Random(seed);
    Supplier<Component> createComponent =
        () -> new Component(++lastId, TYPES.get(random.nextInt(TYPES.size())));
    Path directory = Files.createTempDirectory(Path.of("target"), "evolution");
    try (var project = new TestProject(directory)) {
      Map<Version, TestProject.Build> builds = new HashMap<>();
      var version = new Version(List.of(), List.of(), List.of());
      for (int index = 0; index < VERSION_COUNT; index++) {
        version =
            new Version(
                editRandomly(version.root(), createComponent, random),
                editRandomly(version.child(), createComponent, random),
                editRandomly(version.constants(), () -> ++lastId, random));
        builds.put(version, project.build(version.formatSource()));
      }
      for (Version writer : builds.keySet()) {
        assertAllVersionsRead(writer, builds);
      }
    }
  }

  /** Either inserts or removes, since both in one build may be a rename, and then reorders. */
  private static <T> List<T> editRandomly(
      List<T> members, Supplier<T> createMember, Random random) {
    List<T> edited = new ArrayList<>(members);
    if (members.size() > 2 && random.nextBoolean()) {
      Collections.shuffle(edited, random);
      edited.subList(0, 1 + random.nextInt(2)).clear();
    } else {
      for (int count = 2 + random.nextInt(3); count > 0; count--) {
        edited.add(createMember.get());
      }
    }
    Collections.shuffle(edited, random);
    return edited;
  }

  private static void assertAllVersionsRead(Version writer, Map<Version, TestProject.Build> builds)
      throws ReflectiveOperationException {
    TestProject.Build writerBuild = builds.get(writer);
    Object value =
        MAPPER.readValue(
            writer.formatExpectedJson(writer), writerBuild.compiled().loadClass("app.Model$Root"));
    for (String format : TestProject.BINARY_FORMATS) {
      byte[] bytes = writerBuild.createCodec(format).encode(value);
      for (var reader : builds.entrySet()) {
        Object decoded = reader.getValue().createCodec(format).decode(bytes);
        JsonNode expected = MAPPER.readTree(reader.getKey().formatExpectedJson(writer));
        assertThat(MAPPER.readTree(MAPPER.writeValueAsString(decoded)))
            .as("%s, from\n%sto\n%s", format, writer.formatSource(), reader.getKey().formatSource())
            .isEqualTo(expected);
      }
    }
  }

  @Test
  void stockAndDirectJsonCodecsReadUnknownConstantAsDefault(@TempDir Path directory)
      throws IOException, ReflectiveOperationException {
    String model = "record Root(State state) {} enum State { PAID, @JsonEnumDefaultValue UNKNOWN }";
    try (var project = new TestProject(directory)) {
      Generator generator = project.generate(model);
      Map<Path, String> sources = new HashMap<>(generator.stockSources());
      sources
          .keySet()
          .removeIf(file -> !file.toString().matches(".*(MixIns?|JacksonCodec)\\.java"));
      sources.putAll(generator.directSources());
      sources.put(TestProject.MODEL_FILE, TestProject.createSource(model));
      Compiled compiled = project.compile(sources);

      for (String kind : List.of("Jackson", "JacksonDirect")) {
        Codec<Object> codec = compiled.codec("app.codecs.root.Root" + kind + "Codec");
        assertThat(codec.decode("{\"state\":\"REFUNDED\"}".getBytes(UTF_8)))
            .hasToString("Root[state=UNKNOWN]");
      }
    }
  }
}
