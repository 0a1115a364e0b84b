package tare.service.store;

import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Updates.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tare.service.store.Documents.all;
import static tare.service.store.Documents.named;
import static tare.service.store.Documents.save;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.model.IndexOptions;
import com.mongodb.client.model.Indexes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.SkipExecutionHook;
import org.bson.BsonDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.TestAbortedException;
import tare.testing.Mongod;
import tare.testing.Program;

@AddLifecycleHook(MongoStoreTest.SkipWithoutMongod.class)
class MongoStoreTest extends StoreContract {
  /** jqwik takes a failed assumption for an error. */
  static final class SkipWithoutMongod implements SkipExecutionHook {
    @Override
    public SkipResult shouldBeSkipped(LifecycleContext context) {
      try {
        Program.require("mongod");
        return SkipResult.doNotSkip();
      } catch (TestAbortedException absent) {
        return SkipResult.skip(absent.getMessage());
      }
    }
  }

  private MongoUri uri;
  private MongoClient person;

  @Override
  void createLocation() throws IOException {
    uri = MongoUri.parse(Mongod.shared().uriOfNewDatabase());
    person = MongoClients.create(Mongod.shared().uri());
  }

  @Override
  void removeLocation() {
    person.close();
  }

  @Override
  Store open() {
    return new DatabaseStore(MongoDatabase.open(uri));
  }

  @Override
  void deleteRecipe(long id) {
    recipes().deleteOne(eq("_id", id));
  }

  @Override
  void requireUniqueRecipes() {
    recipes().createIndex(Indexes.ascending("message.name"), new IndexOptions().unique(true));
  }

  @Override
  void forbidBadRecipes() {
    command("{create: 'recipes', validator: {'message.name': {$ne: 'bad'}}}");
  }

  @Test
  void formatVersionOneIsReadAndWritten() {
    String form = "{_id: {$numberLong: '%d'}, formatVersion: 1, message: {name: '%s'}}";
    recipes().insertOne(BsonDocument.parse(form.formatted(1, "a")));
    save(store, "b");
    assertThat(all(store)).map(Documents::nameOf).containsExactly("a", "b");
    assertThat(recipes().find(eq("message.name", "b")))
        .containsExactly(BsonDocument.parse(form.formatted(2, "b")));
  }

  @Test
  void theLargestMessageFillsMongoDbsLimit() {
    List<byte[]> largest = List.of(Documents.ofSize(store.maxDocumentBytes()));
    Append append = new Append("recipes", largest, null, () -> {});
    assertThat(MongoEnvelope.wrap(1, append, 0, null).getByteBuffer().remaining())
        .isEqualTo(16 << 20);
    assertThatThrownBy(() -> store.append("recipes", largest, "key"))
        .isInstanceOf(RejectedWriteException.class)
        .hasMessageContaining("over MongoDB's 16 MiB");
  }

  @Test
  void newestIdOfReleasedDataIsNotReusedAfterDelete() {
    recipes().insertOne(BsonDocument.parse("{_id: 7, formatVersion: 1, message: {}}"));
    store.openCollection("recipes");
    deleteRecipe(7);
    assertThat(save(store, "a")).isEqualTo(8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "?w=majority"})
  void eachLoneSaveWaitsForASyncOfTheJournal(String options) throws IOException {
    MongoUri other = MongoUri.parse(Mongod.shared().uriOfNewDatabase() + options);
    try (Store journalled = new DatabaseStore(MongoDatabase.open(other))) {
      long before = journalSyncs();
      for (int i = 0; i < 500; i++) {
        save(journalled, "a");
      }
      assertThat(journalSyncs() - before).isGreaterThanOrEqualTo(500);
    }
  }

  @Test
  void twoServicesShareOneSequence() {
    try (Store second = open()) {
      saveConcurrentlyThrough(store, second);
    }
  }

  @Test
  void otherProgramsDocumentsAreIgnoredAndKept() {
    List<BsonDocument> foreign =
        List.of(BsonDocument.parse("{message: 'x'}"), BsonDocument.parse("{_id: '1'}"));
    recipes().insertMany(foreign);
    assertThat(save(store, "a")).isEqualTo(1);
    assertThat(all(store)).map(Documents::nameOf).containsExactly("a");
    assertThat(recipes().find()).hasSize(3).containsAll(foreign);
  }

