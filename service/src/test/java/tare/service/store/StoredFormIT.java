package tare.service.store;

import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Updates.set;
import static org.assertj.core.api.Assertions.assertThat;
import static tare.api.Resource.RECIPES;
import static tare.api.Resource.WIDE;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.bson.BsonDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tare.api.Resource;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Workload;
import tare.model.wide.Wide;
import tare.service.TestService;
import tare.testing.Mongod;

/** What the real jar stores does not depend on the format, the codecs or the database. */
class StoredFormIT {
  private static final Wide AWKWARD =
      wide(
          """
          "id": 9007199254740993, "title": "$title", "amount": -0.0,
          "labels": {"a.b": "1", "$set": "2", "_id": "3", "": "4", "_class": "5", "a\\u0000": "6"},
          "totals": {"id": -9223372036854775808, "$inc": 9223372036854775807}\
          """);

  /** 1.5 MB as protobuf, where a flag is one byte, and 14 MB as BSON. */
  private static final int FLAGS_THAT_FIT = 1_500_000;

  private static final int FLAGS_OVER_16_MIB = 2_000_000;

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void whatOneKindOfCodecSavesTheOtherReads(Backend backend) throws Exception {
    String store = backend.newStore(folder);
    List<Consumer<TestService>> checks = new ArrayList<>();
    for (String codecs : List.of("direct", "stock", "direct")) {
      try (TestService service = TestService.start(store, "--tare.codecs=" + codecs)) {
        for (Format format : Format.values()) {
          checks.add(save(service, WIDE, format, AWKWARD));
          for (String workload : List.of("recipe-50", "report", "event", "wide-map-128")) {
            checks.add(saveSample(service, Catalog.workload(workload), format));
          }
        }
        checks.forEach(check -> check.accept(service));
      }
    }
  }

  @Test
  void mongoDbHoldsOrdinaryDocumentsUpToItsOwnLimit() throws Exception {
    Mongod mongod = Mongod.shared();
    String uri = mongod.uriOfNewDatabase();
    try (TestService service = TestService.start(Backend.mongo(uri));
        MongoClient person = MongoClients.create(uri)) {
      String recipe =
          """
          {"name": "Bread", "description": "", "ingredients": [
            {"ingredient": {"name": "%s", "description": ""}, "quantity": 500, "unit": "GRAM"}]}\
          """;
      service.postJson(RECIPES.path(), recipe.formatted("spelt")).expect(201);
      service.postJson(RECIPES.path(), recipe.formatted("rye")).expect(201);

      var database = person.getDatabase(MongoUri.parse(uri).database());
      var recipes = database.getCollection("recipes", BsonDocument.class);
      assertThat(recipes.find(eq("message.ingredients.ingredient.name", "rye")))
          .containsExactly(
              BsonDocument.parse(
                  "{_id: {$numberLong: '2'}, formatVersion: 1, message: %s}"
                      .formatted(recipe.formatted("rye"))));

      database.runCommand(BsonDocument.parse("{profile: 2}"));
      service.get(RECIPES.path()).expect(200);
      database.runCommand(BsonDocument.parse("{profile: 0}"));
      assertThat(database.getCollection("system.profile").countDocuments(eq("op", "query")))
          .as("the queries for a page of small messages")
          .isOne();

      recipes.updateOne(eq("_id", 1), set("message.name", "Loaf"));
      assertThat(service.load(RECIPES, Format.JSON, "/api/recipes/1").name()).isEqualTo("Loaf");
      recipes.updateOne(eq("_id", 1), set("message.name", 7));
      assertThat(service.get("/api/recipes/1").problem(500)).contains("1 of recipes", "name");

      assertThat(postFlags(service, FLAGS_OVER_16_MIB).problem(413))
          .contains("store's limit of " + MongoEnvelope.MAX_MESSAGE_BYTES);
      String path = postFlags(service, FLAGS_THAT_FIT).expect(201).header("Location");
      assertThat(path).as("the refused message took no id").isEqualTo("/api/wide/1");
      assertThat(service.load(WIDE, Format.PROTOBUF, path).flags()).hasSize(FLAGS_THAT_FIT);

      service.save(WIDE, Format.JSON, AWKWARD);
      assertThat(
              database
                  .getCollection("wide")
                  .countDocuments(eq("message.labels", BsonDocument.parse("{k: 'a.b', v: '1'}"))))
          .isOne();
    }
  }

  private static TestService.Reply postFlags(TestService service, int count) {
    Wide flags = wide("\"flags\": [" + "true,".repeat(count - 1) + "true]");
    byte[] body = WIDE.codec(Format.PROTOBUF, Contender.Kind.DIRECT).encode(flags);
    return service.post(WIDE.path(), Format.PROTOBUF, body);
  }

  private static <T> Consumer<TestService> saveSample(
      TestService service, Workload<T> workload, Format format) {
    return save(service, Resource.of(workload), format, workload.samples().get(0));
  }

  /** Returns a check that a service gives the message back, in every format. */
  private static <T> Consumer<TestService> save(
      TestService service, Resource<T> resource, Format format, T message) {
    String path = service.save(resource, format, message);
    return reader -> {
      for (Format readAs : Format.values()) {
        assertThat(reader.load(resource, readAs, path))
            .as("%s, saved as %s and read as %s", path, format, readAs)
            .usingRecursiveComparison()
            .isEqualTo(message);
      }
    };
  }

  private static Wide wide(String fields) {
    String json = "{\"level\": \"TRACE\", " + fields + "}";
    return WIDE.codec(Format.JSON, Contender.Kind.STOCK)
        .decode(json.getBytes(StandardCharsets.UTF_8));
  }
}
