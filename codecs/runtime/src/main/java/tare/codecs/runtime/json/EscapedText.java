package tare.codecs.runtime.json;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.bytes.JsonBytes;
import tare.codecs.runtime.bytes.Utf8Decoder;

/** The last string that had escapes of one letter, with those replaced by what they stand for. */
final class EscapedText {
  static final String LETTERS = "\"\\/bfnrt";
  private static final String MEANINGS = "\"\\/\b\f\n\r\t";

  private byte[] plain = {};
  private int length;

  /** Returns where it stopped, which is the closing quote unless it met something else. */
  int read(byte[] bytes, int start, int firstEscape, int end) {
    length = 0;
    int from = start;
    int stop = firstEscape;
    while (true) {
      int run = stop - from;
      if (plain.length - length <= run) {
        plain = Arrays.copyOf(plain, (int) Math.min(2L * (length + run) + 256, end));
      }
      System.arraycopy(bytes, from, plain, length, run);
      length += run;
      int escape = end - stop > 1 && bytes[stop] == '\\' ? LETTERS.indexOf(bytes[stop + 1]) : -1;
      if (escape < 0) {
        return stop;
      }
      plain[length++] = (byte) MEANINGS.charAt(escape);
      from = stop + 2;
      stop = JsonBytes.findSpecialAscii(bytes, from, end);
    }
  }

  @Nullable String decodeOrNull(Utf8Decoder utf8) {
    return utf8.decodeOrNull(plain, 0, length);
  }
}
