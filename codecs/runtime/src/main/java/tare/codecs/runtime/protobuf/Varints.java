package tare.codecs.runtime.protobuf;

import tare.codecs.runtime.bytes.LittleEndian;

/** Base-128 numbers, handled eight bytes at a time so that their length costs no branch. */
final class Varints {
  static final int MAX_BYTES = 10;
  static final long CONTINUATION_BITS = 0x8080808080808080L;

  private Varints() {}

  static int size(long value) {
    return (70 - Long.numberOfLeadingZeros(value | 1)) / 7;
  }

  /** Needs {@link #MAX_BYTES} of room, which it may overwrite. Returns the position after it. */
  static int put(byte[] bytes, int at, long value) {
    int size = size(value);
    long groups = spread(value);
    if (size <= Long.BYTES) {
      LittleEndian.putLong(bytes, at, groups | (CONTINUATION_BITS & ~(-1L << (8 * size - 8))));
    } else {
      LittleEndian.putLong(bytes, at, groups | CONTINUATION_BITS);
      bytes[at + 8] = (byte) (value >>> 56);
      bytes[at + 9] = 1;
    }
    return at + size;
  }

  /** Writes into a gap of the right size, touching nothing beyond it. */
  static void putExactly(byte[] bytes, int start, int value) {
    int at = start;
    int rest = value;
    for (; rest >= 0x80; rest >>>= 7) {
      bytes[at++] = (byte) (rest | 0x80);
    }
    bytes[at] = (byte) rest;
  }

  /** Moves each of the low eight 7-bit groups into a byte of its own. */
  private static long spread(long value) {
    long x = (value & 0x0FFFFFFFL) | (value & 0x00FFFFFFF0000000L) << 4;
    x = (x & 0x00003FFF00003FFFL) | (x & 0x0FFFC0000FFFC000L) << 2;
    return (x & 0x007F007F007F007FL) | (x & 0x3F803F803F803F80L) << 1;
  }

  /** The inverse of {@link #spread}. It ignores continuation bits. */
  static long gather(long word) {
    long x = (word & 0x007F007F007F007FL) | (word & 0x7F007F007F007F00L) >>> 1;
    x = (x & 0x00003FFF00003FFFL) | (x & 0x3FFF00003FFF0000L) >>> 2;
    return (x & 0x0FFFFFFFL) | (x & 0x0FFFFFFF00000000L) >>> 4;
  }
}
