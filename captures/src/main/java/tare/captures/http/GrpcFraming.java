package tare.captures.http;

import java.nio.ByteBuffer;
import tare.captures.reassembly.ByteCounter;
import tare.captures.reassembly.Flow;
import tare.report.wire.Part;

/** Splits a gRPC body into its messages and the prefix before each: a flag and a length. */
final class GrpcFraming {
  private final ByteCounter counter;
  private final BodyMeter meter;
  private final String encoding;
  private final ByteBuffer prefix = ByteBuffer.allocate(5);
  private long messageLeft;
  private boolean lost;

  /** The encoding applies only to the messages whose flag is set. */
  GrpcFraming(ByteCounter counter, BodyMeter meter, String encoding) {
    this.counter = counter;
    this.meter = meter;
    this.encoding = encoding.isEmpty() ? "other" : encoding;
  }

  void attributeBytes(Flow flow, long count) {
    long left = count;
    while (left > 0 && !lost) {
      if (messageLeft > 0) {
        long taken = Math.min(left, messageLeft);
        meter.add(flow.bytes(), taken);
        flow.attributeBytes(counter, Part.BODY, taken);
        messageLeft -= taken;
        left -= taken;
      } else if (flow.readable() > 0) {
        readPrefixByte(flow);
        left--;
      } else {
        lost = true;
        meter.giveUp();
      }
    }
    flow.attributeToConnection(Part.UNATTRIBUTED, left);
  }

  private void readPrefixByte(Flow flow) {
    prefix.put(flow.bytes().get());
    flow.attributeBytes(counter, Part.GRPC_FRAMING, 1);
    if (!prefix.hasRemaining()) {
      meter.startUnit(prefix.get(0) == 0 ? "" : encoding);
      messageLeft = Integer.toUnsignedLong(prefix.getInt(1));
      prefix.clear();
    }
  }

  boolean betweenMessages() {
    return messageLeft == 0 && prefix.position() == 0;
  }
}
