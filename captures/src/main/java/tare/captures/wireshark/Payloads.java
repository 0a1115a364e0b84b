package tare.captures.wireshark;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * Fetches TCP payloads from the capture itself, where tshark says that they are. Having tshark
 * print them as hexadecimal would take three times as long as all the rest.
 */
final class Payloads {
  static final byte[] NONE = {};

  /** More than a record's own header takes in either file format. */
  private static final int RECORD_HEADER = 64;

  private final InputStream capture;
  private long position;

  Payloads(InputStream capture) {
    this.capture = new BufferedInputStream(capture, 1 << 16);
  }

  /**
   * Reads the next payload. There is none to read if the link layer has transformed the packet.
   *
   * @param record where the frame's record starts in the file
   * @param headers how many of the frame's bytes are not payload
   * @param landmark the eight bytes that open its TCP header: two ports and the sequence number
   */
  byte[] read(long record, int headers, long landmark, int tcpHeader, int length)
      throws IOException {
    if (record < position) {
      return NONE;
    }
    capture.skipNBytes(record - position);
    position = record;
    capture.mark(RECORD_HEADER + headers);
    byte[] start = capture.readNBytes(RECORD_HEADER + headers);
    capture.reset();
    long seen = 0;
    for (int read = 1; read <= start.length; read++) {
      seen = seen << Byte.SIZE | Byte.toUnsignedLong(start[read - 1]);
      if (seen == landmark && read >= Long.BYTES) {
        int offset = read - Long.BYTES + tcpHeader;
        capture.skipNBytes(offset);
        byte[] payload = capture.readNBytes(length);
        position += offset + payload.length;
        return payload;
      }
    }
    return NONE;
  }
}
