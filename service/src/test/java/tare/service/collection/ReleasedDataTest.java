package tare.service.collection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tare.api.Resource.EVENTS;
import static tare.api.Resource.RECIPES;
import static tare.api.Resource.REPORTS;
import static tare.api.Resource.WIDE;

import com.mongodb.ConnectionString;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.bson.BsonBoolean;
import org.bson.BsonDocument;
import org.bson.BsonValue;
import org.bson.RawBsonDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tare.api.Resource;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.service.admission.Admission;
import tare.service.collection.PayloadCollectionResolver.Resolved;
import tare.service.convert.MessageConverter;
import tare.service.startup.StartRefusedException;
import tare.service.store.Documents;
import tare.service.store.Store;
import tare.service.store.TestStores;
import tare.testing.Mongod;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Opens what the service of commit 47a9b01 stored, and expects the pages that it returned. Its user
 * payload has an event's keys in another order, so {@code Event} stands for a later inference.
 */
class ReleasedDataTest {
  private static final Path FIXTURES = Path.of("src/test/resources/format-version-1");
  private static final String RELEASED_COLLECTION = "own_e7f655bd516230679224961fda994fca";
  private static final String NEW_SCHEMA = "own_" + "1".repeat(32);
  private static final String OTHER_SCHEMA = "own_" + "2".repeat(32);

  @TempDir Path directory;

  private Store openSqlite() throws IOException {
    Files.copy(FIXTURES.resolve("tare.db"), directory.resolve("tare.db"));
    return TestStores.openSqlite(directory);
  }

  @Test
  void sqliteFileOpensWhole() throws IOException {
    try (Store store = openSqlite()) {
      assertOpensWhole(store);
    }
  }

  @Test
  void mongoDocumentsOpenWhole() throws IOException {
    String uri = Mongod.shared().uriOfNewDatabase();
    try (MongoClient client = MongoClients.create(uri)) {
      var database = client.getDatabase(new ConnectionString(uri).getDatabase());
      BsonDocument.parse(Files.readString(FIXTURES.resolve("mongodb.json")))
          .forEach((collection, documents) ->
              database
                  .getCollection(collection, BsonDocument.class)
                  .insertMany(documents.asArray().stream().map(BsonValue::asDocument).toList()));
    }
    try (Store store = TestStores.openMongo(uri)) {
      assertOpensWhole(store);
    }
  }

  private static void assertOpensWhole(Store store) throws IOException {
    JsonNode expected =
        JsonMapper.shared().readTree(Files.readString(FIXTURES.resolve("pages.json")));
    for (Resource<?> resource : List.of(RECIPES, REPORTS, EVENTS, WIDE)) {
      assertThat(readPage(store, resource, new Resolved(resource.name(), false)))
          .isEqualTo(expected.get(resource.name()));
    }
    Resolved resolved = resolve(store, NEW_SCHEMA, EVENTS, null);
    assertThat(readPage(store, EVENTS, resolved)).isEqualTo(expected.get("own"));
    byte[] stored = store.read(resolved.collection(), 1, 1, 1, 1000).getFirst().document();
    assertThat(store.append(resolved.collection(), List.of(stored), "key")).containsExactly(3);
  }

  @Test
  void schemaThatWouldDropOrInventValuesGetsItsOwnCollection() throws IOException {
    try (Store store = openSqlite()) {
      assertThat(resolve(store, OTHER_SCHEMA, RECIPES, null).collection()).isEqualTo(OTHER_SCHEMA);
      assertThat(resolve(store, OTHER_SCHEMA, REPORTS, null).collection()).isEqualTo(OTHER_SCHEMA);
    }
  }

  @Test
  void bindingSurvivesADocumentThatNoLongerFits() throws IOException {
    try (Store store = openSqlite()) {
      assertThat(resolve(store, NEW_SCHEMA, EVENTS, null).collection())
          .isEqualTo(RELEASED_COLLECTION);
      byte[] recipe = store.read("recipes", 1, 1, 1, 1000).getFirst().document();
      store.append(RELEASED_COLLECTION, List.of(recipe), null);
      assertThat(resolve(store, NEW_SCHEMA, EVENTS, null))
          .isEqualTo(new Resolved(RELEASED_COLLECTION, true));
    }
  }

