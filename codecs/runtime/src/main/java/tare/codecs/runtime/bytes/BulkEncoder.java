package tare.codecs.runtime.bytes;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's UTF-8 encoder, which has vector instructions for ASCII, with buffers that are reused.
 */
final class BulkEncoder {
  static final int FAILED = -1;

  private static final int PIECE = 1024;

  private static final ByteBuffer NOWHERE = ByteBuffer.allocate(0);

  private final CharsetEncoder encoder = StandardCharsets.UTF_8.newEncoder();
  private final char[] chars = new char[PIECE];
  private final CharBuffer in = CharBuffer.wrap(chars);
  private byte @Nullable [] target;
  private ByteBuffer out = NOWHERE;

  /**
   * Returns the position after the text, or {@link #FAILED} for half a surrogate pair or if less
   * than a block of room would be left.
   */
  @SuppressWarnings("ReferenceEquality") // Compares the identity of arrays.
  int encode(String text, byte[] bytes, int start) {
    if (target != bytes) {
      target = bytes;
      out = ByteBuffer.wrap(bytes, 0, bytes.length - TextBlocks.BLOCK);
    }
    out.position(start);
    int length = text.length();
    int index = 0;
    while (index < length) {
      int count = Math.min(length - index, PIECE);
      text.getChars(index, index + count, chars, 0);
      CoderResult result = encoder.encode(in.clear().limit(count), out, false);
      if (result != CoderResult.UNDERFLOW || in.position() == 0) {
        return FAILED;
      }
      // The first half of a pair waits for the next piece.
      index += in.position();
    }
    return out.position();
  }

  /** Lets go of the array, which may be a large one. */
  void release() {
    target = null;
    out = NOWHERE;
  }
}
