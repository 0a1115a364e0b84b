package tare.captures.http;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import tare.captures.reassembly.Flow;
import tare.captures.reassembly.MemoryBudget;

/** Starts a connection's HTTP/1 messages, and handles interim responses and upgrades. */
final class Http1Exchanges {
  /** A gap of this length or less may be an empty line between two messages. */
  private static final int MAX_EMPTY_LINE_BYTES = 4;

  private final BiFunction<Flow, String, OpenExchange> exchangeFactory;
  private final Http2Streams http2;
  private final Http1Matcher matcher;
  private Flow clientFlow;
  private Flow serverFlow;
  private boolean rolesKnown;

  /** The exchange of the latest response, which is still open if that was an interim one. */
  private @Nullable OpenExchange respondingExchange;

  private @Nullable String upgradedProtocol;

  Http1Exchanges(
      BiFunction<Flow, String, OpenExchange> exchangeFactory,
      Http2Streams http2,
      MemoryBudget budget,
      Flow firstFlow,
      Flow secondFlow) {
    this.exchangeFactory = exchangeFactory;
    this.http2 = http2;
    matcher = new Http1Matcher(budget);
    clientFlow = firstFlow;
    serverFlow = secondFlow;
  }

  Reader startRequest(Flow flow, StartLine.Request line) {
    assignRoles(flow.equals(clientFlow));
    reportGaps();
    OpenExchange exchange = exchangeFactory.apply(flow, line.version());
    OpenMessage message = exchange.startRequest(flow, line.method(), line.target());
    matcher.addRequest(
        exchange, flow.sequence() + line.offset(), flow.getAcknowledgement(line.offset()));
    return new Http1Reader(flow, exchange, message, new Http1Decoder.Request(), _ -> {});
  }

  Reader startResponse(Flow flow, StartLine.Response line) {
    assignRoles(flow.equals(serverFlow));
    reportGaps();
    OpenExchange matched = getInterimExchange();
    if (matched == null) {
      matched =
          matcher.matchResponse(
              flow.sequence() + line.offset(),
              flow.getAcknowledgement(line.offset()),
              line.status());
    }
    OpenExchange exchange = matched != null ? matched : exchangeFactory.apply(flow, line.version());
    respondingExchange = exchange;
    OpenMessage message = exchange.startResponse(flow, line.status());
    return new Http1Reader(
        flow,
        exchange,
        message,
        new Http1Decoder.Response(),
        interim -> handleInterimResponse(interim, exchange, message));
  }

  /** Returns the protocol that replaced HTTP on this connection, or null. */
  @Nullable String getUpgradedProtocol() {
    return upgradedProtocol;
  }

  private void assignRoles(boolean unchanged) {
    if (!unchanged) {
      if (rolesKnown) {
        // Parsing resumed after a gap inside a body that quotes HTTP, now or before.
        closeInterimExchange();
        matcher.reset();
      }
      Flow formerClientFlow = clientFlow;
      clientFlow = serverFlow;
      serverFlow = formerClientFlow;
    }
    rolesKnown = true;
  }

  private void reportGaps() {
    Flow.Gap requestGap = clientFlow.takeGap();
    if (requestGap != null) {
      matcher.addRequestGap(requestGap.startSequence(), holdsMessage(requestGap));
    }
    Flow.Gap responseGap = serverFlow.takeGap();
    if (responseGap != null) {
      // After an interim response, the gap may hold only the final one.
      matcher.addResponseGap(holdsMessage(responseGap) && getInterimExchange() == null);
      closeInterimExchange();
    }
  }

  private static boolean holdsMessage(Flow.Gap gap) {
    return gap.startsMessage() && gap.length() > MAX_EMPTY_LINE_BYTES;
  }

  private @Nullable OpenExchange getInterimExchange() {
    return respondingExchange != null && respondingExchange.acceptsResponseOn(serverFlow)
        ? respondingExchange
        : null;
  }

  private void closeInterimExchange() {
    OpenExchange exchange = getInterimExchange();
    if (exchange != null) {
      exchange.close();
    }
    respondingExchange = null;
  }

  private void handleInterimResponse(
      HttpResponse response, OpenExchange exchange, OpenMessage message) {
    if (!response.status().equals(HttpResponseStatus.SWITCHING_PROTOCOLS)) {
      return;
    }
    respondingExchange = null;
    // The value is the capture's text, so only known names reach the report.
    String token = Redaction.lowerCase(response.headers().get(HttpHeaderNames.UPGRADE, ""));
    switch (Redaction.before('/', Redaction.before(',', token)).strip()) {
      case "h2c" -> {
        http2.continueUpgraded(exchange);
        return;
      }
      case "websocket" -> upgradedProtocol = Conversation.WEBSOCKET;
      case "spdy" -> upgradedProtocol = "SPDY";
      // Left to tshark, which names it.
      case "tls" -> {}
      default -> upgradedProtocol = "HTTP Upgrade";
    }
    message.describe(response.headers().iteratorCharSequence());
    exchange.end(message, true);
  }

  void close() {
    if (rolesKnown) {
      reportGaps();
    }
    closeInterimExchange();
    matcher.close();
  }
}
