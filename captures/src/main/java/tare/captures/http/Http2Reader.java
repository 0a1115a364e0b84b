package tare.captures.http;

import static io.netty.handler.codec.http2.Http2FrameTypes.CONTINUATION;
import static io.netty.handler.codec.http2.Http2FrameTypes.DATA;
import static io.netty.handler.codec.http2.Http2FrameTypes.HEADERS;
import static io.netty.handler.codec.http2.Http2FrameTypes.PUSH_PROMISE;
import static io.netty.handler.codec.http2.Http2FrameTypes.RST_STREAM;

import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http2.Http2Headers;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tare.captures.reassembly.Flow;
import tare.report.wire.Part;

/** Attributes one direction's HTTP/2 frames, each to its stream's message or to the connection. */
final class Http2Reader implements Reader {
  private final Flow flow;
  private final Http2Streams streams;
  private final HeaderBlocks blocks;

  // The frame that is being attributed as it comes. Header blocks wait until they are whole.
  private @Nullable FrameHeader frame;
  private long contentLeft;
  private long paddingLeft;

  Http2Reader(Flow flow, Http2Streams streams, boolean fromTheStart) {
    this.flow = flow;
    this.streams = streams;
    this.blocks = new HeaderBlocks(fromTheStart);
  }

  @Override
  public Progress read() {
    Progress progress = Progress.FINISHED;
    while (progress == Progress.FINISHED) {
      progress = frame == null ? startFrame() : continueFrame(frame);
    }
    return progress;
  }

  private Progress startFrame() {
    ByteBuffer bytes = flow.bytes();
    if (bytes.limit() < FrameHeader.SIZE) {
      return Progress.WAITING;
    }
    FrameHeader header = FrameHeader.at(bytes, 0);
    if (header.type() == HEADERS || header.type() == PUSH_PROMISE) {
      return readHeaderBlock(header, bytes);
    }
    if (bytes.limit() < header.lead()) {
      return Progress.WAITING;
    }
    paddingLeft = header.padding(bytes, 0);
    contentLeft = header.end() - header.lead() - paddingLeft;
    if (contentLeft < 0 || (!streams.certain() && !header.looksRight())) {
      return Progress.LOST;
    }
    frame = header;
    attributeFraming(header, header.lead());
    return Progress.FINISHED;
  }

  private Progress continueFrame(FrameHeader header) {
    OpenMessage message = owner(header);
    long content = Math.min(contentLeft, flow.pending());
    if (message == null) {
      attributeFraming(header, content);
    } else {
      message.attributeBody(content);
    }
    contentLeft -= content;
    long padding = Math.min(paddingLeft, flow.pending());
    attributeFraming(header, padding);
    paddingLeft -= padding;
    if (contentLeft + paddingLeft > 0) {
      return Progress.WAITING;
    }
    frame = null;
    if (message != null && header.flags().endOfStream()) {
      streams.end(header.stream(), message);
    } else if (header.type() == RST_STREAM) {
      streams.reset(header.stream());
    }
    return Progress.FINISHED;
  }

  private @Nullable OpenMessage owner(FrameHeader header) {
    return header.type() == DATA ? streams.messageOn(header.stream(), flow) : null;
  }

  private void attributeFraming(FrameHeader header, long count) {
    OpenMessage message = owner(header);
    if (message != null) {
      message.attributeBytes(Part.HTTP2_FRAMING, count);
    } else {
      flow.attributeToConnection(
          header.type() == DATA ? Part.UNATTRIBUTED : Part.HTTP2_CONTROL, count);
    }
  }

  /** A block may go on in CONTINUATION frames, and nothing comes between them. */
  private Progress readHeaderBlock(FrameHeader first, ByteBuffer bytes) {
    List<ByteBuffer> fragments = new ArrayList<>(1);
    int end = 0;
    FrameHeader header;
    do {
      if (bytes.limit() < end + FrameHeader.SIZE) {
        return Progress.WAITING;
      }
      header = FrameHeader.at(bytes, end);
      if ((end > 0 && header.type() != CONTINUATION)
          || header.lead() > header.end()
          || end + header.end() > HeaderBlocks.LARGEST_BLOCK) {
        return Progress.LOST;
      }
      if (bytes.limit() < end + header.end()) {
        return Progress.WAITING;
      }
      int length = header.end() - header.lead() - header.padding(bytes, end);
      if (length < 0) {
        return Progress.LOST;
      }
      fragments.add(bytes.slice(end + header.lead(), length));
      end += header.end();
    } while (!header.flags().endOfHeaders());
    attributeHeaderBlock(first, fragments, end);
    return Progress.FINISHED;
  }

  private void attributeHeaderBlock(FrameHeader first, List<ByteBuffer> fragments, int size) {
    boolean promise = first.type() == PUSH_PROMISE;
    int stream =
        promise
            ? flow.bytes().getInt(first.lead() - Integer.BYTES) & Integer.MAX_VALUE
            : first.stream();
    var block = Unpooled.wrappedBuffer(fragments.toArray(ByteBuffer[]::new));
    int blockSize = block.readableBytes();
    Http2Headers headers = blocks.decode(stream, block);
    OpenMessage message = null;
    if (headers != null) {
      message =
          promise ? streams.request(stream, flow, headers) : streams.headers(stream, flow, headers);
    }
    if (message == null) {
      flow.attributeToConnection(Part.UNATTRIBUTED, size);
      return;
    }
    message.attributeBytes(Part.HTTP2_FRAMING, size - blockSize);
    message.attributeBytes(Part.HEADERS, blockSize);
    if (promise || first.flags().endOfStream()) {
      streams.end(stream, message);
    }
  }

  @Override
  public void stop(boolean closedBySender) {
    // The streams outlive this reader: after a hole, another may find their later frames.
  }
}
