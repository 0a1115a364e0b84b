package tare.service.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tare.codecs.catalog.Contender.Kind.DIRECT;

import com.google.common.primitives.Bytes;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tare.api.Resource;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.model.event.Event;
import tare.model.recipe.RecipeSamples;
import tare.service.TestService;
import tare.service.UnknownFields;

/** Each refusal names its cause, is the same under both settings, and stores nothing. */
@ParameterizedClass
@EnumSource(Contender.Kind.class)
class BadInputIT {
  private static final int LIMIT = 8 * 1024 * 1024;
  private static final String SOUP = "{\"name\":\"Soup\"}";

  private final TestService service;
  private long lastId;

  BadInputIT(Contender.Kind codecs) {
    service = TestService.shared(codecs);
  }

  private long saveSoup() {
    return TestService.idOf(service.postJson("/api/recipes", SOUP).expect(201).header("Location"));
  }

  @BeforeEach
  void markTheEnd() {
    lastId = saveSoup();
  }

  @AfterEach
  void nothingWasStoredOrLogged() {
    assertThat(saveSoup()).isEqualTo(lastId + 1);
    assertThat(service.process().output()).hasLineCount(1);
  }

  private void assertRefused(
      String collection, Format format, byte[] body, int status, String detail) {
    for (String route : List.of("", "/validate")) {
      TestService.Reply reply =
          service.post(
              "/api/" + collection + route, format, body, "Accept", "application/protobuf");
      assertThat(reply.problem(status)).contains(detail);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          recipes | {"name":"Soup","ingrediants":[]}                       | 400 | no key "ingrediants"
          recipes | {"name":"\\ud83d"}                                     | 400 | name: the text holds half
          recipes | {"name":"Soup","description":"x\\udeb2"}               | 400 | description: the text holds half
          recipes | {"name":"Soup","ingredients":[{"quantity":2.5}]}       | 400 | ingredients[0].quantity:
          recipes | {"name":"Soup","ingredients":[{"ingredient":{}}]}      | 400 | ingredients[0].unit: a value is required
          recipes | {"name":"Soup","ingredients":[null]}                   | 400 | ingredients[0]:
          recipes | {"name":"Soup"                                         | 400 | end-of-input
          recipes | {"name":"Soup"} {}                                     | 400 | malformed
          recipes | null                                                   | 400 | malformed
          recipes | ''                                                     | 400 | malformed
          recipes | {"name":" "}                                           | 422 | name: must not be blank
          events  | {"type":"login"}                                       | 422 | source: must not be blank
          reports | {}                                                     | 422 | docs: must hold
          wide    | {"level":"INFO","labels":{"k":"\\ud83d"}}               | 400 | labels["k"]: the text holds half
          """)
  void json(String collection, String body, int status, String detail) {
    assertRefused(collection, Format.JSON, body.getBytes(UTF_8), status, detail);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          PROTOBUF,    '',                     422, name: must not be blank
          PROTOBUF,    0affffffff07,           400, name:
          PROTOBUF,    0a02c328,               400, not valid UTF-8
          PROTOBUF,    0a01411a040a00180c,     400, ingredients[0].unit: Unit has no number 12
          PROTOBUF,    0a01414807,             400, no field number 9
          PROTOBUF,    0a01411a060a0220011801, 400, ingredients[0].ingredient: the model has no field number 4
          FLATBUFFERS, '',                     400, too few
          FLATBUFFERS, 7b2267617465223a3132337d, 400, out of bounds
          JSON,        7b226e616d65223a22e9227d, 400, UTF-8
          """)
  void bytes(Format format, String hex, int status, String detail) {
    assertRefused("recipes", format, HexFormat.of().parseHex(hex), status, detail);
  }

  @Test
  void flatBufferWithAnUnknownFieldIsRejectedByItsId() {
    byte[] body = UnknownFields.encodeRecipe(Format.FLATBUFFERS);
    assertRefused("recipes", Format.FLATBUFFERS, body, 400, "no field with id 8 (number 9)");
  }

  /** Each placeholder takes overlong forms of 2, 3 and 4 bytes, and code points past Unicode. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          recipes | {"name":"a%sb"}
          recipes | {"name":"\\n and a text that is longer than one block of sixty-four bytes, %s"}
          recipes | { "name" : "%s" }
          wide    | {"level":"INFO","labels":{"%s":"v"}}
          wide    | {"level":"INFO","labels":{"a key of more than twelve bytes %s":"v"}}
          wide    | {"level":"INFO","labels":{"\\t%s":"v"}}
          wide    | { "level" : "INFO", "totals" : { "%s" : 1 } }
          wide    | {"level":"INFO","tags":["%s"]}
          """)
  void invalidUtf8InJsonIsRejected(String collection, String template) {
    for (String hex : List.of("c0af", "c080", "e080af", "f08080af", "f4908080", "eda0bdedb2a9")) {
      String bytes = new String(HexFormat.of().parseHex(hex), ISO_8859_1);
      assertRefused(
          collection, Format.JSON, template.formatted(bytes).getBytes(ISO_8859_1), 400, "UTF-8");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"n\u00c1\u00a1me\":\"Soup\"}", "{\"name\u00c0\u00a2:\"Soup\"}"})
  void overlongSpellingOfAKnownKeyIsRejected(String latin1) {
    assertRefused("recipes", Format.JSON, latin1.getBytes(ISO_8859_1), 400, "UTF-8");
  }

  @Test
  void gzipBodyTruncatedInALaterMemberIsRejected() {
    byte[] name = Compression.GZIP.compress(new byte[] {0x0a, 1, 'A'});
    byte[] description = Compression.GZIP.compress(new byte[] {0x12, 1, 'B'});
    byte[] body = Bytes.concat(name, Arrays.copyOf(description, 5));
    assertThat(
            service
                .post("/api/recipes", Format.PROTOBUF, body, "Content-Encoding", "gzip")
                .problem(400))
        .contains("member 2 is truncated");
  }

  @Test
  void manyEmptyGzipMembersAreRead() {
    byte[][] members = new byte[100_000][];
    Arrays.fill(members, Compression.GZIP.compress(new byte[0]));
    members[members.length - 1] = Compression.GZIP.compress(SOUP.getBytes(UTF_8));
    service
        .post(
            "/api/recipes/validate", Format.JSON, Bytes.concat(members), "Content-Encoding", "gzip")
        .expect(204);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/api/recipes/1", "/api/recipes", "/schemas/recipe.proto", "/"})
  void excludedIdentityEncodingIsNeverSent(String path) {
    assertThat(service.get(path, "Accept-Encoding", "br, identity;q=0").problem(406))
        .contains("zstd, gzip, identity");
    assertThat(service.get(path, "Accept-Encoding", "gzip, *;q=0").header("Content-Encoding"))
        .isEqualTo("gzip");
  }

  @Test
  void aFlatBufferIsVerifiedBeforeItIsRead() {
    byte[] body =
        Resource.EVENTS
            .codec(Format.FLATBUFFERS, DIRECT)
            .encode(new Event("TYPE", "", "here", "", ""));
    // flatc's classes never look at the zero after a string.
    body[new String(body, StandardCharsets.ISO_8859_1).indexOf("TYPE") + 4] = 'x';
    assertRefused("events", Format.FLATBUFFERS, body, 400, "does not end with a zero byte");
  }

  @ParameterizedTest
  @EnumSource
  void damagedBodiesNeverGiveAServerError(Format format) {
    Random random = new Random(1);
    Set<Integer> statuses = new HashSet<>();
    for (int i = 0; i < 150; i++) {
      byte[] body = Resource.RECIPES.codec(format, DIRECT).encode(RecipeSamples.recipe(2, i));
      body[random.nextInt(body.length)] = (byte) random.nextInt(256);
      statuses.add(service.post("/api/recipes/validate", format, body).status());
    }
    assertThat(statuses).contains(204, 400).isSubsetOf(204, 400, 422);
  }

  @Test
  void everyFieldAtFaultIsNamed() {
    TestService.Reply reply =
        service.postJson(
            "/api/recipes",
            """
            {"ingredients":[{"ingredient":{"name":"Leek"},"quantity":1,"unit":"CUP"},
                            {"ingredient":{},"quantity":0,"unit":"CUP"}]}\
            """);
    reply.problem(422);
    assertThat(reply.json().get("faults").propertyNames())
        .containsExactly("name", "ingredients[1].ingredient.name", "ingredients[1].quantity");
  }

  @Test
  void aReportsValidationReadsOnlyWhatTheRulesNeed() {
    String report =
        """
        {"docs":[{"price":"unread","department":{"code":"D1"},"delivery":{"company":"%s",
          "address":{"code":"1","country":"NO","street":"Elm","apartment":"%s"}}}]}\
        """;
    service.postJson("/api/reports/validate?peek=true", report.formatted("Post", "2")).expect(204);
    assertThat(service.postJson("/api/reports", report.formatted("Post", "2")).problem(400))
        .contains("docs[0].price");
    assertThat(
            service
                .postJson("/api/reports/validate?peek=true", report.formatted("Post", ""))
                .problem(422))
        .isEqualTo("docs[0].delivery.address.apartment: must not be blank");
    assertThat(
            service
                .postJson("/api/reports/validate?peek=true", report.formatted("\\ud83d", "2"))
                .problem(400))
        .startsWith("docs[0].delivery.company: the text holds half");
  }

  @ParameterizedTest
  @EnumSource
  void anUnknownIdIsNotFoundInEveryFormat(Format format) {
    for (String id : List.of("999999999", "0", "-1", "01", "soup", "9".repeat(30))) {
      assertThat(service.get("/api/recipes/" + id, format).problem(404)).contains(id);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "limit=0, limit",
    "limit=-1, limit",
    "limit=abc, limit",
    "limit=1000000000, limit",
    "limit=, limit",
    "limit=1&limit=2, limit",
    "offset=-1, offset",
    "offset=1.5, offset",
    "offset=%ff, The query"
  })
  void badParameters(String query, String named) {
    assertThat(service.get("/api/recipes?" + query).problem(400)).startsWith(named);
  }

  @Test
  void unsupportedTypesAndEncodings() {
    var post = BodyPublishers.ofString(SOUP);
    String types = "application/json, application/protobuf, application/x-flatbuffers";
    assertThat(service.send(service.request("/api/recipes").POST(post)).problem(415))
        .contains(types);
    var form = service.request("/api/recipes", "Content-Type", "application/x-www-form-urlencoded");
    assertThat(service.send(form.POST(post)).problem(415)).contains("x-www-form-urlencoded", types);
    assertThat(service.get("/api/recipes/1", "Accept", "text/xml").problem(406)).contains(types);

    TestService.Reply brotli =
        service.post("/api/recipes", Format.JSON, new byte[1], "Content-Encoding", "br");
    assertThat(brotli.problem(415)).contains("\"br\"");
    assertThat(brotli.header("Accept-Encoding")).isEqualTo("zstd, gzip");
  }

  @Test
  void unknownRoutesAndMethods() {
    assertThat(service.get("/api/recipe", Format.PROTOBUF).problem(404)).contains("/api/recipes");
    TestService.Reply delete = service.send(service.request("/api/recipes/1").DELETE());
    delete.problem(405);
    assertThat(delete.header("Allow")).isEqualTo("GET, HEAD");
    assertThat(service.get("/api/recipes/a%2Fb").problem(400)).contains("Invalid URI");
  }

  @ParameterizedTest
  @EnumSource
  void badCompression(Compression compression) {
    byte[] whole = compression.compress(SOUP.getBytes(UTF_8));
    for (byte[] body : List.of(SOUP.getBytes(UTF_8), Arrays.copyOf(whole, whole.length - 2))) {
      assertThat(
              service
                  .post("/api/recipes", Format.JSON, body, "Content-Encoding", compression.label())
                  .problem(400))
          .contains("not valid " + compression.label());
    }
  }

  @Test
  void theLimitIsExactHoweverTheBodyComes() {
    for (int size : List.of(LIMIT, LIMIT + 1)) {
      byte[] body = (SOUP + " ".repeat(size - SOUP.length())).getBytes(UTF_8);
      var chunked =
          service
              .request("/api/recipes/validate", "Content-Type", "application/json")
              .POST(BodyPublishers.fromPublisher(BodyPublishers.ofByteArray(body)));
      List<TestService.Reply> replies = new ArrayList<>();
      replies.add(service.send(chunked));
      replies.add(service.post("/api/recipes/validate", Format.JSON, body));
      for (Compression compression : Compression.values()) {
        replies.add(
            service.post(
                "/api/recipes/validate",
                Format.JSON,
                compression.compress(body),
                "Content-Encoding",
                compression.label()));
      }
      for (TestService.Reply reply : replies) {
        if (size == LIMIT) {
          reply.expect(204);
        } else {
          assertThat(reply.problem(413)).contains(LIMIT + " bytes");
        }
      }
    }
  }

  @Test
  void aBodyFarPastTheLimitStillGetsItsAnswer() {
    service.post("/api/recipes", Format.PROTOBUF, new byte[5 * LIMIT]).problem(413);
  }
}
