package tare.service.store;

import java.time.Duration;
import java.util.List;

/**
 * What differs between SQLite and MongoDB; {@link DatabaseStore} adds what they share. Methods mean
 * what they mean in {@link Store}.
 */
interface Database extends AutoCloseable {
  /** Of the stored form. Raise it with any change that an older service would misread. */
  int FORMAT_VERSION = 1;

  /** Completes a sentence about data that another version of Tare wrote. */
  static String describeOtherFormat(long version) {
    return "has stored format version %d, and this version of Tare reads only version %d"
        .formatted(version, FORMAT_VERSION);
  }

  /**
   * Commits, replays or rejects each append, in order. Only the writer thread calls this, and it
   * may block for as long as the database is frozen.
   *
   * @param appends of {@code collection}, with distinct keys
   * @throws StoreUnavailableException for all the appends that it has not completed
   */
  void insert(String collection, List<Append> appends);

  /** Returns only if a durable write succeeds and {@code byteCount} bytes have room. */
  void probeWrite(int byteCount);

  /** Called on a caller's thread before each append that has an idempotency key. */
  default void prepareKeyLookup(String collection) {}

  default void openCollection(String collection) {}

  List<String> listCollections(String prefix);

  List<Stored> read(String collection, long first, long last, int limit, int loadBytes);

  int maxDocumentBytes();

  /** How long a commit in flight is awaited while pings fail. */
  Duration getCommitTimeout();

  void ping();

  String location();

  @Override
  void close();
}
