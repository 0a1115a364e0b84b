package tare.captures.http;

import io.netty.handler.codec.http2.Http2Headers;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tare.captures.reassembly.Flow;
import tare.captures.reassembly.MemoryBudget;

/** The exchanges that are open on an HTTP/2 connection, by stream. */
final class Http2Streams {
  /** Frames are still in flight when a stream is reset, so the last few stay open. */
  private static final int RESETS_KEPT = 100;

  /** The streams of a connection with gaps that stay open however little memory is left. */
  private static final int MIN_OPEN_STREAMS = 100;

  private static final Pattern STATUS = Pattern.compile("\\d{3}");

  private final BiFunction<Flow, String, OpenExchange> opener;
  private final MemoryBudget budget;

  /** In least-recently-used order. */
  private final SequencedMap<Integer, OpenExchange> streams = new LinkedHashMap<>(2, 0.75f, true);

  private final Deque<Integer> reset = new ArrayDeque<>(0);
  private @Nullable Flow client;
  private boolean certain;
  private boolean hasGap;

  Http2Streams(BiFunction<Flow, String, OpenExchange> opener, MemoryBudget budget) {
    this.opener = opener;
    this.budget = budget;
  }

  /** Whether more than the shape of a frame has shown that this is HTTP/2. */
  boolean certain() {
    return certain;
  }

  void notePreface(Flow sender) {
    client = sender;
    certain = true;
  }

  /** The request that asked for the upgrade is answered on stream 1. */
  void continueUpgraded(OpenExchange exchange) {
    certain = true;
    exchange.upgrade();
    put(1, exchange);
  }

  @Nullable OpenMessage messageOn(int stream, Flow sender) {
    OpenExchange exchange = streams.get(stream);
    return exchange == null ? null : exchange.messageOpenOn(sender);
  }

  /** The message that a header block starts or ends, or null if there is no telling. */
  @Nullable OpenMessage headers(int stream, Flow sender, Http2Headers headers) {
    OpenExchange exchange = streams.get(stream);
    OpenMessage open = messageOn(stream, sender);
    CharSequence status = headers.status();
    if (status == null && open != null) {
      return open;
    }
    if (status == null && exchange == null && (headers.method() != null || sender == client)) {
      client = sender;
      return request(stream, sender, headers);
    }
    if (exchange == null && status != null) {
      exchange = put(stream, opener.apply(sender, OpenExchange.HTTP_2));
    }
    if (exchange == null || sender == client || !exchange.acceptsResponseOn(sender)) {
      return null;
    }
    Integer code =
        status != null && STATUS.matcher(status).matches()
            ? Integer.valueOf(status.toString())
            : null;
    OpenMessage response = exchange.startResponse(sender, code);
    if (code == null || code >= 200) {
      response.describe(headers.iterator());
    }
    return response;
  }

  OpenMessage request(int stream, Flow sender, Http2Headers headers) {
    OpenMessage request =
        put(stream, opener.apply(sender, OpenExchange.HTTP_2))
            .startRequest(sender, headers.method(), headers.path());
    request.describe(headers.iterator());
    return request;
  }

  private OpenExchange put(int stream, OpenExchange exchange) {
    certain = true;
    close(stream);
    closeInterruptedStreams();
    streams.put(stream, exchange);
    return exchange;
  }

  void end(int stream, OpenMessage message) {
    OpenExchange exchange = streams.get(stream);
    if (exchange != null) {
      exchange.end(message, true);
      if (exchange.over()) {
        streams.remove(stream);
      }
    }
  }

  void reset(int stream) {
    reset.add(stream);
    if (reset.size() > RESETS_KEPT) {
      close(reset.remove());
    }
  }

  /** A stream whose last frame was in a gap would otherwise stay open with its connection. */
  private void closeInterruptedStreams() {
    while (hasGap && streams.size() > MIN_OPEN_STREAMS && !budget.hasHeadroom()) {
      close(streams.firstEntry().getKey());
    }
  }

  void noteGap() {
    hasGap = true;
  }

  private void close(int stream) {
    OpenExchange exchange = streams.remove(stream);
    if (exchange != null) {
      exchange.close();
    }
  }

  void close() {
    streams.values().forEach(OpenExchange::close);
    streams.clear();
  }
}