  @Test
  void earlierSchemaReportsAMessageWhoseFieldsItLacks() throws IOException {
    try (Store store = openSqlite()) {
      resolve(store, OTHER_SCHEMA, RECIPES, RELEASED_COLLECTION);
      byte[] recipe = store.read("recipes", 1, 1, 1, 1000).getFirst().document();
      store.append(RELEASED_COLLECTION, List.of(recipe), null);
      Resolved earlier = resolve(store, RELEASED_COLLECTION, EVENTS, null);
      assertThatThrownBy(() -> readPage(store, EVENTS, earlier))
          .hasMessageContainingAll("document 3 of " + RELEASED_COLLECTION, "another schema");
    }
  }

  @Test
  void laterSchemaReportsAFieldBeyondTheCheckedMessages() throws IOException {
    try (Store store = openSqlite()) {
      byte[] event = store.read(RELEASED_COLLECTION, 1, 1, 1, 1000).getFirst().document();
      store.append(RELEASED_COLLECTION, Collections.nCopies(1000, event), null);
      BsonDocument extended = new BsonDocument("rareField", BsonBoolean.TRUE);
      extended.putAll(new RawBsonDocument(event));
      long id = store.append(RELEASED_COLLECTION, List.of(Documents.of(extended)), null)[0];

      Resolved later = resolve(store, NEW_SCHEMA, EVENTS, null);

      assertThat(later.collection()).isEqualTo(RELEASED_COLLECTION);
      assertThat(readPage(store, EVENTS, later).get("items")).hasSize(20);
      assertThatThrownBy(() -> readPage(store, EVENTS, later, id - 1))
          .hasMessageContainingAll("document " + id, "another schema");
    }
  }

  @Test
  void selectedCollectionOfAnotherPayloadIsNotReadAsDefaults() throws IOException {
    try (Store store = openSqlite()) {
      Resolved selected = resolve(store, OTHER_SCHEMA, RECIPES, RELEASED_COLLECTION);
      assertThatThrownBy(() -> readPage(store, RECIPES, selected))
          .hasMessageContainingAll("document 1 of " + RELEASED_COLLECTION, "another schema");
    }
  }

  @Test
  void settingMustNameAStoredCollection() throws IOException {
    try (Store store = openSqlite()) {
      assertThatThrownBy(() -> resolve(store, NEW_SCHEMA, EVENTS, "own_typo"))
          .isInstanceOf(StartRefusedException.class)
          .hasMessageContainingAll("--tare.own-collection=own_typo", RELEASED_COLLECTION);
    }
  }

  private static Resolved resolve(Store store, String schema, Resource<?> model, String requested) {
    return new PayloadCollectionResolver(store, schema, createDecoder(model)).resolve(requested);
  }

  private static <T> StoredMessageDecoder<T> createDecoder(Resource<T> model) {
    return new StoredMessageDecoder<>(model.family().type(), model.family().bson());
  }

  private static <T> JsonNode readPage(Store store, Resource<T> model, Resolved stored) {
    return readPage(store, model, stored, 0);
  }

  private static <T> JsonNode readPage(
      Store store, Resource<T> model, Resolved stored, long offset) {
    var converter = new MessageConverter<>(model, Contender.Kind.DIRECT);
    var finder = new Finder<>(model, stored, createDecoder(model), converter, store);
    try (Admission.Lease lease = new Admission(1 << 30, 1, Duration.ofMinutes(1)).lease()) {
      byte[] page =
          finder.page(new Window(offset, 20), Format.JSON, UnaryOperator.identity(), lease);
      return JsonMapper.shared().readTree(new String(page, UTF_8));
    }
  }
}
