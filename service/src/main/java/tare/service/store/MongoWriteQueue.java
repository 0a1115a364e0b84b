package tare.service.store;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.empty;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.exists;
import static com.mongodb.client.model.Updates.currentDate;
import static com.mongodb.client.model.Updates.pull;
import static java.util.Objects.requireNonNull;
import static tare.service.store.MongoEnvelope.ID;

import com.mongodb.WriteConcern;
import com.mongodb.client.MongoCollection;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.bson.BsonDocument;
import org.bson.Document;
import org.bson.RawBsonDocument;
import org.bson.conversions.Bson;

/**
 * A FIFO queue of the services that contend for one collection, in its {@link MongoSequence}
 * document. A service joins after a conflict, and nobody commits ahead of the queue's head, so a
 * near service cannot starve a distant one. Only fairness depends on it, never correctness.
 */
final class MongoWriteQueue {
  static final WriteConcern UNREPLICATED = WriteConcern.W1.withJournal(false);

  /** An entry with no heartbeat for this long, by the server's clock, is a dead service's. */
  private static final Duration HEARTBEAT_TIMEOUT = Duration.ofSeconds(2);

  private static final Duration MIN_POLL_INTERVAL = Duration.ofMillis(1);
  private static final Duration MAX_POLL_INTERVAL = Duration.ofMillis(16);

  private final String writerId = UUID.randomUUID().toString();
  private final List<BsonDocument> joinPipeline =
      List.of(
          BsonDocument.parse(
              """
              {$set: {queue: {$filter: {
                input: {$ifNull: ['$queue', []]},
                cond: {$gt: ['$$this.heartbeat', {$subtract: ['$$NOW', %d]}]}}}}}\
              """
                  .formatted(HEARTBEAT_TIMEOUT.toMillis())),
          BsonDocument.parse(
              """
              {$set: {queue: {$cond: [
                {$in: ['%1$s', '$queue.writer']},
                '$queue',
                {$concatArrays: ['$queue', [{writer: '%1$s', heartbeat: '$$NOW'}]]}]}}}\
              """
                  .formatted(writerId)));

  private final MongoCollection<RawBsonDocument> sequences;
  private final Bson byName;
  private volatile boolean joined;

  MongoWriteQueue(MongoConnection connection, String collection) {
    sequences =
        connection.getCommittedCollection(MongoSequence.COLLECTION).withWriteConcern(UNREPLICATED);
    byName = eq(ID, collection);
  }

  boolean isJoined() {
    return joined;
  }

  /** Joins the queue, and returns when this service is its head. */
  void awaitHead(long deadlineNanos) {
    joined = true;
    long interval = MIN_POLL_INTERVAL.toNanos();
    while (!writerId.equals(joinAndGetHead())) {
      if (System.nanoTime() - deadlineNanos > 0) {
        throw new StoreUnavailableException(
            "Timed out waiting for another service's commit to MongoDB.", null);
      }
      LockSupport.parkNanos(interval);
      interval = Math.min(2 * interval, MAX_POLL_INTERVAL.toNanos());
    }
  }

  private String joinAndGetHead() {
    return requireNonNull(
            sequences.findOneAndUpdate(byName, joinPipeline, MongoSequence.UPSERT_AND_RETURN))
        .getArray("queue")
        .getFirst()
        .asDocument()
        .getString("writer")
        .getValue();
  }

  /** Not called on the writer thread, which one large commit can block past the timeout. */
  void sendHeartbeat() {
    if (joined) {
      sequences.updateOne(
          and(byName, eq("queue.writer", writerId)), currentDate("queue.$.heartbeat"));
    }
  }

  /** The condition on the sequence document under which this service may commit. */
  Bson getCommitCondition() {
    return joined ? empty() : exists("queue.0", false);
  }

  /** The updates by which a commit leaves the queue. Call {@link #forget} if it succeeds. */
  List<Bson> getLeaveUpdates() {
    return joined ? List.of(pull("queue", new Document("writer", writerId))) : List.of();
  }

  void leave() {
    List<Bson> updates = getLeaveUpdates();
    forget();
    updates.forEach(update -> sequences.updateOne(byName, update));
  }

  /** Stops the heartbeats, so that any remaining entry expires. */
  void forget() {
    joined = false;
  }
}
