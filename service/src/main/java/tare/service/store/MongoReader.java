package tare.service.store;

import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Sorts.ascending;
import static tare.service.store.MongoEnvelope.BATCH;
import static tare.service.store.MongoEnvelope.ID;

import com.mongodb.client.ClientSession;
import com.mongodb.client.MongoCollection;
import java.util.ArrayList;
import java.util.List;
import org.bson.RawBsonDocument;

/** Reads one collection's committed documents. */
final class MongoReader {
  private final MongoConnection connection;
  private final String collection;
  private final MongoCollection<RawBsonDocument> messages;
  private final MongoSequence sequence;

  MongoReader(MongoConnection connection, String collection, MongoSequence sequence) {
    this.connection = connection;
    this.collection = collection;
    this.sequence = sequence;
    messages = connection.getCommittedCollection(collection);
  }

  /** Takes one query, unless it finds part of a batch that is not known to be committed. */
  List<Stored> read(long first, long last, int limit, int loadBytes) {
    try (ClientSession session = connection.startReadSession()) {
      long committedId = sequence.getCommittedId();
      List<RawBsonDocument> found = find(session, first, last, limit, loadBytes);
      if (found.stream()
          .anyMatch(each -> MongoEnvelope.idOf(each) > committedId && each.containsKey(BATCH))) {
        long visibleId = findLastVisibleId(session, found);
        // The first result may hold part of a batch that has since been committed or deleted.
        found.clear();
        found = find(session, first, Math.min(last, visibleId), limit, loadBytes);
      }
      return found.stream().map(each -> MongoEnvelope.unwrap(collection, each)).toList();
    }
  }

  private long findLastVisibleId(ClientSession session, List<RawBsonDocument> found) {
    MongoSequence.State state = sequence.readCommitted(session);
    if (state.openBatch() != null) {
      return state.lastId();
    }
    // A restored collection may be ahead of its sequence.
    return found.stream()
        .takeWhile(each -> !state.isAborted(each.get(BATCH)))
        .mapToLong(MongoEnvelope::idOf)
        .reduce(state.lastId(), Math::max);
  }

  private List<RawBsonDocument> find(
      ClientSession session, long first, long last, int limit, int loadBytes) {
    var query = messages.find(session).projection(MongoEnvelope.projection(loadBytes));
    if (first == last) {
      query.filter(eq(ID, first));
    } else {
      query
          .filter(MongoEnvelope.matchIds(first, last))
          .sort(ascending(ID))
          .limit(limit)
          .batchSize(limit);
    }
    return query.into(new ArrayList<>());
  }
}
