package tare.codecs.runtime.bytes;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import tare.codecs.runtime.Refusal;

/**
 * A growing buffer that is reused from message to message. A large buffer is held only weakly
 * between messages: a run of large messages shares it, and the next collection frees it.
 */
public abstract class ScratchWriter {
  /** The largest buffer that is strongly referenced between messages. */
  public static final int RETAINED_BYTES = 64 * 1024;

  private static final int LONGEST_JUMP = 16;
  private static final int MAX_BYTES = Integer.MAX_VALUE - 1024;

  private final BulkEncoder bulk = new BulkEncoder();
  private byte[] retained = new byte[512];
  private WeakReference<byte[]> large = new WeakReference<>(retained);
  private int lastLargeSize;
  private int lastRetainedSize;

  protected byte[] buffer = retained;
  protected int position;

  protected static <W extends ScratchWriter> W acquireFrom(ScratchPool<W> pool) {
    W writer = pool.acquire();
    if (Thread.currentThread().isVirtual()) {
      // The buffer may be in another core's cache. One bulk write moves it faster than the
      // encoder's small writes and reads would.
      ScratchWriter scratch = writer;
      Arrays.fill(scratch.retained, 0, scratch.lastRetainedSize, (byte) 0);
    }
    return writer;
  }

  public final byte[] toByteArray() {
    return Arrays.copyOf(buffer, position);
  }

  /** Empties the writer before it returns to its {@link ScratchPool}. */
  @SuppressWarnings("ReferenceEquality") // Compares the identity of arrays.
  protected final void reset() {
    if (buffer != retained) {
      lastLargeSize = position;
      bulk.release();
      buffer = retained;
    }
    lastRetainedSize = Math.min(position, retained.length);
    position = 0;
  }

  /** Returns the buffer, with at least this many bytes free after the position. */
  protected final byte[] room(long bytes) {
    if (buffer.length - position < bytes) {
      grow(position + bytes);
    }
    return buffer;
  }

  private void grow(long needed) {
    if (needed > MAX_BYTES) {
      throw new Refusal("the message is too large for an array");
    }
    byte[] grown;
    if (needed <= RETAINED_BYTES) {
      grown = retained = new byte[(int) Math.min(2 * needed, RETAINED_BYTES)];
    } else {
      grown = large.get();
      if (grown == null || grown.length < needed) {
        // The last large message is a good guess, but one huge one must not make every later one
        // huge.
        long guess = Math.min(lastLargeSize + (long) RETAINED_BYTES, LONGEST_JUMP * needed);
        long wanted = Math.max(needed + Math.max(position, RETAINED_BYTES), guess);
        grown = new byte[(int) Math.min(wanted, MAX_BYTES)];
        large = new WeakReference<>(grown);
      }
    }
    System.arraycopy(buffer, 0, grown, 0, position);
    buffer = grown;
  }

  /**
   * Writes text as UTF-8, leaving {@code gap} bytes before it for the caller to fill. At least a
   * block of room is left after it.
   *
   * @param escaped whether the text is for a JSON string
   */
  protected final void putUtf8(int gap, String text, boolean escaped) {
    int start = position + gap;
    int end =
        Utf8Encoder.encode(
            text, room((long) gap + text.length() + TextBlocks.BLOCK), start, escaped, bulk);
    if (end == Utf8Encoder.NEEDS_ROOM) {
      end =
          Utf8Encoder.encode(
              text, room(gap + Utf8Encoder.mostRoom(text.length(), escaped)), start, escaped, bulk);
    }
    position = end;
  }

  protected final void putBytes(byte[] bytes) {
    System.arraycopy(bytes, 0, room(bytes.length), position, bytes.length);
    position += bytes.length;
  }
}
