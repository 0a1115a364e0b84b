package tare.captures.analysis;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.stream.Stream;
import tare.captures.http.CompressionSampler;
import tare.captures.http.Context;
import tare.captures.http.PathRedactor;
import tare.captures.http.SampledExchange;
import tare.captures.reassembly.ByteCounter;
import tare.captures.reassembly.CaptureWarnings;
import tare.captures.reassembly.MemoryBudget;
import tare.captures.reassembly.TcpReassembler;
import tare.captures.wireshark.CaptureFiles;
import tare.captures.wireshark.Packet;
import tare.captures.wireshark.Packet.Segment;
import tare.codecs.catalog.Compression;
import tare.report.wire.CaptureReport;
import tare.report.wire.Connection;
import tare.report.wire.Exchange;
import tare.report.wire.Message;
import tare.report.wire.Part;

/** Accounts for every byte of a capture, in one pass and in bounded memory. */
public final class CaptureAnalyzer {
  public static final Map<String, Integer> COMPRESSION_LEVELS =
      Stream.of(Compression.values())
          .collect(toUnmodifiableMap(Compression::label, Compression::level));

  private static final int CONNECTIONS_SHOWN = 20;

  /** Closed connections wait for their last ACKs until this many more have closed. */
  private static final int CLOSED_KEPT = 2000;

  private final DetailListener details;
  private final Context context;
  private final SequencedMap<Integer, OpenConnection> open = new LinkedHashMap<>();
  private final SequencedMap<Integer, OpenConnection> closed = new LinkedHashMap<>();

  /** The reassemblers with queued segments, the longest waiting first. */
  private final SequencedSet<TcpReassembler> waiting = new LinkedHashSet<>();

  private final BitSet seen = new BitSet();
  private final ByteCounter total = new ByteCounter();
  private final Groups groups = new Groups();
  private final OtherProtocols others = new OtherProtocols();
  private final List<Connection> largest = new ArrayList<>();
  private long frames;
  private long frameBytes;
  private long tcpPayloadBytes;
  private int largestIpPacket;
  private long requests;

  CaptureAnalyzer(
      DetailListener details,
      CompressionSampler sampler,
      PathRedactor pathRedactor,
      boolean ownTraffic,
      long budget) {
    this.details = details;
    this.context =
        new Context(
            new MemoryBudget(budget),
            new CaptureWarnings(),
            sampler,
            pathRedactor,
            ownTraffic,
            this::addExchange);
  }

  /** Reports on {@code files} as one capture. The report holds no header values and no bodies. */
  public static CaptureReport analyzeFiles(
      List<Path> files,
      CompressionSampler sampler,
      PathRedactor pathRedactor,
      DetailListener details)
      throws IOException {
    var analyzer = new CaptureAnalyzer(details, sampler, pathRedactor, false, MemoryBudget.DEFAULT);
    return analyzer.finish(CaptureFiles.readPackets(files, analyzer::add));
  }

  /** Reports on packets that Tare sent itself, with the values of their headers. */
  public static CaptureReport analyzeRecording(List<Packet> packets, DetailListener details) {
    var analyzer =
        new CaptureAnalyzer(
            details,
            CompressionSampler.createExact(),
            PathRedactor.createShowingAll(),
            true,
            MemoryBudget.DEFAULT);
    packets.forEach(analyzer::add);
    return analyzer.finish(List.of());
  }

  void add(Packet packet) {
    frames++;
    frameBytes += packet.length();
    largestIpPacket = Math.max(largestIpPacket, packet.ipLength());
    if (packet.capturedLength() < packet.length()) {
      context.warnings().add(CaptureWarnings.Kind.SNAPPED);
    }
    Segment segment = packet.segment();
    if (segment != null) {
      addSegment(packet, segment);
    } else if (packet.protocol().equals(Packet.UNNAMED)) {
      total.add(Part.UNATTRIBUTED, packet.length());
    } else {
      total.add(OtherProtocols.partOf(packet.protocol()), packet.length());
      others.add(packet.protocol(), packet.length());
    }
  }

  private void addSegment(Packet packet, Segment segment) {
    tcpPayloadBytes += segment.length();
    int stream = segment.stream();
    // Taken out and put back, so that the longest idle come first.
    OpenConnection connection = (closed.containsKey(stream) ? closed : open).remove(stream);
    if (connection == null) {
      if (seen.get(stream)) {
        context.warnings().add(CaptureWarnings.Kind.SPLIT);
      }
      seen.set(stream);
      connection = new OpenConnection(segment, context);
    }
    connection.add(packet, segment);
    (connection.closed() ? closed : open).put(stream, connection);
    updateWaiting(connection.getReassembler());
    while (context.budget().isReorderWindowFull()) {
      TcpReassembler longestWaiting = waiting.removeFirst();
      longestWaiting.skipGap();
      updateWaiting(longestWaiting);
    }
    while (closed.size() > CLOSED_KEPT || (context.budget().isExceeded() && !closed.isEmpty())) {
      finishEldest(closed);
    }
    while (context.budget().isExceeded() && !open.isEmpty()) {
      finishEldest(open);
    }
  }

  private void updateWaiting(TcpReassembler reassembler) {
    if (reassembler.isWaiting()) {
      waiting.add(reassembler);
    } else {
      waiting.remove(reassembler);
    }
  }

  private void finishEldest(SequencedMap<Integer, OpenConnection> connections) {
    OpenConnection eldest = connections.sequencedValues().removeFirst();
    waiting.remove(eldest.getReassembler());
    Connection connection = eldest.finish(others);
    total.add(connection.bytes());
    details.add(connection);
    largest.add(connection);
    largest.sort(
        Comparator.comparingLong(Connection::frameBytes)
            .reversed()
            .thenComparingLong(Connection::id));
    if (largest.size() > CONNECTIONS_SHOWN) {
      largest.removeLast();
    }
  }

  private void addExchange(SampledExchange sampled) {
    Exchange exchange = sampled.exchange();
    Message request = exchange.request();
    Message response = exchange.response();
    if (request != null) {
      requests++;
      total.add(request.bytes());
    }
    if (response != null) {
      total.add(response.bytes());
    }
    groups.add(sampled);
    details.add(exchange);
  }

  CaptureReport finish(List<String> fileWarnings) {
    for (SequencedMap<Integer, OpenConnection> left : List.of(closed, open)) {
      while (!left.isEmpty()) {
        finishEldest(left);
      }
    }
    if (total.counts().total() != frameBytes) {
      throw new IllegalStateException(
          "The parts add up to %d bytes, and the frames to %d. This is a bug in Tare."
              .formatted(total.counts().total(), frameBytes));
    }
    return new CaptureReport(
        CaptureReport.FORMAT_VERSION,
        frames,
        frameBytes,
        tcpPayloadBytes,
        largestIpPacket,
        requests,
        seen.cardinality(),
        total.counts(),
        others.largestFirst(),
        Stream.concat(fileWarnings.stream(), context.warnings().toMessages().stream()).toList(),
        COMPRESSION_LEVELS,
        groups.largestFirst(),
        largest);
  }
}
