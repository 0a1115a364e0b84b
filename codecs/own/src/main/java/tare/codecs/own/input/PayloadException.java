package tare.codecs.own.input;

/**
 * Why a payload cannot be measured, with the location and the remedy. It reports a user's error, so
 * it has no stack trace for Maven or a benchmark to print.
 */
public final class PayloadException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public PayloadException(String message) {
    super(message);
    setStackTrace(new StackTraceElement[0]);
  }
}
