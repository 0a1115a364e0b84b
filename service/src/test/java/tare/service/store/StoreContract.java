package tare.service.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static tare.service.store.Documents.all;
import static tare.service.store.Documents.named;
import static tare.service.store.Documents.save;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.bson.BsonDocument;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tare.service.store.RejectedWriteException.Reason;

/** What every store must do. */
abstract class StoreContract {
  private final AtomicInteger tries = new AtomicInteger();
  Store store;

  abstract void createLocation() throws Exception;

  abstract void removeLocation() throws Exception;

  /** Opens the same data each time. */
  abstract Store open() throws Exception;

  /** As a person would, behind the store's back. */
  abstract void deleteRecipe(long id) throws Exception;

  /** Has the database itself refuse any recipe that equals {@code named("bad")}. */
  abstract void forbidBadRecipes() throws Exception;

  abstract void requireUniqueRecipes() throws Exception;

  @BeforeEach
  @BeforeProperty
  void openEmptyStore() throws Exception {
    createLocation();
    store = open();
  }

  @AfterEach
  @AfterProperty
  void closeStore() throws Exception {
    if (store != null) {
      store.close();
      removeLocation();
    }
  }

  @Test
  void eachCollectionCountsFromOne() {
    assertThat(all(store)).isEmpty();
    assertThat(store.append("recipes", List.of(named("a"), named("b")), null))
        .containsExactly(1, 2);
    assertThat(store.append("events", List.of(named("c")), null)).containsExactly(1);
    assertThat(store.append("recipes", List.of(), null)).isEmpty();
    assertThat(save(store, "d")).isEqualTo(3);
    assertThat(all(store)).map(Documents::nameOf).containsExactly("a", "b", "d");
  }

  @Test
  void anyDocumentComesBackByteForByte() {
    List<byte[]> documents =
        List.of(
            Documents.of(new BsonDocument()),
            Documents.of(
                BsonDocument.parse(
                    """
                    {id: 'x', _class: 'y', _id: [7], formatVersion: 9, message: '$message',
                     big: {$numberLong: '9007199254740993'}, zero: -0.0, nan: NaN,
                     pairs: [{key: 'a.b', value: '$set'}, {key: '', value: 'a\\u0000é'}]}\
                    """)));
    store.append("recipes", documents, null);
    assertThat(all(store)).map(Stored::document).containsExactlyElementsOf(documents);
    assertThat(store.read("recipes", 2, 2, 1, 1000).get(0).document()).isEqualTo(documents.get(1));
  }

  @Test
  void theDeepestMessageFits() {
    // A map is one level of a message's 64 and two in BSON.
    byte[] deep =
        Documents.of(BsonDocument.parse("{m:" + "[{v:".repeat(63) + "1" + "}]".repeat(63) + "}"));
    store.append("recipes", List.of(deep), null);
    assertThat(all(store)).map(Stored::document).containsExactly(deep);
  }

  @Test
  void theLargestDocumentFitsAndALargerOneStoresNothing() {
    int limit = store.maxDocumentBytes();
    List<byte[]> tooLarge = List.of(named("a"), Documents.ofSize(limit + 1));
    assertThatThrownBy(() -> store.append("recipes", tooLarge, null))
        .isInstanceOf(IllegalArgumentException.class);
    byte[] largest = Documents.ofSize(limit);
    assertThat(store.append("recipes", List.of(largest), null)).containsExactly(1);
    assertThat(store.read("recipes", 1, 2, 2, limit).get(0).document()).isEqualTo(largest);
    assertThat(store.read("recipes", 1, 1, 1, limit - 1))
        .containsExactly(new Stored(1, limit, null));
  }

  @Test
  void anAppendMayBeLongerThanABatch() {
    int count = 2 * GroupCommit.BATCH_DOCUMENTS + 1;
    assertThat(store.append("recipes", Collections.nCopies(count, named("a")), null))
        .isEqualTo(LongStream.rangeClosed(1, count).toArray());
    assertThat(all(store)).hasSize(count);
  }

  @Test
  void dataOutlivesTheStore() throws Exception {
    save(store, "before");
    store.close();
    assertThatThrownBy(() -> save(store, "closed")).isInstanceOf(StoreUnavailableException.class);
    assertThatThrownBy(store::checkHealth).isInstanceOf(StoreUnavailableException.class);
    store = open();
    store.checkHealth();
    assertThat(save(store, "after")).isEqualTo(2);
    assertThat(all(store)).map(Documents::nameOf).containsExactly("before", "after");
  }

  @Test
  void deletedDocumentsLeaveGaps() throws Exception {
    store.append("recipes", List.of(named("a"), named("b"), named("c"), named("d")), null);
    deleteRecipe(2);
    deleteRecipe(4);
    assertThat(save(store, "e")).isEqualTo(5);
    assertThat(store.read("recipes", 2, 2, 1, 100)).isEmpty();
    assertThat(store.read("recipes", 2, Long.MAX_VALUE, 2, 100))
        .extracting(Stored::id, Documents::nameOf)
        .containsExactly(tuple(3L, "c"), tuple(5L, "e"));
  }

  @Test
  void newestIdIsNotReusedAfterDeleteAndRestart() throws Exception {
    save(store, "a");
    save(store, "b");
    store.close();
    deleteRecipe(2);
    deleteRecipe(1);
    store = open();
    assertThat(save(store, "c")).isEqualTo(3);
  }

