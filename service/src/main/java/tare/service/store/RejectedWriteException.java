package tare.service.store;

/**
 * The database works but rejects an append, of which nothing is stored. A retry would be rejected
 * too. The message quotes no document.
 */
public final class RejectedWriteException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Why the append is rejected. */
  public enum Reason {
    DUPLICATE_VALUE,
    CONSTRAINT_VIOLATION,
    TOO_LARGE,
    IDEMPOTENCY_KEY_REUSED
  }

  private final Reason reason;
  private final int documentIndex;

  RejectedWriteException(Reason reason, int documentIndex, String message) {
    super(message, null, false, false);
    this.reason = reason;
    this.documentIndex = documentIndex;
  }

  public Reason getReason() {
    return reason;
  }

  /** The zero-based index of the rejected document in its append, or -1 if it is no single one. */
  public int getDocumentIndex() {
    return documentIndex;
  }
}
