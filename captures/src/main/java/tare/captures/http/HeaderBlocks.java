package tare.captures.http;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http2.DefaultHttp2HeadersDecoder;
import io.netty.handler.codec.http2.Http2Exception;
import io.netty.handler.codec.http2.Http2Headers;
import org.jspecify.annotations.Nullable;

/** Decodes one direction's HPACK blocks, even if the capture lacks the earlier ones. */
final class HeaderBlocks {
  /** The name of a header that was defined before the capture began. */
  static final String UNKNOWN_NAME = "?";

  static final int LARGEST_BLOCK = 1 << 20;

  /**
   * Fills the default table of 4,096 bytes with the smallest possible entries, so that every
   * reference to an unseen header finds a stand-in, and newer entries keep their right places.
   */
  private static final byte[] STAND_INS =
      ("@\1" + UNKNOWN_NAME + "\0").repeat(4096 / 33).getBytes(US_ASCII);

  private DefaultHttp2HeadersDecoder decoder;

  HeaderBlocks(boolean fromTheStart) {
    decoder = newDecoder(fromTheStart);
  }

  /** Returns null for a block that cannot be read, after which the table is unknown again. */
  @Nullable Http2Headers decode(int stream, ByteBuf block) {
    try {
      return decoder.decodeHeaders(stream, block);
    } catch (Http2Exception _) {
      decoder = newDecoder(false);
      return null;
    }
  }

  private static DefaultHttp2HeadersDecoder newDecoder(boolean fromTheStart) {
    var decoder = new DefaultHttp2HeadersDecoder(false, false, LARGEST_BLOCK);
    try {
      // Allows whatever table size the two ends have agreed on.
      decoder.maxHeaderTableSize(LARGEST_BLOCK);
      if (!fromTheStart) {
        decoder.decodeHeaders(1, Unpooled.wrappedBuffer(STAND_INS));
      }
    } catch (Http2Exception e) {
      throw new IllegalStateException("Netty refused its own settings.", e);
    }
    return decoder;
  }
}
