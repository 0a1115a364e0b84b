package tare.service.admission;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.LongConsumer;
import tare.service.problem.Problem;

/** Reads a message within the size limit, asking for memory only as its bytes arrive. */
public final class BodyReader {
  public static final long UNKNOWN_LENGTH = -1;

  private static final int FIRST_GUESS = 8 * 1024;
  private static final int GROWTH = 4;

  private final int maxBytes;

  public BodyReader(int maxBytes) {
    this.maxBytes = maxBytes;
  }

  /**
   * Reads the stream to its end.
   *
   * @param length as the transport states and enforces it, or {@link #UNKNOWN_LENGTH}
   * @param take gets the memory for so many more bytes, or throws
   */
  public byte[] read(InputStream in, long length, LongConsumer take) throws IOException {
    check(length);
    // One byte past the limit shows that a stream of unknown length is too long.
    long most = length < 0 ? maxBytes + 1L : length;
    int capacity = (int) Math.min(most, length < 0 ? FIRST_GUESS : Admission.FREE_BYTES);
    take.accept(capacity);
    byte[] body = new byte[capacity];
    int size = in.readNBytes(body, 0, capacity);
    while (size == body.length && size < most) {
      capacity = (int) Math.min(most, (long) GROWTH * size);
      take.accept(capacity - size);
      body = Arrays.copyOf(body, capacity);
      size += in.readNBytes(body, size, capacity - size);
    }
    check(size);
    if (size < length) {
      throw new EOFException("it ends after %d of its %d bytes".formatted(size, length));
    }
    return size == body.length ? body : Arrays.copyOf(body, size);
  }

  public void check(long length) {
    if (length > maxBytes) {
      throw tooLarge();
    }
  }

  public Problem tooLarge() {
    return new Problem(
        Problem.Kind.TOO_LARGE,
        "The message is over the limit of %d bytes, which counts after decompression too."
            .formatted(maxBytes));
  }
}
