package tare.service.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collections of BSON documents, each numbered from 1 in the order of commit. Safe to share between
 * threads. Any call throws {@link StoreUnavailableException}, soon, while the database is away.
 */
public interface Store extends AutoCloseable {
  /**
   * Stores all the documents or none, and returns their consecutive ids once they would survive a
   * crash or a failover. By then every lower id of the collection can be read.
   *
   * @param documents each of at most {@link #maxDocumentBytes}
   * @param idempotencyKey if the collection already has it, nothing is stored and the earlier ids
   *     are returned
   * @throws RejectedWriteException if a document or the key is at fault
   * @throws StoreUnavailableException if a retry is safe
   * @throws UnknownOutcomeException if a retry could store the documents twice
   */
  long[] append(String collection, List<byte[]> documents, @Nullable String idempotencyKey);

  /** Call at startup, so that the ids of data from older versions are not reused after a delete. */
  void openCollection(String collection);

  /** Returns the sorted names of the collections that start with {@code prefix}. */
  List<String> listCollections(String prefix);

  /**
   * Lists up to {@code limit} documents with ids from {@code first} to {@code last}, in order. Only
   * those of at most {@code loadBytes} are loaded, so that a caller can learn sizes before it pays
   * for them.
   */
  List<Stored> read(String collection, long first, long last, int limit, int loadBytes);

  int maxDocumentBytes();

  /** Returns only if the database answers and its last write succeeded. */
  void checkHealth();

  /** Where the data is, for a person to read. It holds no credentials. */
  String location();

  @Override
  void close();
}