  @Test
  void idempotencyKeyStoresOnceUnderConcurrencyAndAfterRestart() throws Exception {
    List<byte[]> documents = List.of(named("a"), named("b"));
    assertThat(Callers.results(Callers.start(8, _ -> store.append("recipes", documents, "$key"))))
        .allSatisfy(ids -> assertThat(ids).containsExactly(1, 2));
    store.close();
    store = open();
    assertThat(store.append("recipes", documents, "$key")).containsExactly(1, 2);
    assertRejected(documents.reversed(), "$key", Reason.IDEMPOTENCY_KEY_REUSED, -1);
    assertThat(store.append("recipes", documents, "$KEY")).containsExactly(3, 4);
    assertThat(store.append("events", List.of(named("c")), "$key")).containsExactly(1);
    assertThat(all(store)).hasSize(4);
  }

  @Test
  void idempotencyKeyEndsWithItsDocument() throws Exception {
    store.append("recipes", List.of(named("a")), "key");
    deleteRecipe(1);
    assertThat(store.append("recipes", List.of(named("b")), "key")).containsExactly(2);
    assertThat(store.append("recipes", List.of(named("b")), "key")).containsExactly(2);
  }

  @Test
  void rejectedAppendStoresNothingAndKeepsNoKey() throws Exception {
    forbidBadRecipes();
    requireUniqueRecipes();
    save(store, "a");
    assertRejected(List.of(named("b"), named("bad")), "key", Reason.CONSTRAINT_VIOLATION, 1);
    assertRejected(List.of(named("b"), named("c"), named("a")), "key", Reason.DUPLICATE_VALUE, 2);
    assertThat(store.append("recipes", List.of(named("b")), "key")).containsExactly(2);
    assertThat(store.append("recipes", List.of(named("b")), "key")).containsExactly(2);
    assertThat(all(store)).map(Documents::nameOf).containsExactly("a", "b");
  }

  private void assertRejected(List<byte[]> documents, String key, Reason reason, int index) {
    assertThatThrownBy(() -> store.append("recipes", documents, key))
        .isInstanceOfSatisfying(
            RejectedWriteException.class,
            rejection -> {
              assertThat(rejection.getReason()).isEqualTo(reason);
              assertThat(rejection.getDocumentIndex()).isEqualTo(index);
            });
  }

  @Test
  void collectionsAreListedByPrefix() {
    for (String collection : List.of("own_b", "owner", "own_a", "events")) {
      store.append(collection, List.of(named("a"), named("b")), null);
    }
    assertThat(store.listCollections("own_")).containsExactly("own_a", "own_b");
  }

  @Test
  void concurrentSavesGetDenseIdsInCommitOrder() {
    saveConcurrentlyThrough(store);
  }

  void saveConcurrentlyThrough(Store... stores) {
    Map<Long, String> saved = new ConcurrentSkipListMap<>();
    Callers.results(
        Callers.start(
            16,
            caller -> {
              Store own = stores[caller % stores.length];
              for (int turn = 0; turn < 10; turn++) {
                String name = caller + "/" + turn;
                long[] ids = own.append("recipes", List.of(named(name), named(name + "+")), null);
                saved.putAll(Map.of(ids[0], name, ids[1], name + "+"));
                assertThat(own.read("recipes", 1, ids[1], 1000, 0)).hasSize((int) ids[1]);
              }
              return caller;
            }));
    assertThat(saved.keySet()).containsExactlyElementsOf(ids(1, 320));
    assertThat(all(store)).map(Documents::nameOf).containsExactlyElementsOf(saved.values());
  }

  @Test
  void aRefusedDocumentFailsOnlyItsOwnCaller() throws Exception {
    forbidBadRecipes();
    var calls = Callers.start(60, i -> save(store, i % 3 == 0 ? "bad" : "good" + i));
    for (int i = 0; i < calls.size(); i++) {
      if (i % 3 == 0) {
        assertThatThrownBy(calls.get(i)::join)
            .cause()
            .isInstanceOf(RejectedWriteException.class)
            .hasMessageContaining("rejects the message");
      } else {
        long id = calls.get(i).join();
        assertThat(store.read("recipes", id, id, 1, 100))
            .map(Documents::nameOf)
            .containsExactly("good" + i);
      }
    }
    assertThat(all(store)).map(Stored::id).isEqualTo(ids(1, 40));
  }

  @Property(seed = "1", tries = 100)
  void aReadIsASliceOfWhatWasAppended(
      @ForAll @Size(max = 4) List<@Size(max = 5) List<@IntRange(min = 13, max = 40) Integer>> sizes,
      @ForAll @IntRange(min = -1, max = 8) int first,
      @ForAll @IntRange(min = -1, max = 20) int last,
      @ForAll @IntRange(min = -1, max = 10) int limit,
      @ForAll @IntRange(max = 45) int loadBytes) {
    // A few collections in turn, since MongoDB is slow to make one.
    String collection = "c" + tries.incrementAndGet() % 3;
    int before = store.read(collection, 1, Long.MAX_VALUE, Integer.MAX_VALUE, 0).size();
    List<Stored> expected = new ArrayList<>();
    for (List<Integer> append : sizes) {
      List<byte[]> documents = append.stream().map(Documents::ofSize).toList();
      long[] ids = store.append(collection, documents, null);
      for (int i = 0; i < ids.length; i++) {
        assertThat(ids[i]).isEqualTo(before + expected.size() + 1);
        int size = append.get(i);
        expected.add(new Stored(ids[i], size, size <= loadBytes ? documents.get(i) : null));
      }
    }
    long from = before == 0 ? first : before + Math.max(first, 1);
    assertThat(store.read(collection, from, before + (long) last, limit, loadBytes))
        .usingRecursiveComparison()
        .isEqualTo(
            expected.stream()
                .filter(stored -> stored.id() >= from && stored.id() <= before + (long) last)
                .limit(Math.max(limit, 0))
                .toList());
  }

  private static List<Long> ids(long first, long last) {
    return LongStream.rangeClosed(first, last).boxed().toList();
  }
}
