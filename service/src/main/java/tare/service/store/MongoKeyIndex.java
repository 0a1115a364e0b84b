package tare.service.store;

import static com.mongodb.client.model.Filters.in;
import static com.mongodb.client.model.Indexes.ascending;
import static com.mongodb.client.model.Projections.include;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static tare.service.store.MongoEnvelope.DIGEST;
import static tare.service.store.MongoEnvelope.KEY;

import com.mongodb.CreateIndexCommitQuorum;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.model.CreateIndexOptions;
import com.mongodb.client.model.IndexModel;
import com.mongodb.client.model.IndexOptions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeoutException;
import org.bson.RawBsonDocument;
import org.jspecify.annotations.Nullable;

/**
 * Finds one collection's documents by idempotency key. A key is part of its append's first
 * document, so the two are committed together. The index only makes the lookup fast: a commit
 * succeeds only if no other has come between the lookup and it.
 */
final class MongoKeyIndex {
  private final MongoConnection connection;
  private final MongoCollection<RawBsonDocument> messages;
  private @Nullable CompletableFuture<Void> build;

  MongoKeyIndex(MongoConnection connection, String collection) {
    this.connection = connection;
    messages = connection.getDurableCollection(collection);
  }

  /** A large collection's index takes long to build, so the build outlasts a caller's timeout. */
  void awaitIndex() {
    try {
      startBuild().copy().orTimeout(connection.uri.commitMillis(), MILLISECONDS).join();
    } catch (CompletionException e) {
      throw new StoreUnavailableException(
          e.getCause() instanceof TimeoutException
              ? "Timed out waiting for MongoDB to build the index of idempotency keys."
              : "MongoDB cannot create the index of idempotency keys.",
          e);
    }
  }

  private synchronized CompletableFuture<Void> startBuild() {
    if (build == null || build.isCompletedExceptionally()) {
      build = CompletableFuture.runAsync(this::createIndex, Thread::startVirtualThread);
    }
    return build;
  }

  private void createIndex() {
    CreateIndexOptions options = new CreateIndexOptions();
    if (!connection.isStandalone()) {
      // By default the build waits for every member, even one that is down.
      options.commitQuorum(CreateIndexCommitQuorum.MAJORITY);
    }
    messages
        .withTimeout(0, MILLISECONDS)
        .createIndexes(
            List.of(new IndexModel(ascending(KEY), new IndexOptions().sparse(true))), options);
  }

  /**
   * Completes the appends whose key is stored. Returns false if one is stored above {@code lastId},
   * where it may be uncommitted.
   */
  boolean replayKnownKeys(List<Append> appends, long lastId) {
    Map<String, Append> byKey = new HashMap<>();
    for (Append append : appends) {
      if (append.key != null) {
        byKey.put(append.key.value(), append);
      }
    }
    if (byKey.isEmpty()) {
      return true;
    }
    for (RawBsonDocument earlier :
        messages
            .find(in(KEY, byKey.keySet()))
            .projection(include(KEY, DIGEST))
            .into(new ArrayList<>())) {
      long id = MongoEnvelope.idOf(earlier);
      if (id > lastId) {
        return false;
      }
      Append append = byKey.get(earlier.getString(KEY).getValue());
      if (append != null) {
        append.completeAsReplay(id, earlier.getString(DIGEST).getValue());
      }
    }
    return true;
  }
}
