package tare.codecs.own.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Choices;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.own.Payloads;
import tare.codecs.own.RandomJson;
import tare.codecs.own.input.Forms;
import tare.codecs.own.input.Notes;
import tare.codecs.own.input.PayloadException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class InferenceTest {
  private final Notes notes = new Notes();

  /**
   * The records as one line, such as {@code Root(int a, String? b)}. A tilde parts the messages.
   */
  private String infer(String messages) {
    return Inference.of(Payloads.of(List.of(messages.split("~", -1))), "root", notes)
        .ownMessages()
        .stream()
        .map(message ->
            message.fields().stream()
                .map(field -> spell(field.shape()) + " " + field.javaName())
                .collect(
                    Collectors.joining(
                        ", ", message.name() + (message.isChoice() ? "=(" : "("), ")")))
        .collect(Collectors.joining(" "));
  }

  private static String spell(Shape shape) {
    String type =
        shape.type() instanceof ValueType.Container container
            ? (container instanceof ValueType.ListOf ? "[%s]" : "{%s}")
                .formatted(spell(container.element()))
            : shape.type().javaType().toString().replaceAll(".*\\.", "");
    return type + (shape.nullable() ? "?" : "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"legs":[{"km":2},{"km":2.5,"via":{"hub":"x"}}]}         | Root([Leg] legs) Via(String hub) Leg(double km, Via? via)
          {"legs":[{"km":2.5,"via":{"hub":"x"}},{"km":2}]}         | Root([Leg] legs) Via(String hub) Leg(double km, Via? via)
          {"a":2147483648,"b":9007199254740993,"c":-2147483648}    | Root(long a, long b, int c)
          {"a":1.234567890123456789012345,"b":1e999,"c":1e-999}    | Root(BigDecimal a, BigDecimal b, BigDecimal c)
          {"a":[9007199254740993,0.5],"b":18446744073709551615}    | Root([BigDecimal] a, BigDecimal b)
          {"x":-65.613616999999977,"y":-116.048234015754176}       | Root(double x, double y)
          {"c":18446744073709551616,"d":10000000000000000000}      | Root(BigDecimal c, BigDecimal d)
          {"a":[1152921504606846976,0.5],"b":[9007199254740992,0.5]} | Root([BigDecimal] a, [double] b)
          {"a":18446744073709551616.0,"b":1e22,"c":6.02214076e23}  | Root(BigDecimal a, double b, double c)
          {"acl":{"default":"r","Ann.Lee@Example.com":"rw"}}       | Root({String} acl)
          {"a":100e2147483647,"b":1e-2147483647}                   | Root(BigDecimal a, BigDecimal b)
          {"x":1234567890123456.7}                                 | Root(BigDecimal x)
          {"id":1,"fee":0}~{"id":2}                                | Root(int id, int? fee)
          {"id":1,"a":[1],"b":[1]}~{"id":2,"b":[]}~{"id":3}        | Root(int id, [int] a, [int]? b)
          {"temps":[4,null,0]}                                     | Root([int?] temps)
          {"ring":[[[1.5,2],[3,4]]]}                               | Root([[[double]]] ring)
          {"ring":[]}~{"ring":[[],[[1]]]}~{"ring":[[]]}            | Root([[[int]]] ring)
          {"v":1}~{"v":"one"}                                      | Root(VChoice v) VChoice=(int? number, String? text)
          {"c":[[1.5]]}~{"c":[[[2.5]]]}                            | Root(CChoice c) CChoice=([[[double]]]? numberList3, [[double]]? numberList2)
          {"row":[1,"a"]}~{"row":["b"]}                            | Root([RowChoice] row) RowChoice=(int? number, String? text)
          {"any":[1,"a",true,{"b":1},[2]]}                         | Root([JsonText] any)
          [{"id":1}]                                               | Root=([RootType] items) RootType(int id)
          7                                                        | Root=(int number)
          {"net_kg":1,"netKg":2,"NetKg":3}                         | Root(int netKg, int netKgField, int netKgField2)
          {"3pl":true,"class":"b","":0,"größe":2,"名前":1}          | Root(boolean field3Pl, String classField, int field3, int grosse, int field5)
          {"list":{"a":1},"builder":{"b":1},"string":{"c":1}}      | Root(RootList list, RootBuilderType builderField, RootString string) RootList(int a) RootBuilderType(int b) RootString(int c)
          {"from":{"x":1,"y":null},"to":{"y":2.5,"x":3}}           | Root(From from, From to) From(int x, double? y)
          {"a":{"id":1},"b":{"id":"x"}}                            | Root(A a, B b) A(int id) B(String id)
          {"name":"a","children":[{"name":"b"}]}                   | Root(String name, [Root] children)
          {"v":1,"then":{"v":2,"then":{"v":3,"then":null}}}        | Root(int v, Root? then)
          {"id":1,"name":"a","owner":{"id":2,"name":"b"}}          | Root(int id, String name, Owner owner) Owner(int id, String name)
          {"bins":{"701":4,"702":9}}~{"bins":{"955":1}}            | Root({int} bins)
          {"days":{"2026-01-01":{"n":1},"2026-01-02":{"m":2}}}     | Root({Day} days) Day(int? n, int? m)
          {"s":{"ann":1,"bo":2}}~{"s":{"cy":3}}                    | Root({int} s)
          {"s":{"SKU-1001":1,"SKU-2":2}}                           | Root({int} s)
          {"labels":{"team":"a"}}                                  | Root({String} labels)
          {"tags":[{"k":"a","v":"b"}]}                             | Root([Tag] tags) Tag(String k, String v)
          {"rates":{"USD":1,"EUR":0.9,"GBP":0.8,"JPY":150}}        | Root({double} rates)
          {"id":"a","x":"b"}~{"id":"c","y":"d"}~{"id":"e","z":""}  | Root(String id, String? z, String? y, String? x)
          {"item":{"a":{"S":"x"},"b":{"L":[{"S":"y"}]}}}           | Root({Item} item) Item(String? s, [Item] l)
          {"km/h":1,"m/s":2}~{"km/h":3,"m/s":4}                    | Root(int kmH, int mS)
          {"text/html":1}~{"text/html":2}                          | Root=({int} entries)
          {"ID":1,"AGE":2,"ZIP":3,"PIN":4}~{"ID":2,"AGE":2,"ZIP":3,"PIN":4} | Root(int id, int age, int zip, int pin)
          {"USD":1,"EUR":2,"GBP":3,"JPY":4}~{"USD":2,"EUR":2,"GBP":3,"JPY":4} | Root=({int} entries)
          {"acl":{"owner":"x","ann@example.com":true}}             | Root({AclChoice} acl) AclChoice=(boolean? flag, String? text)
          {"name":"x","users@odata.count":2}                       | Root(String name, int usersOdataCount)
          {"users":{"-MicXZed_kYaZjegXXcj":{"age":1}}}             | Root({User} users) User(int age)
          {"statuses":[{"configMap":{"name":"a"}}]}                | Root([Status] statuses) ConfigMap(String name) Status(ConfigMap configMap)
          {"properties":{"a":{"type":"x"},"b":{"$ref":"y"}}}       | Root({Property} properties) Property(String? type, String? ref)
          {"properties":{"name":"a","type":"b"}}                   | Root(Properties properties) Properties(String name, String type)
          {"a":1,"b":1,"c":1,"d":1,"e":1,"f":1,"quoted":{"a":1,"b":1,"c":1,"d":1,"e":1,"f":1}} | Root(int a, int b, int c, int d, int e, int f, Root? quoted)
          {"type":"Op","x":{"type":"Op","y":{"type":"Op","x":null}}} | Root(String type, Root? y, Root? x)
          {"type":"express","via":{"type":"express","days":1}}     | Root(String type, Via via) Via(String type, int days)
          """)
  void theSchemaIsTheOneThatAnEngineerWouldWrite(String messages, String records) {
    assertThat(infer(messages)).isEqualTo(records);
  }

  @Property(seed = "1", tries = 1500, shrinking = ShrinkingMode.OFF)
  void anyMessagesFitTheirSchema(@ForAll Random random) {
    List<String> messages =
        Stream.generate(() -> "[" + new RandomJson(random).value(5) + "]")
            .limit(1 + random.nextInt(5))
            .toList();
    Schema schema = Inference.of(Payloads.of(messages), "root", new Notes());
    messages.forEach(json ->
        assertThat(fits(schema, Shape.of(schema.root().ref()), JsonMapper.shared().readTree(json)))
            .as("%s of %s", json, messages)
            .isTrue());
    assertThat(schema.ownMessages())
        .filteredOn(Message::isChoice)
        .as("%s", messages)
        .allMatch(choice -> Choices.canBeToldApart(Choices.formsOf(schema, choice).toList()));
  }

  @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF)
  void schemaIsIndependentOfLineOrder(@ForAll Random random) {
    List<String> messages =
        Stream.generate(() -> "{\"v\":" + new RandomJson(random).value(4) + "}")
            .limit(2 + random.nextInt(5))
            .toList();
    List<String> shuffled = new ArrayList<>(messages);
    Collections.shuffle(shuffled, random);
    assertThat(describeFields(shuffled)).isEqualTo(describeFields(messages));
  }

  private static List<String> describeFields(List<String> messages) {
    return Inference.of(Payloads.of(messages), "root", new Notes()).ownMessages().stream()
        .map(message -> message.name() + message.fields())
        .toList();
  }

  @Test
  void nullStyleFollowsTheMostFrequentMessages() {
    List<String> messages = new ArrayList<>(Collections.nCopies(3, "{\"id\":0}"));
    messages.addAll(List.of("{\"id\":1,\"fee\":null}", "{\"id\":2,\"fee\":null}"));
    assertThat(describeFields(messages)).singleElement().asString().contains("LEFT_OUT");
  }

  private static boolean fits(Schema schema, Shape shape, JsonNode value) {
    if (value.isNull() || value.isMissingNode()) {
      return shape.nullable()
          || (value.isMissingNode() && shape.type() instanceof ValueType.Container);
    } else if (shape.type() instanceof ValueType.Container container) {
      return (container instanceof ValueType.ListOf ? value.isArray() : value.isObject())
          && value.valueStream().allMatch(element -> fits(schema, container.element(), element));
    } else if (shape.type() instanceof ValueType.MessageRef ref) {
      Message message = schema.message(ref);
      return message.isChoice()
          ? message.fields().stream().anyMatch(member -> fits(schema, member.shape(), value))
          : value.isObject()
              && message.fields().stream()
                  .map(Field::jsonKey)
                  .toList()
                  .containsAll(value.propertyNames())
              && message.fields().stream()
                  .allMatch(field -> fits(schema, field.shape(), value.path(field.jsonKey())));
    }
    return shape.type() == Carried.JSON_TEXT
        || Choices.formOf(shape, ref -> false).equals(Forms.of(value));
  }

  @Test
  void anExponentBeyondEveryTypeIsRefused() {
    assertThatExceptionOfType(PayloadException.class)
        .isThrownBy(() -> infer("[1e9999999999]"))
        .withMessageContaining("line 1");
  }

  @Test
  void thousandsOfKeysAreAMapWhateverTheirValues() {
    String entries =
        IntStream.range(0, 3000)
            .mapToObj(i -> "\"key_%d\":%s".formatted(i, i % 2 == 0 ? "1" : "true"))
            .collect(Collectors.joining(","));
    assertThat(infer("{\"all\":{" + entries + "}}")).startsWith("Root({AllChoice} all)");
  }

  /** An object whose keys are two letters, from the given script's first on. */
  private static String object(char firstLetter, IntStream keys, IntFunction<String> value) {
    return keys.mapToObj(i ->
            "\"%c%c\":%s".formatted(firstLetter + i / 26, firstLetter + i % 26, value.apply(i)))
        .collect(Collectors.joining(",", "{", "}"));
  }

  @Test
  void wordsInAnotherScriptAreNames() {
    assertThat(infer(object('а', IntStream.range(0, 20), i -> "1")))
        .startsWith("Root(int field1, ");
  }

  @Test
  void keysThatSeldomRepeatAreDataEvenIfTheirValuesDiffer() {
    String messages =
        IntStream.range(0, 10)
            .mapToObj(line ->
                object(
                    'a', IntStream.range(4 * line, 4 * line + 4), i -> i % 2 == 0 ? "1" : "true"))
            .collect(Collectors.joining("~"));
    assertThat(infer(messages)).startsWith("Root=({RootChoice} entries)");
  }

  @Test
  void moreListsThanProtocCanHoldAreAMap() {
    assertThat(infer(object('a', IntStream.range(0, 433), i -> "[1.5]")))
        .startsWith("Root([double] aa, ");
    assertThat(infer(object('a', IntStream.range(0, 477), i -> "[1.5]")))
        .isEqualTo("Root=({[double]} entries)");
    assertThat(notes.byText().keySet()).singleElement().asString().contains("protoc's Java");
  }

  @Test
  void theNotesNameEachPlaceButNoMapKey() {
    infer(
        """
        {"never":null,"none":[],"blank":{},"byDay":{"2026-01-01":{"at":"2026-01-01T10:00:00Z"}},"n":"12",
         "id":"123e4567-e89b-12d3-a456-426614174000","states":["ON","ON","OFF","ON","ON","OFF","ON","ON"]}\
        """);
    assertThat(notes.byText().entrySet())
        .map(note -> note.getKey().replaceAll(",.*", "") + " " + note.getValue())
        .containsExactlyInAnyOrder(
            "No type was seen [never, none[], blank]",
            "These keys were taken for data [byDay]",
            "Strings that look like times (Instant) [byDay.*.at]",
            "Strings that look like numbers [n]",
            "Strings that look like UUIDs [id]",
            "Strings that look like enums [states[]]");
  }
}
