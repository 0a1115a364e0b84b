package tare.captures.synthetic;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http2.DefaultHttp2Headers;
import io.netty.handler.codec.http2.DefaultHttp2HeadersEncoder;
import io.netty.handler.codec.http2.Http2Exception;
import java.nio.ByteBuffer;

/** Writes one end's HTTP/2 frames, with an HPACK table that grows as a real one does. */
public final class Frames {
  public static final String PREFACE = "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";
  public static final int END_STREAM = 1;
  public static final int END_HEADERS = 4;
  public static final int PADDED = 8;

  private final DefaultHttp2HeadersEncoder hpack = new DefaultHttp2HeadersEncoder();

  public static byte[] frame(int type, int flags, int stream, Object... payload) {
    byte[] content = Bytes.join(payload);
    ByteBuffer header = ByteBuffer.allocate(9).putInt(content.length << 8 | type).put((byte) flags);
    return Bytes.join(header.putInt(stream).array(), content);
  }

  public static byte[] settings() {
    return frame(4, 0, 0);
  }

  public static byte[] data(int stream, int flags, Object... payload) {
    return frame(0, flags, stream, payload);
  }

  public static byte[] grpcMessage(boolean compressed, byte[] message) {
    ByteBuffer prefix = ByteBuffer.allocate(5).put((byte) (compressed ? 1 : 0));
    return Bytes.join(prefix.putInt(message.length).array(), message);
  }

  public byte[] headers(int stream, int flags, String... namesAndValues) {
    return frame(1, flags | END_HEADERS, stream, block(namesAndValues));
  }

  public byte[] request(int stream, int flags, String method, String path, String contentType) {
    return headers(
        stream,
        flags,
        ":method",
        method,
        ":scheme",
        "http",
        ":path",
        path,
        "content-type",
        contentType);
  }

  public byte[] ok(int stream, String contentType) {
    return headers(stream, 0, ":status", "200", "content-type", contentType);
  }

  public byte[] block(String... namesAndValues) {
    var headers = new DefaultHttp2Headers();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      headers.add(namesAndValues[i], namesAndValues[i + 1]);
    }
    ByteBuf block = Unpooled.buffer();
    try {
      hpack.encodeHeaders(1, headers, block);
    } catch (Http2Exception e) {
      throw new AssertionError(e);
    }
    return ByteBufUtil.getBytes(block);
  }
}
