package tare.codecs.runtime.bytes;

import static tare.codecs.runtime.bytes.LittleEndian.getLong;
import static tare.codecs.runtime.bytes.LittleEndian.putLong;

import java.util.stream.IntStream;

/**
 * Checks text in whole blocks, since a loop that ends with the text costs a mispredicted branch.
 * Every array needs a block of room after the text. Each byte of a block has a bit of its own for
 * its mark, so that those beyond the text can be left out.
 */
final class TextBlocks {
  static final int BLOCK = 32;

  private static final long[] MARKS_OF_FIRST =
      IntStream.rangeClosed(0, BLOCK).mapToLong(TextBlocks::marksOfFirst).toArray();

  private TextBlocks() {}

  /** Marks the first byte that is beyond ASCII or needs an escape, and perhaps later ones. */
  static long marks(long word, boolean escaped) {
    return (escaped ? JsonBytes.special(word) : word) & JsonBytes.HIGH_BITS;
  }

  static boolean isPlain(byte[] bytes, int start, int length, boolean escaped) {
    long marks = checkBlock(bytes, start, escaped);
    if (length <= BLOCK) {
      return (marks & MARKS_OF_FIRST[length]) == 0;
    }
    int at = BLOCK;
    for (; length - at > BLOCK && marks == 0; at += BLOCK) {
      marks = checkBlock(bytes, start + at, escaped);
    }
    return marks == 0
        && (checkBlock(bytes, start + at, escaped) & MARKS_OF_FIRST[length - at]) == 0;
  }

  private static long checkBlock(byte[] bytes, int at, boolean escaped) {
    return marks(getLong(bytes, at), escaped)
        | marks(getLong(bytes, at + 8), escaped) >>> 1
        | marks(getLong(bytes, at + 16), escaped) >>> 2
        | marks(getLong(bytes, at + 24), escaped) >>> 3;
  }

  /** Tells whether the text is ASCII, and if so has copied it to the start of {@code target}. */
  static boolean copyIfAscii(byte[] bytes, int start, int length, byte[] target) {
    long marks = copyBlock(bytes, start, target, 0);
    if (length <= BLOCK) {
      return (marks & MARKS_OF_FIRST[length]) == 0;
    }
    int at = BLOCK;
    for (; length - at > BLOCK; at += BLOCK) {
      marks |= copyBlock(bytes, start + at, target, at);
    }
    return (marks | (copyBlock(bytes, start + at, target, at) & MARKS_OF_FIRST[length - at])) == 0;
  }

  private static long copyBlock(byte[] bytes, int from, byte[] target, int to) {
    return copyWord(bytes, from, target, to)
        | copyWord(bytes, from + 8, target, to + 8) >>> 1
        | copyWord(bytes, from + 16, target, to + 16) >>> 2
        | copyWord(bytes, from + 24, target, to + 24) >>> 3;
  }

  private static long copyWord(byte[] bytes, int from, byte[] target, int to) {
    long word = getLong(bytes, from);
    putLong(target, to, word);
    return marks(word, false);
  }

  private static long marksOfFirst(int count) {
    return IntStream.range(0, count)
        .mapToLong(at -> (0x80L << (at % Long.BYTES * Byte.SIZE)) >>> (at / Long.BYTES))
        .sum();
  }
}
