package tare.service.store;

/** An append without an idempotency key failed, and may be stored. A retry could duplicate it. */
public final class UnknownOutcomeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UnknownOutcomeException(StoreUnavailableException cause) {
    super(
        cause.getMessage()
            + " The save may have been stored, so a retry could store it twice."
            + " An Idempotency-Key makes retries safe.",
        cause);
  }
}
