package tare.codecs.stock;

import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Folds values into a number, so that the JIT cannot drop the reads in {@link Phases#readAll}. */
public final class Checksum {
  private Checksum() {}

  public static long of(boolean value) {
    return value ? 1 : 0;
  }

  public static long of(long value) {
    return value;
  }

  public static long of(double value) {
    return Double.doubleToRawLongBits(value);
  }

  public static long of(@Nullable String value) {
    return value == null || value.isEmpty() ? 0 : value.length() + value.charAt(value.length() - 1);
  }

  public static long of(@Nullable ByteString value) {
    return value == null || value.isEmpty() ? 0 : value.size() + value.byteAt(value.size() - 1);
  }

  public static long of(@Nullable ByteBuffer value) {
    return value == null || !value.hasRemaining()
        ? 0
        : value.remaining() + value.get(value.limit() - 1);
  }
}
