package tare.service.startup;

import org.jspecify.annotations.Nullable;

/** Stops the start. Its message, one line with the cause and the remedy, is all that is printed. */
public final class StartRefusedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public StartRefusedException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
