package tare.codecs.runtime;

import org.jspecify.annotations.Nullable;

/** The value breaks a rule of its model, or holds something that the format cannot carry. */
public final class EncodingException extends CodecException {
  private static final long serialVersionUID = 1;

  public EncodingException(String path, String reason, @Nullable Throwable cause) {
    super(path, reason, cause);
  }
}
