package tare.service.store;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Database} with shared commits and a watch on its health. Only the watch's ping decides
 * that the database is away, so one slow call does not turn the others away.
 */
final class DatabaseStore implements Store {
  private static final Duration PING_INTERVAL = Duration.ofMillis(250);
  private static final Duration SHUTDOWN_TIMEOUT = Duration.ofSeconds(3);

  private final Database database;
  private final Availability availability;
  private final GroupCommit commits;
  private final CountDownLatch closing = new CountDownLatch(1);
  private final Thread writer;

  DatabaseStore(Database database) {
    this.database = database;
    availability = new Availability(database.location());
    commits = new GroupCommit(database, availability);
    commits.probeWrite();
    writer = start("store-writer", commits::writeUntilClosed);
    start("store-watch", this::watchUntilClosed);
  }

  static StoreUnavailableException closedFailure() {
    return new StoreUnavailableException("The service is shutting down.", null);
  }

  @Override
  public long[] append(String collection, List<byte[]> documents, @Nullable String idempotencyKey) {
    for (byte[] document : documents) {
      if (document.length > maxDocumentBytes()) {
        throw new IllegalArgumentException(
            "A document of %d bytes is over the store's limit of %d."
                .formatted(document.length, maxDocumentBytes()));
      }
    }
    if (documents.isEmpty()) {
      return new long[0];
    }
    if (idempotencyKey != null) {
      requireUsable();
      database.prepareKeyLookup(collection);
    }
    // A copy, since a commit that timed out may still be reading the list.
    Append append =
        new Append(
            collection, List.copyOf(documents), idempotencyKey, availability::recordWriteSuccess);
    commits.enqueue(append);
    return append.awaitIds();
  }

  @Override
  public void openCollection(String collection) {
    try {
      database.openCollection(collection);
    } catch (StoreUnavailableException e) {
      // Reads can continue, and the first commit does the same work.
      availability.recordWriteFailure(e);
    }
  }

  @Override
  public List<String> listCollections(String prefix) {
    requireUsable();
    return database.listCollections(prefix);
  }

  @Override
  public List<Stored> read(String collection, long first, long last, int limit, int loadBytes) {
    requireUsable();
    // Both databases would take some of these limits to mean "all".
    if (limit <= 0 || last < Math.max(first, 1)) {
      return List.of();
    }
    return database.read(collection, Math.max(first, 1), last, limit, loadBytes);
  }

  @Override
  public int maxDocumentBytes() {
    return database.maxDocumentBytes();
  }

  @Override
  public void checkHealth() {
    requireUsable();
    availability.requireWritable();
    database.ping();
  }

  @Override
  public String location() {
    return database.location();
  }

  @Override
  public synchronized void close() {
    if (isClosed()) {
      return;
    }
    closing.countDown();
    commits.close();
    try {
      writer.join(SHUTDOWN_TIMEOUT.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    commits.failWaiting(closedFailure());
    commits.failInFlight(closedFailure(), Duration.ZERO);
    database.close();
  }

  private boolean isClosed() {
    return closing.getCount() == 0;
  }

  private void requireUsable() {
    if (isClosed()) {
      throw closedFailure();
    }
    availability.requireReachable();
  }

  private void watchUntilClosed() {
    try {
      while (!closing.await(PING_INTERVAL.toMillis(), TimeUnit.MILLISECONDS)) {
        pingDatabase();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void pingDatabase() {
    try {
      database.ping();
      availability.recordPingSuccess();
    } catch (StoreUnavailableException e) {
      reportOutage(e);
    } catch (RuntimeException | OutOfMemoryError e) {
      // Should this thread die, an outage would never end.
      reportOutage(new StoreUnavailableException("The database cannot be checked.", e));
    }
  }

  private void reportOutage(StoreUnavailableException failure) {
    if (!isClosed()) {
      availability.recordPingFailure(failure);
      commits.failWaiting(failure);
      // A short outage ends before this timeout, and the callers then get a definite outcome.
      commits.failInFlight(failure, database.getCommitTimeout());
    }
  }

  private static Thread start(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}
