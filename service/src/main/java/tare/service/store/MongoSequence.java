package tare.service.store;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.exists;
import static com.mongodb.client.model.Updates.combine;
import static com.mongodb.client.model.Updates.inc;
import static com.mongodb.client.model.Updates.max;
import static com.mongodb.client.model.Updates.set;
import static com.mongodb.client.model.Updates.unset;
import static java.util.Objects.requireNonNull;
import static tare.service.store.MongoEnvelope.ID;

import com.mongodb.client.ClientSession;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.model.FindOneAndUpdateOptions;
import com.mongodb.client.model.ReturnDocument;
import com.mongodb.client.model.UpdateOptions;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonInt64;
import org.bson.BsonObjectId;
import org.bson.BsonValue;
import org.bson.RawBsonDocument;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;

/**
 * A collection's document in {@value #COLLECTION}: {@code {_id, lastId, openBatch, abortedBatches,
 * queue, writeCount}}.
 *
 * <p>Every id that was given out is at most {@code lastId}, and no document at or below it is
 * uncommitted. A batch's documents are committed unless this document names the batch as open or
 * aborted, so a collection that is restored without it loses nothing.
 */
final class MongoSequence {
  static final String COLLECTION = "tare_sequences";
  static final UpdateOptions UPSERT = new UpdateOptions().upsert(true);
  static final FindOneAndUpdateOptions UPSERT_AND_RETURN =
      new FindOneAndUpdateOptions().upsert(true).returnDocument(ReturnDocument.AFTER);

  private static final String LAST_ID = "lastId";
  private static final String OPEN_BATCH = "openBatch";
  private static final String ABORTED_BATCHES = "abortedBatches";

  /**
   * Makes a check modify the document. When the driver retries a command, the server repeats only
   * the steps that modified nothing, and a repeated check would fail after its own commit.
   */
  private static final Bson COUNT_WRITE = inc("writeCount", 1L);

  /**
   * An aborted batch's documents are deleted before the next commit. Its id is still needed for an
   * insert or a read that was in flight at the abort.
   */
  private static final int MAX_ABORTED_BATCHES = 64;

  private static final List<BsonDocument> ABORT_OPEN_BATCH =
      List.of(
          BsonDocument.parse(
              """
              {$set: {
                lastId: {$ifNull: ['$lastId', {$numberLong: '0'}]},
                abortedBatches: {$cond: [
                  '$openBatch',
                  {$slice: [
                    {$concatArrays: [['$openBatch'], {$ifNull: ['$abortedBatches', []]}]}, %d]},
                  '$abortedBatches']},
                openBatch: '$$REMOVE'}}\
              """
                  .formatted(MAX_ABORTED_BATCHES)));

  /**
   * A conditional update, run as an upsert. If {@code filter} does not match, the upsert fails on
   * the duplicate {@code _id}, which stops the ordered write that it is part of.
   */
  record Update(Bson filter, Bson update) {}

  record State(long lastId, @Nullable BsonValue openBatch, List<BsonValue> abortedBatches) {
    static State from(@Nullable BsonDocument stored) {
      BsonDocument fields = stored == null ? new BsonDocument() : stored;
      return new State(
          fields.getNumber(LAST_ID, new BsonInt64(0)).longValue(),
          fields.get(OPEN_BATCH),
          fields.getArray(ABORTED_BATCHES, new BsonArray()).getValues());
    }

    boolean isAborted(@Nullable BsonValue batch) {
      return batch != null && abortedBatches.contains(batch);
    }
  }

  private final MongoConnection connection;
  private final MongoCollection<RawBsonDocument> durable;
  private final MongoCollection<RawBsonDocument> committed;
  private final Bson byName;
  private final AtomicLong committedId = new AtomicLong();

  MongoSequence(MongoConnection connection, String collection) {
    this.connection = connection;
    durable = connection.getDurableCollection(COLLECTION);
    committed = connection.getCommittedCollection(COLLECTION);
    byName = eq(ID, collection);
  }

  /** The highest {@code lastId} that this service has seen committed. */
  long getCommittedId() {
    return committedId.get();
  }

  void recordCommittedId(long id) {
    committedId.accumulateAndGet(id, Math::max);
  }

  State readCommitted(ClientSession session) {
    State state = State.from(committed.find(session, byName).first());
    recordCommittedId(state.lastId());
    return state;
  }

  /** Prevents the open batch, if any, from committing. The returned state is durable. */
  State abortOpenBatch() {
    return State.from(
        connection.runWrite(session ->
            requireNonNull(
                durable.findOneAndUpdate(session, byName, ABORT_OPEN_BATCH, UPSERT_AND_RETURN))));
  }

  /** Returns once the update, and every earlier write, is durable. */
  void raiseLastId(long id) {
    connection.runWrite(session -> durable.updateOne(session, byName, max(LAST_ID, id), UPSERT));
    recordCommittedId(id);
  }

  /** As {@link #raiseLastId}, for any thread, and without waiting for replication. */
  void raiseLastIdUnreplicated(long id) {
    committed
        .withWriteConcern(MongoWriteQueue.UNREPLICATED)
        .updateOne(byName, max(LAST_ID, id), UPSERT);
  }

  /**
   * Requires that nobody has committed since {@code lastId}, and opens the batch if there is one.
   */
  Update begin(long lastId, @Nullable BsonObjectId batch, Bson queueCondition) {
    return new Update(
        and(byName, eq(LAST_ID, lastId), exists(OPEN_BATCH, false), queueCondition),
        batch == null ? COUNT_WRITE : combine(COUNT_WRITE, set(OPEN_BATCH, batch)));
  }

  Update requireOpen(BsonObjectId batch) {
    return new Update(and(byName, eq(OPEN_BATCH, batch)), COUNT_WRITE);
  }

  /** The one write that makes a batch visible. With no batch it only records the id. */
  Update commit(long lastId, @Nullable BsonObjectId batch, List<Bson> queueUpdates) {
    Bson common = combine(max(LAST_ID, lastId), combine(queueUpdates));
    return batch == null
        ? new Update(byName, common)
        : new Update(and(byName, eq(OPEN_BATCH, batch)), combine(common, unset(OPEN_BATCH)));
  }
}
