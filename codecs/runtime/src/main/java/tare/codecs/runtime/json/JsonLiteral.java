package tare.codecs.runtime.json;

import java.util.Arrays;
import tare.codecs.runtime.bytes.LittleEndian;

/**
 * Text that is escaped once and written often. Being a record in a static field, its first bytes
 * become constants in compiled code.
 */
@SuppressWarnings("ArrayRecordComponent")
public record JsonLiteral(long head, long tail, int length, byte[] bytes) {
  static final int INLINE_BYTES = 2 * Long.BYTES;

  /** A comma, the quoted key and a colon. */
  public static JsonLiteral key(String name) {
    return of(JsonWriter.render(out -> out.key(name)));
  }

  /** The same with no comma. */
  static JsonLiteral bareKey(String name) {
    byte[] key = key(name).bytes();
    return of(Arrays.copyOfRange(key, 1, key.length));
  }

  static JsonLiteral string(String text) {
    return of(JsonWriter.render(out -> out.writeString(text)));
  }

  boolean isAt(byte[] input, int start, int end) {
    if (length > INLINE_BYTES || input.length - start < INLINE_BYTES) {
      return Arrays.equals(bytes, 0, length, input, start, end);
    }
    // Shifting by halves allows a distance of 64, which empties the mask.
    int headBits = 4 * Math.min(length, Long.BYTES);
    int tailBits = 4 * length - headBits;
    long difference =
        ((LittleEndian.getLong(input, start) ^ head) & ~(-1L << headBits << headBits))
            | ((LittleEndian.getLong(input, start + Long.BYTES) ^ tail)
                & ~(-1L << tailBits << tailBits));
    return difference == 0 && end - start == length;
  }

  private static JsonLiteral of(byte[] bytes) {
    byte[] padded = Arrays.copyOf(bytes, INLINE_BYTES);
    return new JsonLiteral(
        LittleEndian.getLong(padded, 0),
        LittleEndian.getLong(padded, Long.BYTES),
        bytes.length,
        bytes);
  }
}
