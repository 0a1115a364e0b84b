package tare.captures.wireshark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import tare.captures.wireshark.Packet.Segment;
import tare.captures.wireshark.Row.Column;

/** Converts tshark's output to packets. Frame numbers and connections continue across runs. */
public final class PacketReader {
  private final Consumer<Packet> consumer;
  private final ConnectionTracker connections = new ConnectionTracker();
  private final DuplicateFilter duplicates = new DuplicateFilter();
  private long frameNumber;
  private long duplicateFrames;
  private long duplicateBytes;

  public PacketReader(Consumer<Packet> consumer) {
    this.consumer = consumer;
  }

  /**
   * Passes each packet to the consumer, until tshark's output ends.
   *
   * @param capture the bytes that {@code tshark} reads, decompressed
   */
  public void readPackets(Program tshark, InputStream capture) throws IOException {
    var payloads = new Payloads(capture);
    BufferedReader lines = openLines(tshark);
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      var row = new Row(line);
      frameNumber++;
      if (!row.isPacket()) {
        continue;
      }
      if (duplicates.isDuplicate(row, frameNumber)) {
        duplicateFrames++;
        duplicateBytes += row.getInt(Column.FRAME_LENGTH);
      } else {
        consumer.accept(
            new Packet(
                frameNumber,
                row.getInt(Column.FRAME_LENGTH),
                row.getInt(Column.CAPTURED_LENGTH),
                row.getIpLength(),
                row.getProtocol(),
                row.isTcp() ? readSegment(row, payloads) : null));
      }
    }
  }

  static BufferedReader openLines(Program tshark) {
    return new BufferedReader(new InputStreamReader(tshark.output(), ISO_8859_1), 1 << 16);
  }

  Optional<String> getDuplicateWarning() {
    return duplicateFrames == 0
        ? Optional.empty()
        : Optional.of(
            String.format(
                Locale.ROOT,
                "Copies of packets that crossed more than one interface: %,d, of %,d bytes. Each"
                    + " packet counts once, so the copies are in no total.",
                duplicateFrames,
                duplicateBytes));
  }

  private Segment readSegment(Row row, Payloads payloads) throws IOException {
    int length = row.getInt(Column.TCP_LENGTH);
    int frameLength = row.getInt(Column.FRAME_LENGTH);
    int capturedLength = length - Math.max(0, frameLength - row.getInt(Column.CAPTURED_LENGTH));
    long ports = row.getLong(Column.SOURCE_PORT) << 16 | row.getLong(Column.DESTINATION_PORT);
    byte[] payload =
        capturedLength <= 0
            ? Payloads.NONE
            : payloads.read(
                row.getLong(Column.FILE_OFFSET),
                frameLength - length,
                ports << Integer.SIZE | row.getLong(Column.SEQUENCE),
                row.getInt(Column.TCP_HEADER_LENGTH),
                capturedLength);
    var header =
        new ConnectionTracker.Header(
            row.getSource(),
            row.getDestination(),
            new ConnectionTracker.Route(row.getInterface(), row.getText(Column.VIRTUAL_NETWORK)),
            row.getInt(Column.FLAGS),
            row.getInt(Column.SEQUENCE),
            row.getInt(Column.ACKNOWLEDGEMENT),
            length);
    return new Segment(
        connections.assignConnectionId(header),
        header.source(),
        header.flags(),
        header.sequence(),
        header.acknowledgement(),
        length,
        payload);
  }
}
