package tare.captures.http;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import tare.captures.reassembly.MemoryBudget;

/**
 * Matches a connection's HTTP/1 responses with its requests. Events must arrive in causal order.
 *
 * <p>Responses follow the order of the requests, so counting them gives the earliest request that a
 * response can answer, and its acknowledgement number gives the latest. A pair is proven when the
 * two coincide. A gap hides an unknown number of messages, after which they may never coincide
 * again. If the client has never pipelined, a response then answers the request that acknowledges
 * exactly the bytes before that response. Such pairs are provisional: they are buffered, and split
 * if pipelining becomes evident.
 */
final class Http1Matcher {
  private static final int MAX_PROVISIONAL_PAIRS = 256;

  /** Requests whose responses are not captured at all must not fill the heap. */
  private static final int MIN_EVICTION_QUEUE_SIZE = 100;

  private static final int REQUEST_TIMEOUT_STATUS = 408;

  /** A range of the client's bytes that may still await a response. */
  private sealed interface Entry {
    int startSequence();
  }

  private record Request(OpenExchange exchange, int startSequence, int acknowledgement)
      implements Entry {}

  /** Any number of requests; at least one without a response if {@code unanswered}. */
  private record RequestGap(int startSequence, boolean unanswered) implements Entry {}

  private final MemoryBudget budget;

  /** The next response answers the first entry or, if {@link #responsesHidden}, a later one. */
  private final Deque<Entry> pending = new ArrayDeque<>(1);

  private final Deque<OpenExchange> provisionalPairs = new ArrayDeque<>(0);
  private boolean responsesHidden;
  private boolean pipelined;

  /** Whether {@link #pending} depends on the assumption that the client does not pipeline. */
  private boolean provisional;

  private @Nullable Integer lastRequestAcknowledgement;
  private @Nullable Integer lastResponseAcknowledgement;

  Http1Matcher(MemoryBudget budget) {
    this.budget = budget;
  }

  void addRequest(OpenExchange exchange, int startSequence, int acknowledgement) {
    boolean noResponseBetween =
        lastRequestAcknowledgement != null && acknowledgement - lastRequestAcknowledgement <= 0;
    if (noResponseBetween || (!responsesHidden && isUnanswered(pending.peekLast()))) {
      markPipelined();
    }
    lastRequestAcknowledgement = acknowledgement;
    while (budget.isLow() && pending.size() > MIN_EVICTION_QUEUE_SIZE) {
      discardFirstEntry();
      discardFirstEntry();
      prependGap();
    }
    pending.addLast(new Request(exchange, startSequence, acknowledgement));
  }

  void addRequestGap(int startSequence, boolean holdsRequest) {
    if (holdsRequest || !(pending.peekLast() instanceof RequestGap)) {
      pending.addLast(new RequestGap(startSequence, holdsRequest));
    }
  }

  void addResponseGap(boolean holdsResponse) {
    // The missing response may be only a 100 Continue.
    boolean expectsContinue =
        pending.peekFirst() instanceof Request request && request.exchange().expectsContinue();
    if (holdsResponse && !expectsContinue) {
      countUnmatchedResponse();
    }
    responsesHidden = true;
  }

  /** Returns the exchange of the request that the response answers, or null if it is uncertain. */
  @Nullable OpenExchange matchResponse(int startSequence, int acknowledgement, int status) {
    Entry earliest = pending.peekFirst();
    boolean acknowledgesRequest =
        earliest instanceof RequestGap || isAcknowledged(earliest, acknowledgement);
    // A server sends a 408 unprompted when it closes an idle connection.
    if (status == REQUEST_TIMEOUT_STATUS && !acknowledgesRequest) {
      return null;
    }
    if (lastResponseAcknowledgement != null && acknowledgement - lastResponseAcknowledgement <= 0) {
      markPipelined();
    }
    lastResponseAcknowledgement = acknowledgement;
    if (!acknowledgesRequest) {
      handleSurplusResponse();
      return null;
    }
    if (pending.peekFirst() instanceof Request request
        && (!responsesHidden || !isAcknowledged(getSecondEntry(), acknowledgement))) {
      return pairWith(request, acknowledgement);
    }
    Request latest = pipelined ? null : findLatestRequest();
    if (latest != null
        && latest.acknowledgement() == startSequence
        && isAcknowledged(latest, acknowledgement)) {
      provisional = true;
      return pairWith(latest, acknowledgement);
    }
    countUnmatchedResponse();
    return null;
  }

  private OpenExchange pairWith(Request request, int acknowledgement) {
    while (!request.equals(pending.getFirst())) {
      discardFirstEntry();
    }
    pending.removeFirst();
    responsesHidden = false;
    if (provisional) {
      request.exchange().deferEmission(this::bufferProvisionalPair);
    }
    Entry next = pending.peekFirst();
    if (isUnanswered(next) && isAcknowledged(next, acknowledgement)) {
      markPipelined();
    }
    return request.exchange();
  }

  /** Advances the earliest request that the next response can answer. */
  private void countUnmatchedResponse() {
    responsesHidden = true;
    switch (pending.pollFirst()) {
      case null -> handleSurplusResponse();
      case Request request -> request.exchange().close();
      case RequestGap gap -> pending.addFirst(new RequestGap(gap.startSequence(), false));
    }
  }

  /** A response with no request left to answer disproves the provisional pairs. */
  private void handleSurplusResponse() {
    if (provisional) {
      markPipelined();
    }
  }

  private void markPipelined() {
    pipelined = true;
    if (provisional) {
      provisional = false;
      provisionalPairs.forEach(OpenExchange::emitUnpaired);
      provisionalPairs.clear();
      // The entries that were discarded on the assumption may still await responses.
      prependGap();
    }
  }

  private void bufferProvisionalPair(OpenExchange exchange) {
    if (pipelined) {
      exchange.emitUnpaired();
      return;
    }
    provisionalPairs.addLast(exchange);
    while (provisionalPairs.size() > (budget.hasHeadroom() ? MAX_PROVISIONAL_PAIRS : 0)) {
      provisionalPairs.removeFirst().emit();
    }
  }

  private @Nullable Request findLatestRequest() {
    for (Entry entry : pending.reversed()) {
      if (entry instanceof Request request) {
        return request;
      }
    }
    return null;
  }

  private @Nullable Entry getSecondEntry() {
    Iterator<Entry> entries = pending.iterator();
    entries.next();
    return entries.hasNext() ? entries.next() : null;
  }

  private static boolean isUnanswered(@Nullable Entry entry) {
    return switch (entry) {
      case null -> false;
      case Request _ -> true;
      case RequestGap gap -> gap.unanswered();
    };
  }

  private static boolean isAcknowledged(@Nullable Entry entry, int acknowledgement) {
    return entry != null && acknowledgement - entry.startSequence() > 0;
  }

  /** The sequence number of a gap at the head of the queue is never compared. */
  private void prependGap() {
    pending.addFirst(new RequestGap(0, false));
    responsesHidden = true;
  }

  private void discardFirstEntry() {
    if (pending.removeFirst() instanceof Request request) {
      request.exchange().close();
    }
  }

  /** Emits every exchange, and continues as after a gap in both directions. */
  void reset() {
    close();
    prependGap();
    lastRequestAcknowledgement = null;
    lastResponseAcknowledgement = null;
  }

  /** Emits every exchange. */
  void close() {
    provisionalPairs.forEach(OpenExchange::emit);
    provisionalPairs.clear();
    while (!pending.isEmpty()) {
      discardFirstEntry();
    }
  }
}
