package tare.service.store;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One call's documents, which get consecutive ids or are not stored, and the call's outcome. */
final class Append {
  /** An idempotency key, with the SHA-256 digest of the documents that it was sent with. */
  record Key(String value, String digest) {}

  final String collection;
  final List<byte[]> documents;
  final @Nullable Key key;
  final long byteCount;

  private final Runnable onCommit;
  private final CompletableFuture<Long> firstId = new CompletableFuture<>();
  private volatile boolean possiblyStored;

  /** {@code onCommit} runs before the caller is released. */
  Append(String collection, List<byte[]> documents, @Nullable String key, Runnable onCommit) {
    this.collection = collection;
    this.documents = documents;
    this.key = key == null ? null : new Key(key, computeDigest(documents));
    this.onCommit = onCommit;
    byteCount = documents.stream().mapToLong(document -> document.length).sum();
  }

  /** Each BSON document starts with its length, so the concatenation is unambiguous. */
  private static String computeDigest(List<byte[]> documents) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      documents.forEach(digest::update);
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Set while the database may have committed the documents without confirming it. */
  void setPossiblyStored(boolean value) {
    possiblyStored = value;
  }

  void completeAsCommitted(long id) {
    onCommit.run();
    firstId.complete(id);
  }

  /** Completes with the outcome of the earlier append that had the same key. */
  void completeAsReplay(long earlierFirstId, String earlierDigest) {
    if (key != null && key.digest().equals(earlierDigest)) {
      firstId.complete(earlierFirstId);
    } else {
      fail(
          new RejectedWriteException(
              RejectedWriteException.Reason.IDEMPOTENCY_KEY_REUSED,
              -1,
              "The Idempotency-Key was already used with different content."));
    }
  }

  void fail(Throwable failure) {
    if (possiblyStored && failure instanceof StoreUnavailableException unavailable) {
      failAsPossiblyStored(unavailable);
    } else if (possiblyStored && key == null) {
      // As a 500, an OutOfMemoryError or a bug would make clients retry a stored save.
      failAsPossiblyStored(
          new StoreUnavailableException(
              "The commit failed with " + failure.getClass().getName() + ".", failure));
    } else {
      firstId.completeExceptionally(failure);
    }
  }

  /** With a key the outcome does not matter to the client, since a retry is safe. */
  void failAsPossiblyStored(StoreUnavailableException failure) {
    firstId.completeExceptionally(key == null ? new UnknownOutcomeException(failure) : failure);
  }

  boolean isDone() {
    return firstId.isDone();
  }

  long[] awaitIds() {
    try {
      long first = firstId.join();
      return LongStream.range(first, first + documents.size()).toArray();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    }
  }
}
