package tare.service.collection;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.bson.BsonType;

/**
 * Overestimates the size of stored messages in their largest wire format, in one pass over the
 * BSON. That is JSON or FlatBuffers, since Protocol Buffers is smaller than the estimate for
 * FlatBuffers.
 */
final class EncodedSizeEstimator {
  /** A key's quotes, its colon and a comma. */
  private static final int JSON_ELEMENT_BYTES = 4;

  /** An offset and a vtable entry. */
  private static final int FLAT_FIELD_BYTES = 6;

  /** An offset, and the wrapper table that a nullable element has. */
  private static final int FLAT_ELEMENT_BYTES = 14;

  /** A vector's length, terminator and padding. */
  private static final int FLAT_VECTOR_BYTES = 8;

  private static final int FLAT_TABLE_BYTES = 16;

  /** For the message's id and its offset in the page. */
  private static final int MESSAGE_BYTES = 48;

  private long jsonBytes;
  private long flatBytes;

  long getMaxBytes() {
    return Math.max(jsonBytes, flatBytes);
  }

  /** {@code document} is well-formed, since it has been decoded. */
  void add(byte[] document) {
    ByteBuffer in = ByteBuffer.wrap(document).order(ByteOrder.LITTLE_ENDIAN);
    skip(in, Integer.BYTES, MESSAGE_BYTES, MESSAGE_BYTES);
    while (in.hasRemaining()) {
      BsonType type = BsonType.findByValue(in.get());
      if (type != BsonType.END_OF_DOCUMENT) {
        boolean isListElement = Character.isDigit(in.get(in.position()));
        while (in.get() != 0) {
          jsonBytes++;
        }
        skip(in, 0, JSON_ELEMENT_BYTES, isListElement ? FLAT_ELEMENT_BYTES : FLAT_FIELD_BYTES);
        addValue(in, type);
      }
    }
  }

  private void addValue(ByteBuffer in, BsonType type) {
    switch (type) {
      case NULL -> skip(in, 0, "null".length(), 0);
      case BOOLEAN -> skip(in, 1, "false".length(), Integer.BYTES);
      case INT32 -> skip(in, Integer.BYTES, "-2147483648".length(), Integer.BYTES);
      case INT64, DOUBLE ->
          skip(in, Long.BYTES, "-2.2250738585072014E-308".length(), Long.BYTES + Integer.BYTES);
      case DOCUMENT, ARRAY -> skip(in, Integer.BYTES, "{}".length(), FLAT_TABLE_BYTES);
      case BINARY -> {
        int length = in.getInt();
        skip(in, 1 + length, (length / 3 + 2) * 4L, length + FLAT_VECTOR_BYTES);
      }
      case STRING -> {
        int length = in.getInt();
        long escapeBytes = countEscapeBytes(in, length - 1);
        skip(in, length, length + 1 + escapeBytes, length + FLAT_VECTOR_BYTES);
      }
      // Only an edit adds another type. The rest of the document counts as escaped text.
      default -> skip(in, in.remaining(), 6L * in.remaining(), 0);
    }
  }

  private void skip(ByteBuffer in, int storedSize, long jsonSize, long flatSize) {
    in.position(in.position() + storedSize);
    jsonBytes += jsonSize;
    flatBytes += flatSize;
  }

  /** The bytes that escaping adds, for a control character, a quote or a surrogate pair. */
  private static long countEscapeBytes(ByteBuffer utf8, int length) {
    long count = 0;
    for (int index = utf8.position(); index < utf8.position() + length; index++) {
      int value = Byte.toUnsignedInt(utf8.get(index));
      count += value < ' ' ? 5 : value >= 0xF0 ? 8 : value == '"' || value == '\\' ? 1 : 0;
    }
    return count;
  }
}
