package tare.captures.http;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tare.captures.http.Reader.Progress;
import tare.captures.reassembly.Flow;
import tare.report.wire.Part;

/**
 * The HTTP on one connection. It is recognized by its bytes, never by its port. Bytes that start no
 * message are skipped a packet at a time, so parsing resumes after a hole or a late start.
 */
public final class Conversation {
  public static final String WEBSOCKET = "WebSocket";
  public static final String PROXY = "PROXY";

  /** An estimate for the two HPACK decoders of an HTTP/2 connection. */
  private static final int HPACK_HEAP_BYTES = 4000;

  private final Context context;
  private final long connection;
  private final Side first;
  private final Side second;
  private final Http2Streams http2;
  private final Http1Exchanges http1;
  private final Map<String, Long> otherProtocolBytes = new TreeMap<>();
  private @Nullable String protocol;
  private int hpackHeapBytes;

  public Conversation(Context context, long connection, Flow firstFlow, Flow secondFlow) {
    this.context = context;
    this.connection = connection;
    first = new Side(firstFlow);
    second = new Side(secondFlow);
    http2 = new Http2Streams(this::openExchange, context.budget());
    http1 = new Http1Exchanges(this::openExchange, http2, context.budget(), firstFlow, secondFlow);
  }

  private OpenExchange openExchange(Flow flow, String version) {
    protocol = version;
    return new OpenExchange(context, connection, flow.frame(), version);
  }

  /** Attributes as much of the first flow as is possible so far. */
  public void parseFirstFlow() {
    first.parse();
  }

  public void parseSecondFlow() {
    second.parse();
  }

  /** Returns the version of HTTP, or null if none was found. */
  public @Nullable String getHttpVersion() {
    return http2.certain() ? OpenExchange.HTTP_2 : protocol;
  }

  /** Returns the bytes attributed to {@link Part#OTHER_PROTOCOLS}, by protocol. */
  public Map<String, Long> getOtherProtocolBytes() {
    return otherProtocolBytes;
  }

  /** Whether the unattributed bytes are WebSocket frames. */
  public boolean hasWebSocketFrames() {
    return first.webSocketDetector.isDetected() || second.webSocketDetector.isDetected();
  }

  /** Emits the exchanges that are still open. Each argument is whether that side sent a FIN. */
  public void close(boolean firstClosed, boolean secondClosed) {
    first.stop(firstClosed);
    second.stop(secondClosed);
    http1.close();
    http2.close();
    context.budget().release(hpackHeapBytes);
  }

  /** One direction of the conversation. */
  private final class Side {
    private final Flow flow;
    private final WebSocketDetector webSocketDetector = new WebSocketDetector();
    private @Nullable Reader reader;
    private boolean atMessageBoundary = true;

    Side(Flow flow) {
      this.flow = flow;
    }

    void parse() {
      while (flow.pending() > 0) {
        Progress progress = reader == null ? startReader() : reader.read();
        if (progress == Progress.FINISHED) {
          reader = null;
          atMessageBoundary = true;
        } else if (progress == Progress.WAITING && flow.pending() == flow.readable()) {
          return;
        } else {
          // Unrecognized bytes may be no message at all, but a hole at a boundary hides one.
          boolean startsMessage =
              atMessageBoundary && reader == null && progress == Progress.WAITING;
          atMessageBoundary = false;
          stopReader(false);
          webSocketDetector.addPacket(flow.bytes(), flow.getPacketRemainder());
          http2.noteGap();
          flow.skipPacket(startsMessage);
        }
      }
    }

    /** Starts a reader on the next bytes, if they open a message or a frame. */
    private Progress startReader() {
      String upgradedProtocol = http1.getUpgradedProtocol();
      if (upgradedProtocol != null) {
        return attributeToProtocol(upgradedProtocol, flow.pending());
      }
      ByteBuffer bytes = flow.bytes();
      return switch (StartLine.parse(bytes)) {
        case StartLine.Request request -> readWith(http1.startRequest(flow, request));
        case StartLine.Response response -> readWith(http1.startResponse(flow, response));
        case StartLine.Preface(int length) -> {
          http2.notePreface(flow);
          flow.attributeToConnection(Part.HTTP2_CONTROL, length);
          yield readHttp2(true);
        }
        case StartLine.ProxyHeader(int length) -> attributeToProtocol(PROXY, length);
        case StartLine.Incomplete _ -> Progress.WAITING;
        case StartLine.Unrecognized _ when bytes.limit() < FrameHeader.SIZE ->
            bytes.get(0) == 0 ? Progress.WAITING : Progress.LOST;
        case StartLine.Unrecognized _ ->
            holdsFrames(bytes)
                ? readHttp2(FrameHeader.at(bytes, 0).opensConnection())
                : Progress.LOST;
      };
    }

    private Progress readWith(Reader newReader) {
      reader = newReader;
      return newReader.read();
    }

    private Progress readHttp2(boolean fromTheStart) {
      context.budget().reserve(HPACK_HEAP_BYTES - hpackHeapBytes);
      hpackHeapBytes = HPACK_HEAP_BYTES;
      return readWith(new Http2Reader(flow, http2, fromTheStart));
    }

    private Progress attributeToProtocol(String name, long length) {
      otherProtocolBytes.merge(
          name, flow.attributeToConnection(Part.OTHER_PROTOCOLS, length), Long::sum);
      return Progress.FINISHED;
    }

    /** Nine bytes may look like a frame by chance, so all that follow must look like frames too. */
    private boolean holdsFrames(ByteBuffer bytes) {
      if (protocol != null && !http2.certain()) {
        return false;
      }
      FrameHeader firstHeader = FrameHeader.at(bytes, 0);
      if (firstHeader.opensConnection()) {
        return true;
      }
      for (int offset = 0; offset + FrameHeader.SIZE <= bytes.limit(); ) {
        FrameHeader header = FrameHeader.at(bytes, offset);
        if (!header.looksRight()) {
          return false;
        }
        offset += header.end();
      }
      return http2.certain() || firstHeader.end() <= bytes.limit();
    }

    /** No more bytes will arrive. */
    void stop(boolean closedBySender) {
      stopReader(closedBySender);
      flow.attributeToConnection(Part.UNATTRIBUTED, flow.pending());
    }

    private void stopReader(boolean closedBySender) {
      if (reader != null) {
        reader.stop(closedBySender);
        reader = null;
      }
    }
  }
}
