package tare.codecs.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A failure on its way up through generated code, gathering the path as it goes. It has no stack
 * trace, and becomes a {@link CodecException} before a caller sees it.
 */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 60;

  private final String reason;
  private String path = "";

  public Refusal(String reason) {
    this(reason, null);
  }

  public Refusal(String reason, @Nullable Throwable cause) {
    super(reason, cause, false, false);
    this.reason = reason;
  }

  /** Places a failure inside a field. Wrappers and map entries pass an empty name. */
  public static Refusal inField(String name, RuntimeException failure) {
    return of(failure).under(name.isEmpty() ? "" : "." + name);
  }

  public static Refusal atIndex(int index, RuntimeException failure) {
    return of(failure).under("[" + index + "]");
  }

  public static Refusal atKey(@Nullable String key, RuntimeException failure) {
    return of(failure).under("[" + quote(String.valueOf(key)) + "]");
  }

  /** Makes text from the input fit for a one-line message. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.codePoints()
        .limit(LONGEST_QUOTE)
        .forEach(c -> quoted.appendCodePoint(isPrintable(c) ? c : '?'));
    return quoted
        .append(text.codePointCount(0, text.length()) > LONGEST_QUOTE ? "...\"" : "\"")
        .toString();
  }

  private static boolean isPrintable(int codePoint) {
    return !Character.isISOControl(codePoint)
        && Character.getType(codePoint) != Character.SURROGATE;
  }

  /** Other failures come from a library or from a record's own constructor. */
  static Refusal of(RuntimeException failure) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    }
    String message = failure.getMessage();
    return new Refusal(
        message == null ? failure.toString() : message.lines().findFirst().orElse(""), failure);
  }

  private Refusal under(String step) {
    path = step + path;
    return this;
  }

  DecodingException whileDecoding(String root) {
    return new DecodingException(root + path, reason, getCause());
  }

  EncodingException whileEncoding(String root) {
    return new EncodingException(root + path, reason, getCause());
  }
}