  @Test
  void anEditedDocumentHasItsNewSize() {
    save(store, "a");
    String longer = "b".repeat(1000);
    recipes().updateOne(eq("_id", 1), set("message.name", longer));
    int size = named(longer).length;
    assertThat(store.read("recipes", 1, 1, 1, 100)).containsExactly(new Stored(1, size, null));
    assertThat(store.read("recipes", 1, 9, 9, size)).map(Documents::nameOf).containsExactly(longer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {_id: 1, formatVersion: 2, message: {}} | Document 1 of recipes has stored format version 2
          {_id: 1, name: 'x'}                     | Document 1 of recipes has no formatVersion
          {_id: 1.0, formatVersion: 1, message: 5} | Document 1 of recipes holds no message
          """)
  void aNumberedDocumentThatWeCannotReadIsNamed(String document, String message) {
    recipes().insertOne(BsonDocument.parse(document));
    assertThatThrownBy(() -> all(store))
        .isInstanceOf(StoreUnavailableException.class)
        .hasMessageStartingWith(message);
    assertThat(save(store, "a")).isEqualTo(2);
  }

  @Test
  void aUsersUniqueIndexIsNotTakenForARace() {
    requireUniqueRecipes();
    save(store, "secret index: _id_ dup key");
    assertThatThrownBy(() -> save(store, "secret index: _id_ dup key"))
        .hasMessage("A unique index in MongoDB rejects the message as a duplicate.")
        .hasNoCause();
    assertThat(save(store, "other")).isEqualTo(2);
  }

  @Test
  void aDocumentThatIsTooDeepOrNotBsonIsRefused() {
    byte[] deep = Documents.of(BsonDocument.parse("{a:".repeat(250) + "1" + "}".repeat(250)));
    for (byte[] bad : List.of(deep, new byte[] {1, 2, 3})) {
      assertThatThrownBy(() -> store.append("recipes", List.of(bad), null))
          .isInstanceOf(RejectedWriteException.class)
          .hasMessageContaining("he message");
    }
    assertThat(save(store, "a")).isEqualTo(1);
  }

  @Test
  void aSaveAndAPageExamineAsMuchAtAnySize() {
    List<Long> atFifty = examinedAfterAdding(50);
    assertThat(atFifty).isNotEmpty().allMatch(examined -> examined <= 2 * 21);
    assertThat(examinedAfterAdding(5000)).isEqualTo(atFifty);
  }

  /** Keys and documents, by MongoDB's profiler, for each command of a new store's first work. */
  private List<Long> examinedAfterAdding(int count) {
    store.append("recipes", Collections.nCopies(count, named("a")), null);
    try (Store fresh = open()) {
      command("{profile: 2}");
      long id = save(fresh, "b");
      fresh.read("recipes", 1, Long.MAX_VALUE, 20, 100);
      fresh.read("recipes", id - 19, Long.MAX_VALUE, 20, 100);
      fresh.read("recipes", id, id, 1, 100);
      command("{profile: 0}");
    }
    MongoCollection<BsonDocument> profile = collection("system.profile");
    List<Long> examined =
        profile
            .find(BsonDocument.parse("{op: 'query', 'command.find': 'recipes'}"))
            .map(query ->
                query.getNumber("keysExamined").longValue()
                    + query.getNumber("docsExamined").longValue())
            .into(new ArrayList<>());
    profile.drop();
    return examined;
  }

  private long journalSyncs() {
    BsonDocument log = command("{serverStatus: 1}").getDocument("wiredTiger").getDocument("log");
    return log.getNumber("log sync operations").longValue();
  }

  private BsonDocument command(String json) {
    return person
        .getDatabase(uri.database())
        .runCommand(BsonDocument.parse(json), BsonDocument.class);
  }

  private MongoCollection<BsonDocument> recipes() {
    return collection("recipes");
  }

  private MongoCollection<BsonDocument> collection(String name) {
    return person.getDatabase(uri.database()).getCollection(name, BsonDocument.class);
  }
}
