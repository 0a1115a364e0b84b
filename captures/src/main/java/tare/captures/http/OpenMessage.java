package tare.captures.http;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tare.captures.reassembly.ByteCounter;
import tare.captures.reassembly.CaptureWarnings;
import tare.captures.reassembly.Flow;
import tare.report.wire.Message;
import tare.report.wire.Part;

/** A request or a response whose bytes are still being attributed. */
final class OpenMessage {
  private static final int MAX_LISTED_HEADERS = 64;

  private final Flow flow;
  private final Context context;
  private final String stratumKey;
  private final ByteCounter counter = new ByteCounter();
  private final BodyMeter meter;
  private final List<String> headers = new ArrayList<>();
  private @Nullable String contentType;
  private @Nullable GrpcFraming grpc;
  private final long initialGapCount;
  private boolean holed;
  private boolean expectsContinue;
  private @Nullable Message result;

  OpenMessage(Flow flow, Context context, String stratumKey) {
    this.stratumKey = stratumKey;
    this.flow = flow;
    this.context = context;
    this.meter = new BodyMeter(context);
    this.initialGapCount = flow.getGapCount();
  }

  boolean isOpenOn(Flow sender) {
    return result == null && flow == sender;
  }

  boolean isGrpc() {
    return grpc != null;
  }

  /** Takes the headers that come before the body. */
  void describe(Iterator<Map.Entry<CharSequence, CharSequence>> fields) {
    String contentEncoding = "";
    String grpcEncoding = "";
    boolean unknown = false;
    while (fields.hasNext()) {
      Map.Entry<CharSequence, CharSequence> field = fields.next();
      String name = Redaction.lowerCase(field.getKey().toString());
      CharSequence value = field.getValue();
      switch (name) {
        case "content-type" -> contentType = Redaction.contentType(value.toString());
        case "content-encoding" -> contentEncoding += "," + value;
        case "grpc-encoding" -> grpcEncoding = value.toString();
        case "expect" ->
            expectsContinue = Redaction.lowerCase(value.toString()).equals("100-continue");
        case HeaderBlocks.UNKNOWN_NAME -> unknown = true;
        default -> {}
      }
      if (headers.size() < MAX_LISTED_HEADERS) {
        headers.add(context.ownTraffic() ? name + ": " + value : Redaction.headerName(name));
      }
    }
    meter.setStratumKey(stratumKey + contentType);
    if (unknown) {
      context.warnings().add(CaptureWarnings.Kind.UNKNOWN_HEADERS);
    }
    if (contentType != null && (contentType + "+").startsWith("application/grpc+")) {
      grpc = new GrpcFraming(counter, meter, Redaction.encoding(grpcEncoding));
    } else if (unknown) {
      // One of those headers may say that the body is compressed.
      meter.giveUp();
    } else {
      meter.startUnit(contentEncoding.isEmpty() ? "" : Redaction.encoding(contentEncoding));
    }
  }

  /** A message may be emitted while it is still arriving, and its counts are then final. */
  void attributeBytes(Part part, long count) {
    holed |= count > flow.readable();
    if (result != null) {
      flow.attributeToConnection(Part.UNATTRIBUTED, count);
    } else {
      flow.attributeBytes(counter, part, count);
    }
  }

  void attributeBody(long count) {
    holed |= count > flow.readable();
    if (result != null) {
      attributeBytes(Part.BODY, count);
    } else if (grpc != null) {
      grpc.attributeBytes(flow, count);
    } else {
      meter.add(flow.bytes(), count);
      flow.attributeBytes(counter, Part.BODY, count);
    }
  }

  boolean expectsContinue() {
    return expectsContinue;
  }

  /** Whether its direction has had a gap since it started, which may hold some of its bytes. */
  private boolean spansGap() {
    return flow.getGapCount() != initialGapCount;
  }

  CompressionSample getCompressionSample() {
    return meter.getSample();
  }

  /** Only the first call counts. */
  void end(boolean reachedItsEnd) {
    if (result != null) {
      return;
    }
    boolean complete =
        reachedItsEnd && !holed && !spansGap() && (grpc == null || grpc.betweenMessages());
    if (!complete) {
      context.warnings().add(CaptureWarnings.Kind.INCOMPLETE);
      meter.giveUp();
    }
    meter.endUnit();
    result =
        new Message(
            counter.counts(),
            counter.packets(),
            complete,
            contentType,
            meter.encoding(),
            meter.decoded(),
            meter.tried(),
            meter.ifCompressed(),
            headers);
  }

  /** Null until it has ended. */
  @Nullable Message result() {
    return result;
  }
}
