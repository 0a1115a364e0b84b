package tare.service.store;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tracks whether the database answers and accepts writes. Logs each outage and recovery once. */
final class Availability {
  private static final Logger LOG = LoggerFactory.getLogger(Availability.class);

  private final String location;
  private volatile @Nullable String pingError;

  /** As with a full disk. Reads continue, and so do attempts to save. */
  private volatile @Nullable String writeError;

  Availability(String location) {
    this.location = location;
  }

  void requireReachable() {
    throwIfPresent(pingError);
  }

  void requireWritable() {
    throwIfPresent(writeError);
  }

  boolean needsWriteProbe() {
    return writeError != null && pingError == null;
  }

  void recordPingFailure(StoreUnavailableException failure) {
    update(() -> pingError = String.valueOf(failure.getMessage()));
  }

  void recordWriteFailure(StoreUnavailableException failure) {
    update(() -> writeError = String.valueOf(failure.getMessage()));
  }

  void recordPingSuccess() {
    update(() -> pingError = null);
  }

  void recordWriteSuccess() {
    if (writeError != null) {
      update(() -> writeError = null);
    }
  }

  private synchronized void update(Runnable change) {
    String before = getError();
    change.run();
    String after = getError();
    if (before == null && after != null) {
      LOG.warn("The store is unavailable ({}): {}", location, after);
    } else if (before != null && after == null) {
      LOG.info("The store is available again ({}).", location);
    }
  }

  private @Nullable String getError() {
    return pingError != null ? pingError : writeError;
  }

  private static void throwIfPresent(@Nullable String error) {
    if (error != null) {
      throw new StoreUnavailableException(error, null);
    }
  }
}
