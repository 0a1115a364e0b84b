package tare.captures.http;

import java.nio.ByteBuffer;

/**
 * Recognizes one direction of a WebSocket connection whose handshake is not in the capture, by a
 * chain of valid frame headers whose messages end where packets do.
 */
final class WebSocketDetector {
  private static final int MIN_ALIGNED_PACKETS = 3;
  private static final long INVALID = -1;

  /** The bytes from the start of the next packet to the next frame header. */
  private long remainingFrameBytes;

  private int alignedPacketCount;

  /** Whether a fragmented message has started, and its final frame has not. */
  private boolean inFragmentedMessage;

  boolean isDetected() {
    return alignedPacketCount >= MIN_ALIGNED_PACKETS;
  }

  /** Takes a packet's payload of {@code length} bytes, of which the buffer may hold fewer. */
  void addPacket(ByteBuffer bytes, long length) {
    if (isDetected()) {
      return;
    }
    long offset = remainingFrameBytes;
    while (offset < length) {
      long frameLength = offset < bytes.limit() ? readFrameLength(bytes, (int) offset) : INVALID;
      if (frameLength == INVALID) {
        remainingFrameBytes = 0;
        alignedPacketCount = 0;
        inFragmentedMessage = false;
        return;
      }
      offset += frameLength;
    }
    remainingFrameBytes = offset - length;
    alignedPacketCount += remainingFrameBytes == 0 && !inFragmentedMessage ? 1 : 0;
  }

  /** Returns the length, with its header, of a frame (RFC 6455, section 5.2). */
  private long readFrameLength(ByteBuffer bytes, int offset) {
    int available = bytes.limit() - offset;
    if (available < 2) {
      return INVALID;
    }
    boolean validOpcode = acceptOpcode(bytes.get(offset));
    int lengthCode = bytes.get(offset + 1) & 0x7f;
    int headerLength = 2 + (lengthCode == 126 ? Short.BYTES : lengthCode == 127 ? Long.BYTES : 0);
    if (!validOpcode || available < headerLength) {
      return INVALID;
    }
    long payloadLength =
        switch (lengthCode) {
          case 126 -> Short.toUnsignedInt(bytes.getShort(offset + 2));
          case 127 -> bytes.getLong(offset + 2);
          default -> lengthCode;
        };
    int maskLength = bytes.get(offset + 1) < 0 ? Integer.BYTES : 0;
    return payloadLength < lengthCode || payloadLength > Integer.MAX_VALUE
        ? INVALID
        : headerLength + maskLength + payloadLength;
  }

  /** Returns whether a frame may start with {@code firstByte} here, and tracks fragmentation. */
  private boolean acceptOpcode(byte firstByte) {
    boolean wasInFragmentedMessage = inFragmentedMessage;
    // RSV1 marks a compressed message, and may have either value.
    return switch (Byte.toUnsignedInt(firstByte) & ~0x40) {
      case 0x01, 0x02, 0x81, 0x82 -> {
        inFragmentedMessage = firstByte >= 0;
        yield !wasInFragmentedMessage;
      }
      case 0x00, 0x80 -> {
        inFragmentedMessage = firstByte >= 0;
        yield wasInFragmentedMessage;
      }
      case 0x88, 0x89, 0x8a -> true;
      default -> false;
    };
  }
}
