package tare.service.store;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.gt;
import static com.mongodb.client.model.Projections.include;
import static com.mongodb.client.model.Sorts.descending;
import static tare.service.store.MongoEnvelope.BATCH;
import static tare.service.store.MongoEnvelope.ID;

import com.mongodb.ErrorCategory;
import com.mongodb.MongoCommandException;
import com.mongodb.WriteError;
import com.mongodb.client.MongoCollection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bson.BsonObjectId;
import org.bson.BsonValue;
import org.bson.RawBsonDocument;
import org.jspecify.annotations.Nullable;
import tare.service.store.MongoOrderedWrite.Failure;
import tare.service.store.RejectedWriteException.Reason;

/**
 * Commits appends to one collection, with or without other services, and without transactions.
 *
 * <p>A commit is optimistic: one ordered write checks that the {@link MongoSequence} is where this
 * service left it, inserts the documents just above it, and advances it. The index on {@code _id}
 * lets only one service have each id. After a conflict the service joins the {@link
 * MongoWriteQueue}, reads the position again and retries.
 *
 * <p>If an append has several documents, the whole group is a batch: its documents carry the
 * batch's id, and are hidden until the last update commits it.
 */
final class MongoWriter {
  private static final long UNKNOWN = -1;

  /**
   * BadValue, Overflow (too deep), InvalidBSON, validation, CannotIndexParallelArrays, too large.
   */
  private static final Set<Integer> DOCUMENT_ERRORS = Set.of(2, 15, 22, 121, 171, 10334);

  /** Overflow and InvalidBSON of a whole command, which then runs no step and names no document. */
  private static final Set<Integer> PARSE_ERRORS = Set.of(15, 22);

  /** The first match is the server's own text. The duplicate value follows it. */
  private static final Pattern VIOLATED_INDEX = Pattern.compile(" index: (\\S+)");

  /** One document of a group. */
  private record Item(Append append, int index) {
    byte[] getDocument() {
      return append.documents.get(index);
    }
  }

  private final MongoCollection<RawBsonDocument> messages;
  private final MongoSequence sequence;
  private final MongoWriteQueue queue;
  private final MongoKeyIndex keys;
  private final MongoOrderedWrite orderedWrite;
  private final Duration timeout;

  /** The collection's last id after this service's last commit. */
  private long lastId = UNKNOWN;

  MongoWriter(
      MongoConnection connection,
      String collection,
      MongoSequence sequence,
      boolean singleCommand) {
    this.sequence = sequence;
    messages = connection.getDurableCollection(collection);
    queue = new MongoWriteQueue(connection, collection);
    keys = new MongoKeyIndex(connection, collection);
    orderedWrite = new MongoOrderedWrite(connection, collection, singleCommand);
    timeout = Duration.ofMillis(connection.uri.commitMillis());
  }

  MongoKeyIndex getKeyIndex() {
    return keys;
  }

  void sendHeartbeat() {
    queue.sendHeartbeat();
  }

  /**
   * Data from before {@link MongoSequence} has no record of its last id but the newest document.
   */
  void recordNewestId() {
    RawBsonDocument newest = findNewest();
    if (newest != null && !newest.containsKey(BATCH)) {
      sequence.raiseLastIdUnreplicated(MongoEnvelope.idOf(newest));
    }
  }

  void insert(List<Append> appends) {
    long deadline = System.nanoTime() + timeout.toNanos();
    try {
      for (List<Append> pending = filterPending(appends);
          !pending.isEmpty();
          pending = filterPending(pending)) {
        if (System.nanoTime() - deadline > 0) {
          throw new StoreUnavailableException("Timed out retrying a commit to MongoDB.", null);
        }
        // Without the queue, another service would abort a long batch each time.
        if (lastId == UNKNOWN || (!queue.isJoined() && needsSeveralWrites(pending))) {
          queue.awaitHead(deadline);
          lastId = recoverLastId();
        }
        if (keys.replayKnownKeys(pending, lastId)) {
          commitOrSplit(filterPending(pending));
        } else {
          lastId = UNKNOWN;
        }
      }
      queue.leave();
    } catch (RuntimeException | Error e) {
      lastId = UNKNOWN;
      queue.forget();
      throw e;
    }
  }

  private static List<Append> filterPending(List<Append> appends) {
    return appends.stream().filter(append -> !append.isDone()).toList();
  }

  /** Only a group's single append can exceed the group's limits. */
  private static boolean needsSeveralWrites(List<Append> group) {
    Append first = group.getFirst();
    return first.documents.size() > GroupCommit.BATCH_DOCUMENTS
        || (first.documents.size() > 1 && first.byteCount > GroupCommit.BATCH_BYTES);
  }

  /** Aborts and deletes any uncommitted batch, and returns the collection's durable last id. */
  private long recoverLastId() {
    while (true) {
      // In this order, a batch that the state does not name as aborted has been committed.
      RawBsonDocument newest = findNewest();
      MongoSequence.State state = sequence.abortOpenBatch();
      BsonValue batch = newest == null ? null : newest.get(BATCH);
      long newestId = newest == null ? 0 : MongoEnvelope.idOf(newest);
      if (newestId <= state.lastId()) {
        sequence.recordCommittedId(state.lastId());
        return state.lastId();
      } else if (!state.isAborted(batch)) {
        sequence.raiseLastId(newestId);
        return newestId;
      }
      messages.deleteMany(and(gt(ID, state.lastId()), eq(BATCH, batch)));
    }
  }

