package tare.codecs.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.ClassName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tare.codecs.generator.schema.Construction;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Field.NullStyle;
import tare.codecs.generator.schema.FieldNames;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.runtime.Codec;
import tools.jackson.databind.json.JsonMapper;

/** Schemas that no record gave, written before their records exist, as for a stranger's JSON. */
class HandMadeSchemaTest {
  private static final List<String> DIRECT =
      List.of("JacksonDirect", "ProtobufDirect", "FlatBuffersDirect", "Bson");
  private static final JsonMapper JSON = new JsonMapper();

  @TempDir Path folder;

  private final FieldNames names = new FieldNames();
  private final Map<Path, String> sources = new HashMap<>();

  private Field field(int number, String key, Shape shape, NullStyle style) {
    return new Field(
        number, key, "f" + number, names.claim(key, shape), shape, shape.javaType(), style);
  }

  private Construction declare(String name, List<Field> fields) {
    declare(name, fields.stream().map(field -> field.javaType() + " " + field.javaName()));
    return Construction.flat(ClassName.get("own", name), fields);
  }

  private void declare(String name, Stream<String> components) {
    sources.put(
        Path.of("own", name + ".java"),
        "package own; public record %s(%s) {}"
            .formatted(name, components.collect(Collectors.joining(", "))));
  }

  private Compiled compile(List<Field> fields, Construction construction) throws IOException {
    Generator generator =
        new Generator(
            Schema.of(List.of(new Message("Own", fields, construction, null, false)), "Own", "Own"),
            "made");
    sources.putAll(generator.directSources());
    generator
        .stockSources()
        .forEach((path, source) -> {
          if (path.toString().matches(".*(MixIns?|JacksonCodec|JacksonBuilder)\\.java")) {
            sources.put(path, source);
          }
        });
    return new Compiled(folder, sources);
  }

  private static void assertAllCarry(Compiled compiled, String json) throws Exception {
    Codec<Object> jackson = compiled.codec("made.own.OwnJacksonCodec");
    Object value = jackson.decode(json.getBytes(UTF_8));
    assertThat(new String(jackson.encode(value), UTF_8)).isEqualTo(json);
    assertThat(new String(compiled.codec("made.own.OwnJacksonDirectCodec").encode(value), UTF_8))
        .isEqualTo(json);
    for (String kind : DIRECT) {
      Codec<Object> codec = compiled.codec("made.own.Own" + kind + "Codec");
      assertThat(codec.decode(codec.encode(value))).as(kind).isEqualTo(value);
    }
  }

  @Test
  void keysStayTextAndNullsKeepTheirStyle() throws Exception {
    List<String> keys =
        List.of(
            "net_kg",
            "netKg",
            "NetKg",
            "3pl",
            "x-ray",
            "class",
            "größe",
            "名前",
            "hashCode",
            "*/\"$L",
            "\\u000a",
            "a\nb",
            "",
            "a.b",
            "a%2Eb",
            "$set",
            "_id",
            "_class",
            "nul\0");
    List<Field> fields = new ArrayList<>();
    Map<String, Object> message = new LinkedHashMap<>();
    for (String key : keys) {
      fields.add(field(3 * fields.size() + 1, key, Shape.of(Scalar.INT), NullStyle.WRITTEN));
      message.put(key, fields.size());
    }
    fields.add(field(2, "left out", Shape.nullable(Scalar.STRING), NullStyle.LEFT_OUT));
    fields.add(field(3, "written", Shape.nullable(Scalar.STRING), NullStyle.WRITTEN));
    message.put("written", null);

    assertThat(fields)
        .extracting(Field::schemaName)
        .doesNotHaveDuplicates()
        .allMatch(name -> name.matches("[a-z][a-z0-9_]*"));
    try (Compiled compiled = compile(fields, declare("Own", fields))) {
      assertAllCarry(compiled, JSON.writeValueAsString(message));
    }
  }

  @Test
  void aThousandFieldsSpanSeveralRecordsAndNoMethodPassesTheJitsLimit() throws Exception {
    List<Shape> shapes =
        List.of(
            Shape.of(Scalar.STRING),
            Shape.nullable(Scalar.INT),
            Shape.nullable(Scalar.DOUBLE),
            Shape.of(new ValueType.ListOf(Shape.nullable(Scalar.LONG))));
    List<Field> fields = new ArrayList<>();
    Map<String, Object> message = new LinkedHashMap<>();
    for (int i = 0; i < 1000; i++) {
      // Each part has fields of one shape, so that the costliest shape fills a constructor.
      fields.add(field(i + 1, "key" + i, shapes.get(i / 250), NullStyle.WRITTEN));
      message.put(
          "key" + i,
          Arrays.asList("text " + i, i % 3 == 0 ? null : i, i + 0.5, Arrays.asList(i, null))
              .get(i / 250));
    }
    List<Construction.Argument> parts = new ArrayList<>();
    for (int part = 0; part < 4; part++) {
      parts.add(
          new Construction.Part(
              "part" + part, declare("Part" + part, fields.subList(250 * part, 250 * (part + 1)))));
    }
    declare("Own", IntStream.range(0, 4).mapToObj(part -> "Part" + part + " part" + part));

    try (Compiled compiled =
        compile(fields, new Construction(ClassName.get("own", "Own"), parts))) {
      assertAllCarry(compiled, JSON.writeValueAsString(message));
      assertThat(compiled.longestMethod()).isBetween(1000, 7999);
    }
  }
}
