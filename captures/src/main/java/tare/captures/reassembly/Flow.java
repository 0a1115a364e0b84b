package tare.captures.reassembly;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import tare.captures.wireshark.Packet;
import tare.captures.wireshark.Packet.Segment;
import tare.report.wire.Part;

/**
 * The bytes of one direction that are not yet attributed. A byte leaves only by being attributed,
 * which is why the parts add up.
 *
 * <p>The readable bytes may be followed by a hole: bytes that were sent and cannot be read.
 */
public final class Flow {
  /**
   * A range of sequence numbers that was not parsed, and may hold any number of messages.
   *
   * @param startsMessage true if a message is known to start at {@code startSequence}
   */
  public record Gap(int startSequence, long length, boolean startsMessage) {}

  /** What is left of one packet's payload. Frame 0 stands for packets that the capture lost. */
  private static final class Piece {
    final long frame;
    final int acknowledgement;
    long left;
    int tcpIp;
    int link;

    Piece(long frame, int acknowledgement, long length) {
      this.frame = frame;
      this.acknowledgement = acknowledgement;
      this.left = length;
    }

    void attributeHeaders(ByteCounter owner) {
      owner.add(Part.TCP_IP, tcpIp);
      owner.add(Part.LINK, link);
      tcpIp = 0;
      link = 0;
    }
  }

  private static final ByteBuffer EMPTY = ByteBuffer.allocate(0);

  private final ByteCounter connection;
  private final MemoryBudget budget;
  private final Deque<Piece> pieces = new ArrayDeque<>(2);
  private ByteBuffer readable = EMPTY;
  private long pending;
  private int sequence;
  private @Nullable Gap gap;
  private long gapCount;

  public Flow(ByteCounter connection, MemoryBudget budget) {
    this.connection = connection;
    this.budget = budget;
  }

  /** Sets the first byte's sequence number. Without a SYN, any bytes may have preceded it. */
  void startAt(int firstSequence, boolean afterSyn) {
    sequence = firstSequence;
    if (!afterSyn) {
      gap = new Gap(firstSequence, 0, false);
    }
  }

  /** Adds a segment's payload, but for its first {@code known} bytes. */
  void append(Packet packet, Segment segment, int known) {
    Piece piece = new Piece(packet.number(), segment.acknowledgement(), segment.length() - known);
    piece.tcpIp = packet.ipLength() - segment.length();
    piece.link = packet.length() - packet.ipLength();
    pieces.add(piece);
    pending += piece.left;

    byte[] payload = segment.payload();
    int start = Math.min(known, payload.length);
    ByteBuffer fresh = ByteBuffer.wrap(payload, start, payload.length - start);
    budget.reserve(fresh.remaining());
    readable =
        readable.hasRemaining()
            ? ByteBuffer.allocate(readable() + fresh.remaining()).put(readable).put(fresh).flip()
            : fresh;
  }

  void appendLost(long length) {
    pieces.add(new Piece(0, 0, length));
    pending += length;
  }

  /** A view of the readable bytes, from index 0. */
  public ByteBuffer bytes() {
    return readable.slice();
  }

  public int readable() {
    return readable.remaining();
  }

  /** The readable bytes and the hole behind them. */
  public long pending() {
    return pending;
  }

  /** The frame that holds the next byte. */
  public long frame() {
    return pieces.element().frame;
  }

  /** The next byte's sequence number. */
  public int sequence() {
    return sequence;
  }

  /** Returns the acknowledgement number of the segment that holds the byte at {@code offset}. */
  public int getAcknowledgement(int offset) {
    long end = 0;
    for (Piece piece : pieces) {
      end += piece.left;
      if (offset < end) {
        return piece.acknowledgement;
      }
    }
    throw new IndexOutOfBoundsException(offset);
  }

  /** Attributes the next bytes to a message. A packet's headers go to its first message. */
  public void attributeBytes(ByteCounter message, Part part, long count) {
    take(message, true, part, count);
  }

  /** Returns how many of the {@code count} bytes the capture's frames account for. */
  public long attributeToConnection(Part part, long count) {
    return take(connection, false, part, count);
  }

  /** Leaves the rest of the first packet unattributed, and extends the current gap over it. */
  public void skipPacket(boolean startsMessage) {
    long length = pieces.element().left;
    gap =
        gap == null
            ? new Gap(sequence, length, startsMessage)
            : new Gap(gap.startSequence(), gap.length() + length, gap.startsMessage());
    gapCount++;
    attributeToConnection(Part.UNATTRIBUTED, length);
  }

  /** The length of what {@link #skipPacket} would skip. */
  public long getPacketRemainder() {
    return pieces.element().left;
  }

  /** Returns what was skipped since the last call, or null. */
  public @Nullable Gap takeGap() {
    Gap taken = gap;
    gap = null;
    return taken;
  }

  /** Returns a counter that increases whenever bytes are skipped. */
  public long getGapCount() {
    return gapCount;
  }

  private long take(ByteCounter owner, boolean isMessage, Part part, long count) {
    int read = (int) Math.min(count, readable());
    readable = read == readable() ? EMPTY : readable.position(readable.position() + read);
    budget.release(read);
    pending -= count;
    sequence += (int) count;
    long attributed = 0;
    for (long left = count; left > 0; ) {
      Piece piece = pieces.element();
      long taken = Math.min(left, piece.left);
      left -= taken;
      piece.left -= taken;
      if (piece.frame != 0) {
        attributed += taken;
        owner.add(part, taken);
        owner.countPacket(piece.frame);
      }
      if (isMessage || piece.left == 0) {
        piece.attributeHeaders(owner);
      }
      if (piece.left == 0) {
        pieces.remove();
      }
    }
    return attributed;
  }
}
