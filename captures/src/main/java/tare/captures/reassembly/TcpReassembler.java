package tare.captures.reassembly;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import tare.captures.wireshark.Packet;
import tare.captures.wireshark.Packet.Segment;
import tare.report.wire.Part;

/**
 * Delivers a connection's payload to its two flows, each byte once and in causal order: a segment
 * follows the earlier bytes of its own direction, and the bytes of the other direction that it
 * acknowledges. The order of the packets in the file is irrelevant.
 */
public final class TcpReassembler {
  /** The heap that a queued segment takes beside its payload. */
  private static final int SEGMENT_OVERHEAD_BYTES = 256;

  /** An acknowledgement that is further ahead is taken to be corrupt. */
  private static final long MAX_ACKNOWLEDGED_GAP = 1 << 26;

  private static final long NO_ACKNOWLEDGEMENT = Long.MIN_VALUE;

  /** A position is a sequence number extended to 64 bits, so that it does not wrap. */
  private record QueuedSegment(
      long position, long acknowledgedPosition, Packet packet, Segment segment) {
    long getHeapBytes() {
      return SEGMENT_OVERHEAD_BYTES + (long) segment.payload().length;
    }
  }

  private static final Comparator<QueuedSegment> SEQUENCE_ORDER =
      Comparator.comparingLong(QueuedSegment::position)
          .thenComparingLong(QueuedSegment::acknowledgedPosition)
          .thenComparingLong(queued -> queued.packet().number());

  private final ByteCounter connectionBytes;
  private final MemoryBudget budget;
  private final CaptureWarnings warnings;
  private final Direction first;
  private final Direction second;

  /**
   * Creates a reassembler. Each flow's parser runs whenever that flow has grown, and must leave no
   * hole in it.
   */
  public TcpReassembler(
      Flow firstFlow,
      Runnable firstParser,
      Flow secondFlow,
      Runnable secondParser,
      ByteCounter connectionBytes,
      MemoryBudget budget,
      CaptureWarnings warnings) {
    this.connectionBytes = connectionBytes;
    this.budget = budget;
    this.warnings = warnings;
    first = new Direction(firstFlow, firstParser);
    second = new Direction(secondFlow, secondParser);
  }

  /** Takes any segment except a reset, with or without payload. */
  public void addSegment(boolean fromFirst, Packet packet, Segment segment) {
    Direction sender = fromFirst ? first : second;
    Direction receiver = getPeer(sender);
    long position = sender.toPosition(segment.sequence() + (segment.has(Segment.SYN) ? 1 : 0));
    long acknowledged =
        segment.has(Segment.ACK)
            ? receiver.toPosition(segment.acknowledgement())
            : NO_ACKNOWLEDGEMENT;
    receiver.acknowledgedPosition = Math.max(receiver.acknowledgedPosition, acknowledged);
    if (segment.has(Segment.SYN)) {
      sender.startAt(position, true);
      if (segment.has(Segment.ACK)) {
        receiver.startAt(acknowledged, true);
      }
    }
    if (segment.has(Segment.FIN)) {
      sender.finPosition = position + segment.length();
    }
    if (segment.length() > 0) {
      sender.enqueue(new QueuedSegment(position, acknowledged, packet, segment));
    }
    deliverReadySegments();
  }

  /** Whether segments are queued behind bytes that the capture has not shown. */
  public boolean isWaiting() {
    return !first.queue.isEmpty() || !second.queue.isEmpty();
  }

  /** Declares the earliest missing bytes lost. Requires {@link #isWaiting}. */
  public void skipGap() {
    Direction sender = selectEarliestDirection();
    Direction receiver = getPeer(sender);
    QueuedSegment head = sender.queue.element();
    sender.startAt(head.position(), false);
    sender.skipTo(head.position());
    if (head.acknowledgedPosition() != NO_ACKNOWLEDGEMENT) {
      QueuedSegment peerHead = receiver.queue.peek();
      long acknowledged = Math.min(head.acknowledgedPosition(), receiver.finPosition);
      receiver.startAt(peerHead == null ? acknowledged : peerHead.position(), false);
      if (acknowledged - receiver.nextPosition <= MAX_ACKNOWLEDGED_GAP) {
        receiver.skipTo(
            peerHead == null ? acknowledged : Math.min(acknowledged, peerHead.position()));
      }
    }
    sender.deliverHead();
    deliverReadySegments();
  }

