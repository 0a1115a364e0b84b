package tare.codecs.runtime.bytes;

import static tare.codecs.runtime.bytes.LittleEndian.getInt;
import static tare.codecs.runtime.bytes.LittleEndian.getLong;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Refusal;

/**
 * Strict UTF-8 decoding: overlong forms and encoded surrogates are refused. Instances are pooled
 * for their scratch arrays.
 */
public final class Utf8Decoder {
  private static final int LONG_TEXT = 256;
  private static final int REPLACEMENT = 0xFFFD;
  private static final int LAST_LATIN1_LEAD = 0xC3;
  private static final int SCRATCH_CHARS = 1024;
  private static final ScratchPool<Utf8Decoder> POOL = new ScratchPool<>(Utf8Decoder::new);

  private final byte[] narrow = new byte[SCRATCH_CHARS + TextBlocks.BLOCK];
  private final char[] wide = new char[SCRATCH_CHARS];

  private Utf8Decoder() {}

  public static Utf8Decoder acquire() {
    return POOL.acquire();
  }

  /** Call once for each {@link #acquire}, and do not use this decoder afterwards. */
  public void release() {
    POOL.release(this);
  }

  /** The caller has checked that the range lies inside the array. */
  public String decode(byte[] bytes, int start, int length) {
    String text = decodeOrNull(bytes, start, length);
    if (text == null) {
      throw new Refusal("the text at byte " + start + " is not valid UTF-8");
    }
    return text;
  }

  @SuppressWarnings("deprecation") // Exact for Latin-1, and the only constructor that just copies.
  public static String ascii(byte[] bytes, int start, int length) {
    return new String(bytes, 0, start, length);
  }

  /**
   * Returns null if the text is malformed.
   *
   * <p>This is one long method on purpose. The JIT would copy a shorter one into every codec, and
   * run out of its inlining budget there.
   */
  public @Nullable String decodeOrNull(byte[] bytes, int start, int length) {
    // Text in another script mostly shows that at once, and is spared two attempts.
    boolean startsWide = length > 0 && (bytes[start] & 0xFF) > LAST_LATIN1_LEAD;
    if (!startsWide && (length > LONG_TEXT || bytes.length - start - length < TextBlocks.BLOCK)) {
      // The JDK is faster on long text, and needs no room after it. It replaces what is malformed.
      String text = new String(bytes, start, length, StandardCharsets.UTF_8);
      if (text.indexOf(REPLACEMENT) < 0) {
        return text;
      }
    } else if (!startsWide && TextBlocks.copyIfAscii(bytes, start, length, narrow)) {
      // From a constant start the JIT copies whole words. From any other it calls a routine that,
      // without AVX-512, mispredicts its way through the last bytes.
      return ascii(narrow, 0, length);
    }
    String latin1 =
        startsWide || length > SCRATCH_CHARS ? null : decodeLatin1(bytes, start, length, narrow);
    if (latin1 != null) {
      return latin1;
    }
    char[] chars = length <= SCRATCH_CHARS ? wide : new char[length];
    int count = 0;
    int end = start + length;
    int at = start;
    while (at < end) {
      int lead = bytes[at];
      if (lead >= 0) {
        if (end - at >= Long.BYTES && (getLong(bytes, at) & JsonBytes.HIGH_BITS) == 0) {
          for (int i = 0; i < Long.BYTES; i++) {
            chars[count + i] = (char) bytes[at + i];
          }
          count += Long.BYTES;
          at += Long.BYTES;
        } else {
          chars[count++] = (char) lead;
          at++;
        }
      } else if (lead < (byte) 0xE0 && end - at >= 4 && isTwoShortForms(getInt(bytes, at))) {
        // Greek, Cyrillic, Hebrew and Arabic come in runs of these.
        int word = getInt(bytes, at);
        int both = (word & 0x001F001F) << 6 | (word >>> 8 & 0x003F003F);
        chars[count] = (char) both;
        chars[count + 1] = (char) (both >>> 16);
        count += 2;
        at += 4;
      } else if (lead < (byte) 0xE0) {
        if (lead < (byte) 0xC2 || end - at < 2 || !continues(bytes[at + 1])) {
          return null;
        }
        chars[count++] = (char) ((lead & 0x1F) << 6 | (bytes[at + 1] & 0x3F));
        at += 2;
      } else if (lead < (byte) 0xF0) {
        if (end - at < 3 || !continues(bytes[at + 1]) || !continues(bytes[at + 2])) {
          return null;
        }
        char c =
            (char) ((lead & 0x0F) << 12 | (bytes[at + 1] & 0x3F) << 6 | (bytes[at + 2] & 0x3F));
        if (c < 0x800 || Character.isSurrogate(c)) {
          return null;
        }
        chars[count++] = c;
        at += 3;
      } else {
        int codePoint = end - at < 4 ? -1 : supplementary(getInt(bytes, at));
        if (!Character.isSupplementaryCodePoint(codePoint)) {
          return null;
        }
        chars[count++] = Character.highSurrogate(codePoint);
        chars[count++] = Character.lowSurrogate(codePoint);
        at += 4;
      }
    }
    return new String(chars, 0, count);
  }

  /** Decodes a word at a time, or gives up at the first character that does not fit in a byte. */
  private static @Nullable String decodeLatin1(byte[] bytes, int start, int length, byte[] narrow) {
    int end = start + length;
    int count = 0;
    int at = start;
    while (at < end) {
      long word = bytes.length - at >= Long.BYTES ? getLong(bytes, at) : lastWord(bytes, at);
      LittleEndian.putLong(narrow, count, word);
      long high = word & JsonBytes.HIGH_BITS;
      int ascii = high == 0 ? Long.BYTES : Long.numberOfTrailingZeros(high) >>> 3;
      at += ascii;
      count += ascii;
      if (high != 0 && at < end) {
        if ((bytes[at] & 0xFE) != 0xC2 || at + 1 == end || !continues(bytes[at + 1])) {
          return null;
        }
        narrow[count++] = (byte) (bytes[at] << 6 | (bytes[at + 1] & 0x3F));
        at += 2;
      }
    }
    return ascii(narrow, 0, count - (at - end));
  }

  /** The array's last few bytes, followed by zeros. */
  private static long lastWord(byte[] bytes, int start) {
    long word = 0;
    for (int at = bytes.length - 1; at >= start; at--) {
      word = word << 8 | (bytes[at] & 0xFF);
    }
    return word;
  }

  /** Whether the word holds two characters of two bytes each, neither of them overlong. */
  private static boolean isTwoShortForms(int word) {
    return (word & 0xC0E0C0E0) == 0x80C080C0 && (word & 0x1E) != 0 && (word & 0x1E0000) != 0;
  }

  private static boolean continues(byte b) {
    return b < (byte) 0xC0;
  }

  private static int supplementary(int word) {
    if ((word & 0xC0C0C0F8) != 0x808080F0) {
      return -1;
    }
    return (word & 0x07) << 18
        | (word & 0x3F00) << 4
        | (word & 0x3F0000) >>> 10
        | (word >>> 24 & 0x3F);
  }
}
