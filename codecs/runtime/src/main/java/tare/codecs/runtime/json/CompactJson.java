package tare.codecs.runtime.json;

import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.bytes.JsonBytes;
import tare.codecs.runtime.bytes.LittleEndian;
import tools.jackson.core.JsonToken;

/**
 * Steps over compact, well-formed JSON without making tokens. It accepts nothing that Jackson would
 * refuse; at white space, an error or anything rare it gives up, and Jackson has the last word.
 */
final class CompactJson {
  static final int GAVE_UP = -1;

  /** Far below Jackson's limits on a name and a number. */
  private static final int LONGEST_TOKEN = 500;

  private CompactJson() {}

  /**
   * Returns the position of the bracket that closes an object or a list.
   *
   * @param start just after the opening bracket
   * @param levels how many more may open inside it
   */
  static int findClose(byte[] bytes, int start, int end, boolean isObject, int levels) {
    byte close = (byte) (isObject ? '}' : ']');
    if (start < end && bytes[start] == close) {
      return start;
    }
    for (int at = start; ; at++) {
      at = isObject ? skipKey(bytes, at, end) : at;
      at = at == GAVE_UP || at >= end ? GAVE_UP : skipValue(bytes, at, end, levels);
      if (at == GAVE_UP || at >= end) {
        return GAVE_UP;
      } else if (bytes[at] != ',') {
        return bytes[at] == close ? at : GAVE_UP;
      }
    }
  }

  private static int skipKey(byte[] bytes, int at, int end) {
    if (at >= end || bytes[at] != '"') {
      return GAVE_UP;
    }
    int stop = JsonBytes.findSpecial(bytes, at + 1, end);
    boolean isPlain = end - stop > 1 && bytes[stop] == '"' && bytes[stop + 1] == ':';
    return isPlain && stop - at < LONGEST_TOKEN ? stop + 2 : GAVE_UP;
  }

  private static int skipValue(byte[] bytes, int at, int end, int levels) {
    byte first = bytes[at];
    if (first == '"') {
      return skipText(bytes, at + 1, end);
    } else if (first == '{' || first == '[') {
      int close = levels <= 0 ? GAVE_UP : findClose(bytes, at + 1, end, first == '{', levels - 1);
      return close == GAVE_UP ? GAVE_UP : close + 1;
    } else if (first <= '9') {
      return skipNumber(bytes, at, end);
    }
    JsonToken literal = literalAt(bytes, at, end);
    return literal == null ? GAVE_UP : at + lengthOf(literal);
  }

  /** Recognizes true, false or null before a comma or a closing bracket. */
  static @Nullable JsonToken literalAt(byte[] bytes, int at, int end) {
    if (end - at < 6) {
      return null;
    }
    // "true", "null" and "fals", last letter first.
    JsonToken literal =
        switch (LittleEndian.getInt(bytes, at)) {
          case 0x65757274 -> JsonToken.VALUE_TRUE;
          case 0x6C6C756E -> JsonToken.VALUE_NULL;
          case 0x736C6166 -> bytes[at + 4] == 'e' ? JsonToken.VALUE_FALSE : null;
          default -> null;
        };
    return literal != null && endsValue(bytes[at + lengthOf(literal)]) ? literal : null;
  }

  static int lengthOf(JsonToken literal) {
    return literal == JsonToken.VALUE_FALSE ? 5 : 4;
  }

  static boolean endsValue(byte next) {
    return next == ',' || next == ']' || next == '}';
  }

  private static int skipText(byte[] bytes, int start, int end) {
    int at = JsonBytes.findSpecial(bytes, start, end);
    while (at < end && bytes[at] != '"') {
      at = bytes[at] == '\\' ? skipEscape(bytes, at, end) : skipMultibyte(bytes, at, end);
      if (at == GAVE_UP) {
        return GAVE_UP;
      }
      at = at < end && bytes[at] < 0 ? at : JsonBytes.findSpecial(bytes, at, end);
    }
    return at < end ? at + 1 : GAVE_UP;
  }

  private static int skipEscape(byte[] bytes, int at, int end) {
    return end - at > 1 && EscapedText.LETTERS.indexOf(bytes[at + 1]) >= 0 ? at + 2 : GAVE_UP;
  }

  private static int skipMultibyte(byte[] bytes, int at, int end) {
    int lead = bytes[at] & 0xFF;
    int length = Integer.numberOfLeadingZeros(~bytes[at] << 24);
    if (lead < 0xC2 || lead > 0xF4 || end - at < length) {
      return GAVE_UP;
    }
    // The second byte rules out overlong forms, surrogates and code points above U+10FFFF.
    int second = bytes[at + 1] & 0xFF;
    int min = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    int max = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (second < min || second > max) {
      return GAVE_UP;
    }
    for (int i = 1; i < length; i++) {
      if ((bytes[at + i] & 0xC0) != 0x80) {
        return GAVE_UP;
      }
    }
    return at + length;
  }

  private static int skipNumber(byte[] bytes, int start, int end) {
    int at = bytes[start] == '-' ? start + 1 : start;
    at = at < end && bytes[at] == '0' ? at + 1 : skipDigits(bytes, at, end);
    if (at != GAVE_UP && at < end && bytes[at] == '.') {
      at = skipDigits(bytes, at + 1, end);
    }
    if (at != GAVE_UP && end - at > 1 && (bytes[at] | 0x20) == 'e') {
      at = skipDigits(bytes, bytes[at + 1] == '-' || bytes[at + 1] == '+' ? at + 2 : at + 1, end);
    }
    return at - start < LONGEST_TOKEN ? at : GAVE_UP;
  }

  private static int skipDigits(byte[] bytes, int start, int end) {
    int at = start;
    while (at < end && bytes[at] >= '0' && bytes[at] <= '9') {
      at++;
    }
    return at == start ? GAVE_UP : at;
  }
}
