package tare.codecs.runtime.bytes;

import static tare.codecs.runtime.bytes.JsonBytes.HIGH_BITS;
import static tare.codecs.runtime.bytes.LittleEndian.getLong;
import static tare.codecs.runtime.bytes.LittleEndian.putInt;
import static tare.codecs.runtime.bytes.LittleEndian.putLong;
import static tare.codecs.runtime.bytes.LittleEndian.putShort;
import static tare.codecs.runtime.bytes.TextBlocks.BLOCK;

import java.util.stream.IntStream;
import tare.codecs.runtime.Inspection;

/** UTF-8 encoding into an array, with no allocation. */
final class Utf8Encoder {
  static final int NEEDS_ROOM = -1;

  /** Fewer characters cost less than a call to copy them. */
  private static final int SHORTEST_COPY = 4;

  /** Bounds the cost of {@link Latin1#holds} where the JIT keeps its loop after all. */
  private static final int LONGEST_COPY = 128;

  private static final int SHORT_FORM_LIMIT = 0x800;
  private static final int NEEDS_ESCAPE = 0;

  /**
   * One byte or two, and their count. Greek or Cyrillic would mispredict a branch at every space.
   */
  private static final int[] SHORT_FORMS =
      IntStream.range(0, SHORT_FORM_LIMIT).map(Utf8Encoder::packShortForm).toArray();

  private static final int[] SHORT_FORMS_IN_JSON =
      IntStream.range(0, SHORT_FORM_LIMIT)
          .map(c -> JsonBytes.isPlain(c) ? packShortForm(c) : NEEDS_ESCAPE)
          .toArray();

  private Utf8Encoder() {}

  /** The room that any text of this length fits in. */
  static long mostRoom(int length, boolean escaped) {
    return (escaped ? 6L : 3L) * length + BLOCK;
  }

  /**
   * Returns the position after the text. The array must have room for a byte a character, plus a
   * block; if that is too little and it has less than {@link #mostRoom}, the result is {@link
   * #NEEDS_ROOM}.
   *
   * <p>This is one long method on purpose. The JIT would copy a shorter one into every codec, and
   * run out of its inlining budget there.
   *
   * @param escaped whether the text is for a JSON string
   */
  @SuppressWarnings("deprecation") // Exact for Latin-1, and the only way to copy it in bulk.
  static int encode(String text, byte[] bytes, int start, boolean escaped, BulkEncoder bulk) {
    int length = text.length();
    int end = BulkEncoder.FAILED;
    // Of a copy's bytes beyond ASCII, these are not UTF-8 yet.
    long foreign = 0;
    if (length < SHORTEST_COPY) {
      if (copyIfPlain(text, length, bytes, start, escaped)) {
        return start + length;
      }
    } else if (length <= LONGEST_COPY && Latin1.holds(text, length)) {
      text.getBytes(0, length, bytes, start);
      end = start + length;
      foreign = HIGH_BITS;
    } else if (length > 2 * BLOCK
        && (text.charAt(1) | text.charAt(length >> 1) | text.charAt(length - 2)) <= 0xFF) {
      // Text in another script is better off below.
      end = bulk.encode(text, bytes, start);
      if (end != BulkEncoder.FAILED && !escaped) {
        return end;
      }
    }
    if (end != BulkEncoder.FAILED && TextBlocks.isPlain(bytes, start, end - start, escaped)) {
      return end;
    }
    long mostRoom = mostRoom(length, escaped);
    if (bytes.length - start < mostRoom) {
      return NEEDS_ROOM;
    }
    if (end == BulkEncoder.FAILED) {
      return putChars(text, bytes, start, escaped);
    }
    // Parked at the far end, the copy is read before the growing text can reach it.
    int last = start + (int) mostRoom - Long.BYTES;
    int from = last - (end - start);
    System.arraycopy(bytes, start, bytes, from, end - start);
    int at = start;
    while (from < last) {
      long word = getLong(bytes, from);
      putLong(bytes, at, word);
      long marks = TextBlocks.marks(word, escaped) & (~word | foreign);
      if (marks == 0) {
        at += Long.BYTES;
        from += Long.BYTES;
      } else {
        int plain = Long.numberOfTrailingZeros(marks) >>> 3;
        at += plain;
        from += plain;
        if (from < last) {
          at = putShortForm((char) (bytes[from++] & 0xFF), bytes, at, escaped);
        }
      }
    }
    return at - (from - last);
  }

  private static boolean copyIfPlain(
      String text, int length, byte[] bytes, int start, boolean escaped) {
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (c >= 0x80 || (escaped && !JsonBytes.isPlain(c))) {
        return false;
      }
      bytes[start + i] = (byte) c;
    }
    return true;
  }

  private static int putChars(String text, byte[] bytes, int start, boolean escaped) {
    int at = start;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < SHORT_FORM_LIMIT) {
        at = putShortForm(c, bytes, at, escaped);
      } else if (Character.isSurrogate(c)) {
        at = putSurrogate(text, i, bytes, at, escaped);
      } else {
        putInt(bytes, at, 0x8080E0 | c >> 12 | (c & 0xFC0) << 2 | (c & 0x3F) << 16);
        at += 3;
      }
    }
    return at;
  }

  private static int putShortForm(char c, byte[] bytes, int at, boolean escaped) {
    int packed = (escaped ? SHORT_FORMS_IN_JSON : SHORT_FORMS)[c & (SHORT_FORM_LIMIT - 1)];
    if (packed == NEEDS_ESCAPE) {
      return JsonBytes.putEscape(c, bytes, at);
    }
    putShort(bytes, at, packed);
    return at + (packed >>> Short.SIZE);
  }

  private static int packShortForm(int c) {
    return c < 0x80 ? 1 << Short.SIZE | c : 2 << Short.SIZE | 0x80C0 | c >> 6 | (c & 0x3F) << 8;
  }

  /** A pair is written at its first half. */
  private static int putSurrogate(String text, int index, byte[] bytes, int at, boolean escaped) {
    int codePoint = text.codePointAt(index);
    if (Character.isSupplementaryCodePoint(codePoint)) {
      bytes[at] = (byte) (0xF0 | codePoint >> 18);
      bytes[at + 1] = continuation(codePoint >> 12);
      bytes[at + 2] = continuation(codePoint >> 6);
      bytes[at + 3] = continuation(codePoint);
      return at + 4;
    }
    if (Character.isSupplementaryCodePoint(text.codePointBefore(index + 1))) {
      return at;
    }
    if (!escaped) {
      throw Inspection.halfSurrogatePair();
    }
    return JsonBytes.putEscape((char) codePoint, bytes, at);
  }

  private static byte continuation(int bits) {
    return (byte) (0x80 | (bits & 0x3F));
  }
}
