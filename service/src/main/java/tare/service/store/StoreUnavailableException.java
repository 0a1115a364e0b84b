package tare.service.store;

import org.jspecify.annotations.Nullable;

/** The database cannot do the work now. The message is fit for a client to read. */
public final class StoreUnavailableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public StoreUnavailableException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
