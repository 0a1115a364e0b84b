package tare.captures.http;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tare.captures.reassembly.CaptureWarnings;
import tare.captures.reassembly.Flow;
import tare.report.wire.Exchange;
import tare.report.wire.Message;

/** A request and its response, which are emitted once both have ended. */
final class OpenExchange {
  static final String HTTP_2 = "HTTP/2";

  /** Roughly the heap that it takes, with its headers. */
  private static final int ESTIMATED_HEAP_BYTES = 2000;

  private final Context context;
  private final long connection;
  private final long frame;
  private String protocol;
  private String method = Exchange.UNKNOWN;
  private String path = Exchange.UNKNOWN;
  private @Nullable Integer status;
  private @Nullable OpenMessage request;
  private @Nullable OpenMessage response;
  private long responseFrame;
  private boolean over;
  private Consumer<OpenExchange> onClose = OpenExchange::emit;

  OpenExchange(Context context, long connection, long frame, String protocol) {
    this.context = context;
    this.connection = connection;
    this.frame = frame;
    this.protocol = protocol;
    context.budget().reserve(ESTIMATED_HEAP_BYTES);
  }

  OpenMessage startRequest(Flow flow, @Nullable CharSequence verb, @Nullable CharSequence target) {
    method = verb == null ? method : Redaction.method(verb.toString());
    path = target == null ? path : context.pathRedactor().redact(target.toString());
    request = new OpenMessage(flow, context, method + path + " request ");
    return request;
  }

  /** Interim responses and the final one count as one message, with the last status. */
  OpenMessage startResponse(Flow flow, @Nullable Integer code) {
    status = code;
    if (response == null || !response.isOpenOn(flow)) {
      response = new OpenMessage(flow, context, method + path + " response ");
      responseFrame = flow.frame();
    }
    return response;
  }

  @Nullable OpenMessage messageOpenOn(Flow flow) {
    if (request != null && request.isOpenOn(flow)) {
      return request;
    }
    return response != null && response.isOpenOn(flow) ? response : null;
  }

  boolean expectsContinue() {
    return request != null && request.expectsContinue();
  }

  /** Whether the latest response is a 100 Continue. */
  boolean hasContinueResponse() {
    return status != null && status == 100;
  }

  /** Whether a response other than an interim one has started. */
  boolean hasFinalResponse() {
    return status != null && status >= 200;
  }

  boolean hasRequest() {
    return request != null;
  }

  boolean acceptsResponseOn(Flow flow) {
    return !over && (response == null || response.isOpenOn(flow));
  }

  String method() {
    return method;
  }

  void upgrade() {
    protocol = HTTP_2;
  }

  boolean over() {
    return over;
  }

  void end(OpenMessage message, boolean reachedItsEnd) {
    message.end(reachedItsEnd);
    if (result(response) != null && (request == null || result(request) != null)) {
      close();
    }
  }

  /** Makes {@link #close} call {@code handler}, which must emit the exchange once. */
  void deferEmission(Consumer<OpenExchange> handler) {
    onClose = handler;
  }

  /** Ends both messages. Only the first call counts. */
  void close() {
    if (over) {
      return;
    }
    over = true;
    if (request != null) {
      request.end(false);
    }
    if (response != null) {
      response.end(false);
    }
    onClose.accept(this);
  }

  void emit() {
    context.budget().release(ESTIMATED_HEAP_BYTES);
    emitMessages(request, response);
  }

  /** Emits the request and the response as two exchanges. */
  void emitUnpaired() {
    context.budget().release(ESTIMATED_HEAP_BYTES);
    emitMessages(request, null);
    emitMessages(null, response);
  }

  private void emitMessages(@Nullable OpenMessage sent, @Nullable OpenMessage received) {
    if (sent == null) {
      context.warnings().add(CaptureWarnings.Kind.MISSING_REQUEST);
    }
    if (received == null) {
      context.warnings().add(CaptureWarnings.Kind.MISSING_RESPONSE);
    }
    boolean grpc = (sent != null && sent.isGrpc()) || (received != null && received.isGrpc());
    var exchange =
        new Exchange(
            connection,
            sent == null ? responseFrame : frame,
            grpc ? "gRPC" : protocol,
            sent == null ? Exchange.UNKNOWN : method,
            sent == null ? Exchange.UNKNOWN : path,
            received == null ? null : status,
            result(sent),
            result(received));
    context.exchanges().accept(new SampledExchange(exchange, getSample(sent), getSample(received)));
  }

  private static CompressionSample getSample(@Nullable OpenMessage message) {
    return message == null ? CompressionSample.EMPTY : message.getCompressionSample();
  }

  private static @Nullable Message result(@Nullable OpenMessage message) {
    return message == null ? null : message.result();
  }
}
