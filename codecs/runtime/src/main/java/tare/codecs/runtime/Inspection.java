package tare.codecs.runtime;

import org.jspecify.annotations.Nullable;

/**
 * What a walk over a value looks for besides its depth. Encoders look at nulls and text only after
 * writing has failed, which spares the writers from tracking their path.
 */
public enum Inspection {
  NESTING,
  /** What JSON cannot write. */
  NULLS,
  /** What the binary formats cannot write, which includes a time outside their range. */
  NULLS_AND_TEXT;

  /** Whether a list or map of plain values needs to be opened. */
  public boolean looksAtLeaves() {
    return this != NESTING;
  }

  /** Checks a record, a list or a map. */
  public void composite(@Nullable Object value, int level) {
    leaf(value);
    Nesting.check(level);
  }

  public void leaf(@Nullable Object value) {
    if (looksAtLeaves() && value == null) {
      throw new Refusal("is null, but is not declared @Nullable");
    }
  }

  public void text(String value) {
    leaf(value);
    if (this == NULLS_AND_TEXT && holdsHalfAPair(value)) {
      throw halfSurrogatePair();
    }
  }

  private static boolean holdsHalfAPair(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i)) && !isInAPair(text, i)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isInAPair(String text, int index) {
    return Character.isSupplementaryCodePoint(text.codePointAt(index))
        || Character.isSupplementaryCodePoint(text.codePointBefore(index + 1));
  }

  public static Refusal halfSurrogatePair() {
    return new Refusal("the text holds half of a surrogate pair, which UTF-8 cannot carry");
  }
}