  private @Nullable RawBsonDocument findNewest() {
    return messages
        .find(MongoEnvelope.matchIds(1, Long.MAX_VALUE))
        .sort(descending(ID))
        .projection(include(ID, BATCH))
        .first();
  }

  private void commitOrSplit(List<Append> group) {
    try {
      commit(group);
    } catch (MongoCommandException e) {
      if (!PARSE_ERRORS.contains(e.getCode())) {
        throw e;
      }
      group.forEach(append -> append.setPossiblyStored(false));
      lastId = UNKNOWN;
      if (group.size() == 1) {
        group.getFirst().fail(createViolation(-1, e.getCode()));
      } else {
        group.forEach(append -> insert(List.of(append)));
      }
    }
  }

  /** Makes one attempt. The appends that it does not complete can be tried again. */
  private void commit(List<Append> group) {
    List<Item> items = new ArrayList<>();
    for (Append append : group) {
      for (int index = 0; index < append.documents.size(); index++) {
        items.add(new Item(append, index));
      }
    }
    BsonObjectId batch = items.size() > group.size() ? new BsonObjectId() : null;
    for (Item item : items) {
      var rejection = MongoEnvelope.findRejection(item.append(), item.index(), batch);
      if (rejection.isPresent()) {
        item.append().fail(rejection.get());
        return;
      }
    }
    for (int start = 0; start < items.size(); ) {
      List<RawBsonDocument> chunk = wrapChunk(items, start, batch);
      boolean isLast = start + chunk.size() == items.size();
      group.forEach(append -> append.setPossiblyStored(isLast));
      Optional<Failure> failure =
          orderedWrite.execute(
              start == 0 || batch == null
                  ? sequence.begin(lastId, batch, queue.getCommitCondition())
                  : sequence.requireOpen(batch),
              chunk,
              isLast || batch == null
                  ? sequence.commit(lastId + items.size(), batch, queue.getLeaveUpdates())
                  : sequence.requireOpen(batch));
      if (failure.isPresent()) {
        int index = failure.get().index();
        Item failed = index < 0 || index == chunk.size() ? null : items.get(start + index);
        handleFailure(group, batch == null ? Math.max(index, 0) : 0, failed, failure.get().error());
        return;
      }
      start += chunk.size();
    }
    if (!items.isEmpty()) {
      queue.forget();
      completeCommitted(group);
    }
  }

  /** One command's documents, so that a long append needs no long timeout and no whole copy. */
  private List<RawBsonDocument> wrapChunk(
      List<Item> items, int start, @Nullable BsonObjectId batch) {
    List<RawBsonDocument> chunk = new ArrayList<>();
    long byteCount = 0;
    for (Item item : items.subList(start, items.size())) {
      if (byteCount >= GroupCommit.BATCH_BYTES || chunk.size() == GroupCommit.BATCH_DOCUMENTS) {
        break;
      }
      long id = lastId + start + chunk.size() + 1;
      chunk.add(MongoEnvelope.wrap(id, item.append(), item.index(), batch));
      byteCount += item.getDocument().length;
    }
    return chunk;
  }

  private void completeCommitted(List<Append> appends) {
    long nextId = lastId + 1;
    lastId += appends.stream().mapToLong(append -> append.documents.size()).sum();
    sequence.recordCommittedId(lastId);
    for (Append append : appends) {
      append.completeAsCommitted(nextId);
      nextId += append.documents.size();
    }
  }

  /**
   * Completes the appends whose outcome a failed step decides.
   *
   * @param storedCount how many of the group's first appends were stored, outside any batch
   * @param failed null if an update of the sequence failed
   */
  private void handleFailure(
      List<Append> group, int storedCount, @Nullable Item failed, WriteError error) {
    group.subList(storedCount, group.size()).forEach(append -> append.setPossiblyStored(false));
    if (storedCount > 0) {
      sequence.raiseLastId(lastId + storedCount);
      completeCommitted(group.subList(0, storedCount));
    }
    lastId = UNKNOWN;
    boolean isDuplicate = error.getCategory() == ErrorCategory.DUPLICATE_KEY;
    if (isDuplicate && (failed == null || isIdIndex(error))) {
      return; // A conflict with another service.
    }
    if (failed == null || !(isDuplicate || DOCUMENT_ERRORS.contains(error.getCode()))) {
      throw new StoreUnavailableException(
          "MongoDB cannot save: error " + error.getCode() + ".", null);
    }
    reject(failed, isDuplicate, error.getCode());
  }

  private static boolean isIdIndex(WriteError duplicate) {
    Matcher index = VIOLATED_INDEX.matcher(duplicate.getMessage());
    return !index.find() || index.group(1).equals("_id_");
  }

  private void reject(Item failed, boolean isDuplicate, int code) {
    // Deletes the batch before the client hears of it, since its values occupy unique indexes.
    queue.awaitHead(System.nanoTime() + timeout.toNanos());
    lastId = recoverLastId();
    // The duplicate may be this very message, which another service stored under the same key.
    if (keys.replayKnownKeys(List.of(failed.append()), lastId)) {
      failed
          .append()
          .fail(
              isDuplicate
                  ? new RejectedWriteException(
                      Reason.DUPLICATE_VALUE,
                      failed.index(),
                      "A unique index in MongoDB rejects the message as a duplicate.")
                  : createViolation(failed.index(), code));
    }
  }

  /** Gives only the error code, since the server's message may quote the document. */
  private static RejectedWriteException createViolation(int index, int code) {
    return new RejectedWriteException(
        Reason.CONSTRAINT_VIOLATION, index, "MongoDB rejects the message with error " + code + ".");
  }
}
