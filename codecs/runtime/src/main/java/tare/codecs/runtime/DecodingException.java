package tare.codecs.runtime;

import org.jspecify.annotations.Nullable;

/** The one exception that a decoder throws for bad input. */
public final class DecodingException extends CodecException {
  private static final long serialVersionUID = 1;

  public DecodingException(String path, String reason, @Nullable Throwable cause) {
    super(path, reason, cause);
  }
}
