package tare.codecs.stock;

import com.google.flatbuffers.Utf8;
import com.google.flatbuffers.Utf8Safe;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Gives flatbuffers-java the JDK's vectorized UTF-8 decoder, which protobuf-java and the direct
 * codecs use too. It accepts and rejects the same bytes as the library's own.
 */
final class JdkUtf8 extends Utf8 {
  private static final int REPLACEMENT_CHARACTER = 0xFFFD;

  private final Utf8 library = new Utf8Safe();

  @Override
  public int encodedLength(CharSequence text) {
    return library.encodedLength(text);
  }

  @Override
  public void encodeUtf8(CharSequence text, ByteBuffer output) {
    library.encodeUtf8(text, output);
  }

  @Override
  @SuppressWarnings("ByteBufferBackingArray") // The array's offset is added.
  public String decodeUtf8(ByteBuffer buffer, int offset, int length) {
    // The library is faster on text in other scripts, which mostly starts with a non-ASCII byte.
    if (buffer.hasArray() && length > 0 && buffer.get(offset) >= 0) {
      String text =
          new String(buffer.array(), buffer.arrayOffset() + offset, length, StandardCharsets.UTF_8);
      // The JDK replaces malformed input, where the library throws.
      if (text.indexOf(REPLACEMENT_CHARACTER) < 0) {
        return text;
      }
    }
    return library.decodeUtf8(buffer, offset, length);
  }
}
