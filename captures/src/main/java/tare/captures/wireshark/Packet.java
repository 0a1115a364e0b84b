package tare.captures.wireshark;

import org.jspecify.annotations.Nullable;

/**
 * One frame, as tshark dissected it.
 *
 * @param length on the wire, which is more than was captured under a short snap length
 * @param ipLength of the innermost IP packet, or 0
 * @param protocol tshark's name for what the frame carries, or for TCP, what its payload is
 * @param segment null unless the frame holds a TCP segment of known length
 */
public record Packet(
    long number,
    int length,
    int capturedLength,
    int ipLength,
    String protocol,
    @Nullable Segment segment) {
  /** The protocol of a frame or a payload that tshark has no name for. */
  public static final String UNNAMED = "";

  /**
   * A TCP segment.
   *
   * @param stream identifies its connection
   * @param sender tells a connection's two ends apart
   * @param payload shorter than {@code length} under a short snap length
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too many to copy.
  public record Segment(
      int stream,
      String sender,
      int flags,
      int sequence,
      int acknowledgement,
      int length,
      byte[] payload) {
    public static final int FIN = 0x01;
    public static final int SYN = 0x02;
    public static final int RST = 0x04;
    public static final int ACK = 0x10;

    public boolean has(int flag) {
      return (flags & flag) != 0;
    }
  }
}
