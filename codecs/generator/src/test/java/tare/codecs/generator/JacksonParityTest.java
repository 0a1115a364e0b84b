package tare.codecs.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.DecodingException;
import tare.codecs.runtime.EncodingException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** For everything that the generator accepts, a default mapper reads and writes the same JSON. */
class JacksonParityTest {
  private static final String MODEL =
      """
      @JsonInclude(JsonInclude.Include.NON_NULL)
      record Root(
          @Nullable Names names, @Nullable Inclusion inclusion, @Nullable Quoted quoted,
          @Nullable Outer outer, @Nullable Explicit explicit, @Nullable List<Tide> tides,
          @Nullable Integer discount, @Nullable List<Instant> times, @Nullable LocalDate day,
          @Nullable Separators separators, @Nullable BigDecimal price) {}
      record Separators(
          @JsonProperty("a\\u2028b") String text, @JsonProperty("\\u2029") Instant time,
          @JsonProperty("\\u2028\\u2028") Tide tide, @JsonProperty("m\\u2029") Map<String, String> map) {}
      record Names(
          String URL, boolean isActive, int getX, @JsonProperty("b") int a, @JsonProperty("a") int b,
          @JsonProperty int same) {}
      @JsonInclude(JsonInclude.Include.NON_EMPTY)
      record Inclusion(
          String text, @Nullable String note, @Nullable List<String> tags,
          @Nullable Map<String, @Nullable String> labels, int count, @Nullable Boolean flag,
          @Nullable BigDecimal amount, @Nullable Instant time, @Nullable Empty empty,
          @JsonInclude @Nullable String always,
          @JsonInclude(JsonInclude.Include.NON_ABSENT) @Nullable String present) {}
      record Empty() {}
      record Quoted(
          @JsonFormat(shape = JsonFormat.Shape.STRING) long id,
          @JsonFormat(shape = JsonFormat.Shape.STRING) BigDecimal fee,
          @JsonFormat(shape = JsonFormat.Shape.STRING) String text,
          @JsonFormat(shape = JsonFormat.Shape.STRING) Instant time,
          @JsonFormat(shape = JsonFormat.Shape.STRING) LocalDate day,
          @JsonFormat(shape = JsonFormat.Shape.STRING) UUID uuid,
          @JsonFormat(shape = JsonFormat.Shape.STRING) Tide tide) {}
      record Outer(int z, @JsonUnwrapped Inner inner, int a) {}
      record Inner(@JsonProperty("y") int first, @Nullable String b) {}
      interface Identified<T> {
        T id();
        @JsonIgnore default boolean isValid() { return true; }
      }
      record Explicit(@JsonProperty("key") String id, String name)
          implements Identified<String>, Comparable<Explicit>, java.io.Serializable {
        public Explicit(String id, String name) { this.id = id; this.name = name; }
        public Explicit() { this("unused", "unused"); }
        @JsonProperty("title") public String name() { return name; }
        @JsonIgnore public int getLength() { return name.length(); }
        public boolean isValid() { return false; }
        public String issuer() { return "not a getter"; }
        public static int getVersion() { return 1; }
        int getPackagePrivate() { return 1; }
        public int compareTo(Explicit other) { return 0; }
      }
      enum Tide {
        @JsonProperty("high") HIGH { public String toString() { return "High water"; } },
        LOW;
        public int getLevel() { return 1; }
      }
      """;

  private static final JsonMapper MAPPER = new JsonMapper();

  private static TestProject project;
  private static TestProject.Build build;
  private static Class<?> root;
  private static Codec<Object> codec;

  @BeforeAll
  static void buildModel(@TempDir Path directory) throws Exception {
    project = new TestProject(directory);
    build = project.build(MODEL);
    root = build.compiled().loadClass("app.Model$Root");
    codec = build.createCodec("Jackson");
  }

