package tare.codecs.stock;

import com.google.flatbuffers.BaseVector;
import com.google.flatbuffers.FlatBufferBuilder;
import com.google.flatbuffers.Table;
import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Refusal;

/** Small conversions that the generated mappers share. */
public final class StockValues {
  private static final int LONG_TEXT_LENGTH = 512;

  private StockValues() {}

  /** Whether the JDK's vectorized encoder saves more time than its additional copy costs. */
  public static boolean isLongText(String text) {
    return text.length() >= LONG_TEXT_LENGTH;
  }

  /** Adds a string as {@code builder.createString} does, and returns its offset. */
  public static int createString(FlatBufferBuilder builder, String text) {
    // The JDK replaces an unpaired surrogate, where the library throws.
    return isLongText(text) && !hasSurrogate(text)
        ? builder.createString(ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8)))
        : builder.createString(text);
  }

  private static boolean hasSurrogate(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  public static byte @Nullable [] toArray(@Nullable ByteString bytes) {
    return bytes == null ? null : bytes.toByteArray();
  }

  public static byte @Nullable [] toArray(@Nullable ByteBuffer bytes) {
    if (bytes == null) {
      return null;
    }
    byte[] array = new byte[bytes.remaining()];
    bytes.get(array);
    return array;
  }

  /** A vector's length, which sizes a list and so must at least fit in the buffer. */
  public static int length(BaseVector vector, Table parent) {
    int length = vector.length();
    if (length < 0 || length > parent.getByteBuffer().capacity()) {
      throw new Refusal("a vector claims more elements than the buffer has bytes");
    }
    return length;
  }
}
