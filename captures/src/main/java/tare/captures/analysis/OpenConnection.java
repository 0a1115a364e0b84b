package tare.captures.analysis;

import static tare.captures.wireshark.Packet.Segment.ACK;
import static tare.captures.wireshark.Packet.Segment.FIN;
import static tare.captures.wireshark.Packet.Segment.RST;
import static tare.captures.wireshark.Packet.Segment.SYN;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tare.captures.http.Context;
import tare.captures.http.Conversation;
import tare.captures.reassembly.ByteCounter;
import tare.captures.reassembly.CaptureWarnings;
import tare.captures.reassembly.Flow;
import tare.captures.reassembly.TcpReassembler;
import tare.captures.wireshark.Packet;
import tare.captures.wireshark.Packet.Segment;
import tare.report.wire.Connection;
import tare.report.wire.Exchange;
import tare.report.wire.Part;

/** One TCP connection: sorts its packets by purpose, and has their payload read. */
final class OpenConnection {
  /** Roughly the heap that it takes. */
  private static final int ESTIMATED_HEAP_BYTES = 1800;

  private final int id;
  private final Context context;
  private final ByteCounter counter = new ByteCounter();
  private final Conversation conversation;
  private final String firstSender;
  private final TcpReassembler reassembler;
  private final End first = new End();
  private final End second = new End();
  private long frames;
  private long frameBytes;
  private long requests;
  private boolean reset;
  private boolean tunnel;
  private boolean grpc;
  private String carried = Packet.UNNAMED;

  /** One end, and what it has sent. */
  private static final class End {
    boolean sentSyn;
    boolean sentAck;
    @Nullable Integer finSequence;
  }

  OpenConnection(Segment opening, Context shared) {
    id = opening.stream();
    firstSender = opening.sender();
    context = shared.withListener(sampled -> count(sampled.exchange()));
    var firstFlow = new Flow(counter, context.budget());
    var secondFlow = new Flow(counter, context.budget());
    conversation = new Conversation(context, id, firstFlow, secondFlow);
    reassembler =
        new TcpReassembler(
            firstFlow,
            conversation::parseFirstFlow,
            secondFlow,
            conversation::parseSecondFlow,
            counter,
            context.budget(),
            context.warnings());
    context.budget().reserve(ESTIMATED_HEAP_BYTES);
  }

  private void count(Exchange exchange) {
    requests += exchange.request() == null ? 0 : 1;
    tunnel |= exchange.method().equals("CONNECT") || Objects.equals(exchange.status(), 101);
    grpc |= exchange.protocol().equals("gRPC");
  }

  void add(Packet packet, Segment segment) {
    frames++;
    frameBytes += packet.length();
    boolean fromFirst = segment.sender().equals(firstSender);
    End sender = fromFirst ? first : second;
    End receiver = fromFirst ? second : first;
    if (!segment.has(RST)) {
      reassembler.addSegment(fromFirst, packet, segment);
    }
    if (segment.length() == 0 || segment.has(RST)) {
      Part purpose = purpose(segment, sender, receiver);
      counter.add(purpose, packet.length());
      if (purpose == Part.RETRANSMISSIONS) {
        context.warnings().add(CaptureWarnings.Kind.RESENT);
      }
    } else {
      // A protocol may start in the clear and then turn to TLS.
      boolean unnamed = carried.equals(Packet.UNNAMED) || carried.equals(Conversation.PROXY);
      if (unnamed || OtherProtocols.encrypts(packet.protocol())) {
        carried = packet.protocol();
      }
    }
    sender.sentSyn |= segment.has(SYN);
    sender.sentAck |= segment.has(ACK);
    reset |= segment.has(RST);
    if (segment.has(FIN)) {
      sender.finSequence = segment.sequence() + segment.length();
    }
  }

  private static Part purpose(Segment segment, End sender, End receiver) {
    if (segment.has(RST)) {
      return Part.TEARDOWN;
    }
    if (segment.has(SYN)) {
      return sender.sentSyn ? Part.RETRANSMISSIONS : Part.SET_UP;
    }
    if (segment.has(FIN)) {
      return sender.finSequence == null ? Part.TEARDOWN : Part.RETRANSMISSIONS;
    }
    if (receiver.sentSyn && !sender.sentAck) {
      return Part.SET_UP;
    }
    Integer fin = receiver.finSequence;
    return fin != null && segment.acknowledgement() == fin + 1 ? Part.TEARDOWN : Part.BARE_ACKS;
  }

  /** A few stragglers may still follow. */
  boolean closed() {
    return reset || (first.finSequence != null && second.finSequence != null);
  }

  TcpReassembler getReassembler() {
    return reassembler;
  }

  Connection finish(OtherProtocols others) {
    reassembler.finish();
    conversation.close(first.finSequence != null, second.finSequence != null);
    context.budget().release(ESTIMATED_HEAP_BYTES);
    conversation.getOtherProtocolBytes().forEach(others::add);

    String http = conversation.getHttpVersion();
    if (http == null) {
      counter.move(Part.HTTP2_CONTROL, Part.UNATTRIBUTED);
    } else if (!first.sentSyn && !second.sentSyn) {
      context.warnings().add(CaptureWarnings.Kind.JOINED_LATE);
    }
    // tshark's name may rest on the port alone, so a protocol that was parsed overrules it.
    String other =
        conversation.hasWebSocketFrames()
            ? Conversation.WEBSOCKET
            : http == null || tunnel ? carried : Packet.UNNAMED;
    if (!other.equals(Packet.UNNAMED)) {
      others.add(other, counter.move(Part.UNATTRIBUTED, OtherProtocols.partOf(other)));
    } else if ((http == null || tunnel) && counter.counts().of(Part.UNATTRIBUTED) > 0) {
      context.warnings().add(CaptureWarnings.Kind.UNKNOWN_PROTOCOL);
    }
    String name = http != null ? http : other.equals(Packet.UNNAMED) ? "TCP" : other;
    return new Connection(id, grpc ? "gRPC" : name, requests, frames, frameBytes, counter.counts());
  }
}
