package tare.captures.http;

import static io.netty.handler.codec.http2.Http2FrameTypes.DATA;
import static io.netty.handler.codec.http2.Http2FrameTypes.HEADERS;
import static io.netty.handler.codec.http2.Http2FrameTypes.PING;
import static io.netty.handler.codec.http2.Http2FrameTypes.PUSH_PROMISE;
import static io.netty.handler.codec.http2.Http2FrameTypes.SETTINGS;
import static io.netty.handler.codec.http2.Http2FrameTypes.WINDOW_UPDATE;

import io.netty.handler.codec.http2.Http2CodecUtil;
import io.netty.handler.codec.http2.Http2Flags;
import java.nio.ByteBuffer;

/** The nine bytes before each HTTP/2 frame's payload. */
record FrameHeader(int length, byte type, Http2Flags flags, int stream) {
  static final int SIZE = Http2CodecUtil.FRAME_HEADER_LENGTH;

  private static final int OPTIONAL_IN_HEADERS =
      Http2Flags.END_STREAM | Http2Flags.PADDED | Http2Flags.PRIORITY;

  static FrameHeader at(ByteBuffer bytes, int index) {
    return new FrameHeader(
        bytes.getInt(index) >>> 8,
        bytes.get(index + 3),
        new Http2Flags((short) Byte.toUnsignedInt(bytes.get(index + 4))),
        bytes.getInt(index + 5) & Integer.MAX_VALUE);
  }

  int end() {
    return SIZE + length;
  }

  boolean padded() {
    return (type == DATA || type == HEADERS || type == PUSH_PROMISE) && flags.paddingPresent();
  }

  /** The bytes from the frame's start to its data or header block. */
  int lead() {
    return SIZE
        + (padded() ? 1 : 0)
        + (type == HEADERS ? flags.getNumPriorityBytes() : 0)
        + (type == PUSH_PROMISE ? Integer.BYTES : 0);
  }

  /** The bytes behind its data or header block. The buffer must hold the frame's lead. */
  int padding(ByteBuffer bytes, int index) {
    return padded() ? Byte.toUnsignedInt(bytes.get(index + SIZE)) : 0;
  }

  /** Each end's first frame is one of these. */
  boolean opensConnection() {
    return type == SETTINGS && !flags.ack() && looksRight();
  }

  /** Whether it is a common frame with just the flags, stream and length that its type allows. */
  boolean looksRight() {
    int set = flags.value();
    boolean onStream = stream % 2 == 1 && length <= Http2CodecUtil.DEFAULT_MAX_FRAME_SIZE;
    return switch (type) {
      case DATA -> onStream && (set & ~(Http2Flags.END_STREAM | Http2Flags.PADDED)) == 0;
      case HEADERS ->
          onStream && length > 0 && (set & ~OPTIONAL_IN_HEADERS) == Http2Flags.END_HEADERS;
      case SETTINGS -> stream == 0 && set <= 1 && length % 6 == 0 && length <= 120;
      case PING -> stream == 0 && set <= 1 && length == 8;
      case WINDOW_UPDATE -> set == 0 && length == 4;
      default -> false;
    };
  }
}
