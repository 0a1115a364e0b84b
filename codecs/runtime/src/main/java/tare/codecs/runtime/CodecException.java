package tare.codecs.runtime;

import org.jspecify.annotations.Nullable;

/** A refusal that names its cause and the place in the message. */
public abstract sealed class CodecException extends RuntimeException
    permits DecodingException, EncodingException {
  private static final long serialVersionUID = 1;

  private final String path;
  private final String reason;

  CodecException(String path, String reason, @Nullable Throwable cause) {
    super(path + ": " + reason, cause);
    this.path = path;
    this.reason = reason;
  }

  /** The place, such as {@code Recipe.ingredients[3].unit}. */
  public String path() {
    return path;
  }

  public String reason() {
    return reason;
  }
}
