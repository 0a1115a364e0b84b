package tare.captures.http;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.DecoderResultProvider;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpMessage;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tare.captures.reassembly.Flow;
import tare.report.wire.Part;

/** Reads one HTTP/1 message. Netty decodes it; the bytes that each step consumed are attributed. */
final class Http1Reader implements Reader {
  private enum Stage {
    HEAD,
    CHUNKS,
    COUNTED_BODY,
    BODY_UNTIL_CLOSE,
    DONE
  }

  private final Flow flow;
  private final OpenExchange exchange;
  private final OpenMessage message;
  private final Http1Decoder decoder;
  private final Consumer<HttpResponse> interimResponses;
  private Stage stage = Stage.HEAD;
  private long bodyLeft;

  /**
   * True before the first byte of a declared body that may never be sent: that of a request with
   * {@code Expect: 100-continue}, or of a response whose request may have been a HEAD.
   */
  private boolean bodyOptional;

  Http1Reader(
      Flow flow,
      OpenExchange exchange,
      OpenMessage message,
      Http1Decoder decoder,
      Consumer<HttpResponse> interimResponses) {
    this.flow = flow;
    this.exchange = exchange;
    this.message = message;
    this.decoder = decoder;
    this.interimResponses = interimResponses;
  }

  @Override
  public Progress read() {
    while (stage != Stage.DONE) {
      if (bodyOptional) {
        Progress progress = resolveOptionalBody();
        if (bodyOptional) {
          return progress;
        }
      }
      if (stage != Stage.HEAD && stage != Stage.CHUNKS) {
        break;
      }
      ByteBuf bytes = Unpooled.wrappedBuffer(flow.bytes());
      List<Object> decoded = new ArrayList<>(2);
      if (bytes.isReadable() && !decodes(bytes, decoded)) {
        return Progress.LOST;
      }
      if (bytes.readerIndex() == 0) {
        return Progress.WAITING;
      }
      if (stage == Stage.HEAD) {
        message.attributeBytes(Part.HEADERS, bytes.readerIndex());
        if (!decoded.isEmpty()) {
          startBody((HttpMessage) decoded.getFirst());
        }
      } else {
        attributeChunk(bytes.readerIndex(), decoded);
      }
    }
    if (stage != Stage.DONE) {
      // Counted here and not by Netty, since the count goes on across a hole.
      long count = Math.min(bodyLeft, flow.pending());
      message.attributeBody(count);
      bodyLeft -= count;
      if (bodyLeft == 0) {
        finish();
      }
    }
    return stage == Stage.DONE ? Progress.FINISHED : Progress.WAITING;
  }

  /** Clears {@link #bodyOptional} if the body follows. Otherwise returns the reader's result. */
  private Progress resolveOptionalBody() {
    switch (StartLine.parse(flow.bytes())) {
      case StartLine.Request _ when message.expectsContinue() -> finish();
      case StartLine.Response _ when !exchange.hasRequest() -> finish();
      // After a rejection, a hole is more probably the next request than the body.
      case StartLine.Incomplete _ when isRejected() -> {}
      // Without a 100 Continue, the rejection may be lost too, and the hole may hide requests.
      case StartLine.Incomplete _ when awaitsContinue() && flow.pending() > flow.readable() -> {}
      case StartLine.Incomplete _
          when flow.pending() == flow.readable()
              && (stage == Stage.CHUNKS || flow.pending() < bodyLeft) -> {}
      default -> bodyOptional = false;
    }
    return stage == Stage.DONE ? Progress.FINISHED : Progress.WAITING;
  }

  private boolean awaitsContinue() {
    return message.expectsContinue() && !exchange.hasContinueResponse();
  }

  private boolean isRejected() {
    return message.expectsContinue() && exchange.hasFinalResponse();
  }

  private boolean decodes(ByteBuf bytes, List<Object> decoded) {
    try {
      decoder.step(bytes, decoded);
    } catch (Exception _) {
      return false;
    }
    return decoded.stream()
        .allMatch(each -> ((DecoderResultProvider) each).decoderResult().isSuccess());
  }

  private void startBody(HttpMessage head) {
    int status = head instanceof HttpResponse response ? response.status().code() : 0;
    if (status / 100 == 1) {
      stage = Stage.DONE;
      interimResponses.accept((HttpResponse) head);
      return;
    }
    message.describe(head.headers().iteratorCharSequence());
    boolean bodiless =
        status == 204
            || status == 304
            || (status != 0 && exchange.method().equals("HEAD"))
            || (status / 100 == 2 && exchange.method().equals("CONNECT"));
    if (bodiless) {
      finish();
    } else if (HttpUtil.isTransferEncodingChunked(head)) {
      stage = Stage.CHUNKS;
    } else if (status == 0 || HttpUtil.isContentLengthSet(head)) {
      stage = Stage.COUNTED_BODY;
      bodyLeft = contentLength(head);
    } else {
      stage = Stage.BODY_UNTIL_CLOSE;
      bodyLeft = Long.MAX_VALUE;
    }
    boolean declaresBody = stage == Stage.CHUNKS || bodyLeft > 0;
    bodyOptional =
        declaresBody && (status == 0 ? message.expectsContinue() : !exchange.hasRequest());
  }

  private static long contentLength(HttpMessage head) {
    return Math.max(0, HttpUtil.getContentLength(head, 0L));
  }

  /** One step yields at most one run of data, which may lie between a size and a line end. */
  private void attributeChunk(int consumed, List<Object> decoded) {
    ByteBuf data = decoded.isEmpty() ? Unpooled.EMPTY_BUFFER : content(decoded.getFirst());
    int before = data.isReadable() ? data.arrayOffset() - flow.bytes().arrayOffset() : 0;
    message.attributeBytes(Part.CHUNK_FRAMING, before);
    message.attributeBody(data.readableBytes());
    message.attributeBytes(Part.CHUNK_FRAMING, consumed - before - data.readableBytes());
    if (!decoded.isEmpty() && decoded.getLast() instanceof LastHttpContent) {
      finish();
    }
  }

  private static ByteBuf content(Object decoded) {
    return ((HttpContent) decoded).content();
  }

  private void finish() {
    stage = Stage.DONE;
    exchange.end(message, true);
  }

  @Override
  public void stop(boolean closedBySender) {
    boolean complete = closedBySender && stage == Stage.BODY_UNTIL_CLOSE;
    exchange.end(message, complete || (bodyOptional && isRejected() && flow.pending() == 0));
  }
}
