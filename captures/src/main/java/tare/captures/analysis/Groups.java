package tare.captures.analysis;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tare.captures.http.CompressionSample;
import tare.captures.http.SampledExchange;
import tare.report.wire.Exchange;
import tare.report.wire.Group;
import tare.report.wire.Message;
import tare.report.wire.MessageTotals;

/** Sums exchanges by method, path and content types. */
final class Groups {
  /** A crawler's paths never repeat, and must not fill the heap. */
  private static final int MAX_GROUPS = 5000;

  private record Key(
      String method, String path, @Nullable String requestType, @Nullable String responseType) {
    Totals createTotals() {
      return new Totals(
          new Group(
              method, path, requestType, responseType, MessageTotals.NONE, MessageTotals.NONE),
          CompressionSample.EMPTY,
          CompressionSample.EMPTY);
    }
  }

  private record Totals(
      Group group, CompressionSample requestSample, CompressionSample responseSample) {
    Totals plus(SampledExchange sampled) {
      return new Totals(
          group.plus(sampled.exchange()),
          requestSample.plus(sampled.requestSample()),
          responseSample.plus(sampled.responseSample()));
    }

    Group toGroup() {
      return new Group(
          group.method(),
          group.path(),
          group.requestType(),
          group.responseType(),
          applyWeights(group.requests(), requestSample),
          applyWeights(group.responses(), responseSample));
    }

    private static MessageTotals applyWeights(MessageTotals totals, CompressionSample sample) {
      return totals.withIfCompressed(sample.estimateSizes(totals.triedBody()));
    }
  }

  private final Map<Key, Totals> groups = new LinkedHashMap<>();

  void add(SampledExchange sampled) {
    Exchange exchange = sampled.exchange();
    Key key =
        new Key(
            exchange.method(),
            exchange.path(),
            type(exchange.request()),
            type(exchange.response()));
    if (groups.size() >= MAX_GROUPS && !groups.containsKey(key)) {
      key = new Key(exchange.method(), "(further paths)", null, null);
    }
    groups.compute(
        key, (each, totals) -> (totals == null ? each.createTotals() : totals).plus(sampled));
  }

  private static @Nullable String type(@Nullable Message message) {
    return message == null ? null : message.contentType();
  }

  List<Group> largestFirst() {
    return groups.values().stream()
        .map(Totals::toGroup)
        .sorted(Comparator.comparingLong(Group::frameBytes).reversed())
        .toList();
  }
}
