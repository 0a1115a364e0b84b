package tare.service.store;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/**
 * Commits together the appends that arrived during the previous commit, so none waits for a group
 * to fill. The writer has a thread of its own because nothing times out a socket write to a frozen
 * server: a caller that wrote for itself could not be released.
 */
final class GroupCommit {
  static final int BATCH_BYTES = 4 << 20;
  static final int BATCH_DOCUMENTS = 1000;

  private static final Duration PROBE_INTERVAL = Duration.ofSeconds(1);
  private static final int MIN_PROBE_BYTES = 256 << 10;

  private final Database database;
  private final Availability availability;
  private final Queue<Append> waiting = new ArrayDeque<>();
  private List<Append> inFlight = List.of();
  private long inFlightSinceNanos;
  private boolean closed;

  /** The size of the last failed commit, since a smaller write may fit where it did not. */
  private int probeBytes = MIN_PROBE_BYTES;

  GroupCommit(Database database, Availability availability) {
    this.database = database;
    this.availability = availability;
  }

  synchronized void enqueue(Append append) {
    if (closed) {
      throw DatabaseStore.closedFailure();
    }
    availability.requireReachable();
    waiting.add(append);
    notifyAll();
  }

  /** The writer thread's loop, until {@link #close}. */
  void writeUntilClosed() {
    while (awaitGroup()) {
      if (!inFlight.isEmpty()) {
        commit(inFlight);
      } else if (availability.needsWriteProbe()) {
        probeWrite();
      }
    }
  }

  /** Lets health recover with no saves, which a load balancer stops sending while it is down. */
  void probeWrite() {
    try {
      database.probeWrite(probeBytes);
      availability.recordWriteSuccess();
    } catch (StoreUnavailableException e) {
      availability.recordWriteFailure(e);
    } catch (RuntimeException | OutOfMemoryError e) {
      availability.recordWriteFailure(
          new StoreUnavailableException("The database cannot be checked.", e));
    }
  }

  /** Fails the appends that have not been sent. */
  synchronized void failWaiting(StoreUnavailableException failure) {
    waiting.forEach(append -> append.fail(failure));
    waiting.clear();
  }

  /** Releases the callers of a commit that is older than {@code timeout}. It may yet succeed. */
  synchronized void failInFlight(StoreUnavailableException failure, Duration timeout) {
    if (System.nanoTime() - inFlightSinceNanos >= timeout.toNanos()) {
      inFlight.forEach(append -> append.failAsPossiblyStored(failure));
    }
  }

  /** Accepts no more appends. Those already queued are still written. */
  synchronized void close() {
    closed = true;
    notifyAll();
  }

  /** Sets {@code inFlight}, which is empty after an idle interval. Returns false at the end. */
  private synchronized boolean awaitGroup() {
    inFlight = List.of();
    long deadline = System.nanoTime() + PROBE_INTERVAL.toNanos();
    while (waiting.isEmpty() && !closed && deadline - System.nanoTime() > 0) {
      try {
        wait(PROBE_INTERVAL.toMillis());
      } catch (InterruptedException _) {
        closed = true;
      }
    }
    if (waiting.isEmpty()) {
      return !closed;
    }
    inFlight = takeGroup();
    inFlightSinceNanos = System.nanoTime();
    return true;
  }

  /** The oldest append, whatever its size, and as many more of its collection as fit. */
  private List<Append> takeGroup() {
    String collection = waiting.element().collection;
    List<Append> group = new ArrayList<>();
    Set<String> keys = new HashSet<>();
    long byteCount = 0;
    long documentCount = 0;
    for (Iterator<Append> queued = waiting.iterator(); queued.hasNext(); ) {
      Append next = queued.next();
      // A second append with the same key waits for the first one's outcome.
      if (next.collection.equals(collection) && (next.key == null || keys.add(next.key.value()))) {
        byteCount += next.byteCount;
        documentCount += next.documents.size();
        if (!group.isEmpty() && (byteCount > BATCH_BYTES || documentCount > BATCH_DOCUMENTS)) {
          break;
        }
        group.add(next);
        queued.remove();
      }
    }
    return group;
  }

  private void commit(List<Append> group) {
    try {
      database.insert(group.getFirst().collection, group);
    } catch (StoreUnavailableException e) {
      long byteCount = group.stream().mapToLong(append -> append.byteCount).sum();
      probeBytes = Math.clamp(byteCount, MIN_PROBE_BYTES, BATCH_BYTES);
      availability.recordWriteFailure(e);
      // Otherwise each group in the queue would wait for a timeout of its own.
      failWaiting(e);
      group.forEach(append -> append.fail(e));
    } catch (RuntimeException | Error e) {
      // The callers report it. If this thread died, every later save would hang.
      group.forEach(append -> append.fail(e));
    }
  }
}