  @AfterAll
  static void closeProject() throws IOException {
    project.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'names':{'URL':'u','isActive':true,'getX':1,'a':2,'b':3,'same':4}}",
        "{'inclusion':{'text':'','count':0}}",
        "{'inclusion':{'text':'','note':'','tags':[],'labels':{},'count':0,'flag':false,'amount':0,"
            + "'time':'1970-01-01T00:00:00Z','empty':{},'always':'','present':''}}",
        "{'inclusion':{'text':'t','note':' ','tags':[''],'labels':{'a':null,'b':''},'count':1}}",
        "{'quoted':{'id':'7','fee':'1E+3','text':'t','time':'2031-03-04T10:00:00.100Z',"
            + "'day':'2031-03-04','uuid':'00000000-0000-0000-0000-000000000001','tide':'high'}}",
        "{'outer':{'z':1,'y':2,'b':null,'a':3}}",
        "{'explicit':{'key':'k','title':'t'}}",
        "{'tides':['high','LOW']}",
        "{'separators':{'a\u2028b':'t','\u2029':'1970-01-01T00:00:00Z','\u2028\u2028':'LOW','m\u2029':{}}}",
        "{'discount':null}",
        "{'discount':0}",
        "{'times':['9999-12-31T23:59:59Z','0001-01-01T00:00:00Z','+1000000000-12-31T23:59:59Z']}",
        "{'times':['2031-03-04T10:00:00+0000','2031-03-04T10:00:00.5+00',' 2031-03-04T10:00:00+02:00']}",
        "{'day':'+999999999-12-31'}"
      })
  void codecReadsAndWritesAsDefaultMapper(String singleQuotedJson) {
    byte[] json = toJson(singleQuotedJson);
    Object expected = MAPPER.readValue(json, root);

    assertThat(codec.decode(json)).isEqualTo(expected);
    assertThat(new String(codec.encode(expected), UTF_8))
        .isEqualTo(MAPPER.writeValueAsString(expected));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'times':['2031-03-04T10:00:00+0200']}",
        "{'times':['2031-03-04T10:00:00']}",
        "{'tides':['High water']}",
        "{'tides':['HIGH']}"
      })
  void codecRejectsAsDefaultMapper(String singleQuotedJson) {
    byte[] json = toJson(singleQuotedJson);

    assertThatThrownBy(() -> MAPPER.readValue(json, root)).isInstanceOf(JacksonException.class);
    assertThatThrownBy(() -> codec.decode(json)).isInstanceOf(DecodingException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'times':['1970-01-01T00:00:00Z','9999-12-31T23:59:59Z']} | Root.times[1]
          {'inclusion':{'time':'0001-01-01T00:00:00Z'}}             | Root.inclusion.time
          {'day':'+999999999-12-31'}                                | Root.day
          """)
  void binaryEncodersRejectOutOfRangeTimeWithItsPath(String singleQuotedJson, String expectedPath)
      throws Exception {
    Object value = codec.decode(toJson(singleQuotedJson));

    assertEncodingFails(TestProject.BINARY_FORMATS, value, expectedPath);
  }

  @Test
  void encodersRejectDecimalThatDecodersWouldReject() throws Exception {
    Object[] arguments = new Object[root.getRecordComponents().length];
    arguments[arguments.length - 1] = BigDecimal.TEN.pow(1000);
    Object value = root.getConstructors()[0].newInstance(arguments);

    assertEncodingFails(TestProject.ALL_FORMATS, value, "Root.price");
  }

  private static void assertEncodingFails(List<String> formats, Object value, String expectedPath)
      throws Exception {
    for (String format : formats) {
      Codec<Object> encoder = build.createCodec(format);
      assertThatThrownBy(() -> encoder.encode(value))
          .isInstanceOfSatisfying(
              EncodingException.class, error -> assertThat(error.path()).isEqualTo(expectedPath));
    }
  }

  private static byte[] toJson(String singleQuotedJson) {
    return singleQuotedJson.replace('\'', '"').getBytes(UTF_8);
  }
}