  /** Delivers all that is queued, and declares lost the bytes that only an ACK or FIN shows. */
  public void finish() {
    while (isWaiting()) {
      skipGap();
    }
    first.skipToEnd();
    second.skipToEnd();
  }

  private Direction selectEarliestDirection() {
    QueuedSegment firstHead = first.queue.peek();
    QueuedSegment secondHead = second.queue.peek();
    if (firstHead == null || secondHead == null) {
      return firstHead == null ? second : first;
    }
    boolean firstDepends = firstHead.acknowledgedPosition() > secondHead.position();
    boolean secondDepends = secondHead.acknowledgedPosition() > firstHead.position();
    if (firstDepends != secondDepends) {
      return firstDepends ? second : first;
    }
    return firstHead.packet().number() < secondHead.packet().number() ? first : second;
  }

  private void deliverReadySegments() {
    while (first.isHeadReady() || second.isHeadReady()) {
      (first.isHeadReady() ? first : second).deliverHead();
    }
  }

  private Direction getPeer(Direction direction) {
    return direction.equals(first) ? second : first;
  }

  private final class Direction {
    final Flow flow;
    final Runnable parser;
    final Queue<QueuedSegment> queue = new PriorityQueue<>(1, SEQUENCE_ORDER);
    boolean started;
    long nextPosition;
    long acknowledgedPosition = NO_ACKNOWLEDGEMENT;
    long finPosition = Long.MAX_VALUE;

    /** The end of the highest segment seen, which resolves the wrap of sequence numbers. */
    long highestPosition;

    boolean highestPositionKnown;

    Direction(Flow flow, Runnable parser) {
      this.flow = flow;
      this.parser = parser;
    }

    long toPosition(int sequence) {
      if (!highestPositionKnown) {
        highestPositionKnown = true;
        highestPosition = sequence;
      }
      int offset = sequence - (int) highestPosition;
      return highestPosition + offset;
    }

    /** Only the first call counts. */
    void startAt(long position, boolean afterSyn) {
      if (!started) {
        started = true;
        nextPosition = position;
        flow.startAt((int) position, afterSyn);
      }
    }

    void enqueue(QueuedSegment queued) {
      if (queued.position() > highestPosition && (started || !queue.isEmpty())) {
        warnings.add(CaptureWarnings.Kind.REORDERED);
      }
      highestPosition = Math.max(highestPosition, queued.position() + queued.segment().length());
      queue.add(queued);
      budget.reserveQueued(queued.getHeapBytes());
    }

    boolean isHeadReady() {
      QueuedSegment head = queue.peek();
      if (head == null || !started || head.position() > nextPosition) {
        return false;
      }
      Direction peer = getPeer(this);
      return head.position() + head.segment().length() <= nextPosition
          || head.acknowledgedPosition() == NO_ACKNOWLEDGEMENT
          || (peer.started
              && Math.min(head.acknowledgedPosition(), peer.finPosition) <= peer.nextPosition);
    }

    void deliverHead() {
      QueuedSegment head = queue.remove();
      budget.releaseQueued(head.getHeapBytes());
      long repeatedBytes = nextPosition - head.position();
      if (repeatedBytes > 0) {
        warnings.add(CaptureWarnings.Kind.RESENT);
      }
      if (repeatedBytes >= head.segment().length()) {
        connectionBytes.add(Part.RETRANSMISSIONS, head.packet().length());
        return;
      }
      connectionBytes.add(Part.RETRANSMISSIONS, repeatedBytes);
      flow.append(head.packet(), head.segment(), (int) repeatedBytes);
      nextPosition = head.position() + head.segment().length();
      parser.run();
    }

    void skipToEnd() {
      if (!started) {
        return;
      }
      if (finPosition != Long.MAX_VALUE) {
        skipTo(finPosition);
      } else if (acknowledgedPosition > nextPosition + 1
          && acknowledgedPosition <= nextPosition + MAX_ACKNOWLEDGED_GAP) {
        // A single missing sequence number is more probably a FIN than payload.
        skipTo(acknowledgedPosition);
      }
    }

    void skipTo(long position) {
      if (position > nextPosition) {
        warnings.add(CaptureWarnings.Kind.LOST, position - nextPosition);
        flow.appendLost(position - nextPosition);
        nextPosition = position;
        highestPosition = Math.max(highestPosition, position);
        parser.run();
      }
    }
  }
}
