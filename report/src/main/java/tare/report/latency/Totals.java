package tare.report.latency;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.HdrHistogram.Histogram;
import tare.report.latency.Turn.ServerUsage;

/** Any turns of one case, added together. Percentiles come from the added histograms. */
public record Totals(List<Turn> turns) {
  private static final double NANOS_A_SECOND = 1e9;

  public Histogram fromSend() {
    return histogram(Turn.Times::fromSend);
  }

  public Histogram fromDue() {
    return histogram(Turn.Times::fromDue);
  }

  public Histogram lag() {
    return histogram(Turn.Times::lag);
  }

  public long sum(ToLongFunction<Turn> figure) {
    return turns.stream().mapToLong(figure).sum();
  }

  /** Good replies a second, for one injector. */
  public double rate() {
    return share(turn -> turn.counts().sent() - turn.counts().failed()) * NANOS_A_SECOND;
  }

  /** How many cores the injector kept busy. */
  public double injectorCores() {
    return share(turn -> turn.injector().cpuNanos());
  }

  /** How many cores the server kept busy, or 0 if it does not tell. */
  public double serverCores() {
    return serverShare(ServerUsage::cpuNanos);
  }

  /** Empty unless the server told of every turn. */
  public List<ServerUsage> server() {
    List<ServerUsage> told = turns.stream().map(Turn::server).filter(Objects::nonNull).toList();
    return told.size() == turns.size() ? told : List.of();
  }

  /** One of the server's figures over the requests that it counted. */
  public OptionalDouble perRequest(ToLongFunction<ServerUsage> figure) {
    long requests = server().stream().mapToLong(ServerUsage::requests).sum();
    return requests == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of((double) server().stream().mapToLong(figure).sum() / requests);
  }

  /** A figure over the time that the turns took. */
  double share(ToLongFunction<Turn> figure) {
    return (double) sum(figure) / sum(Turn::elapsedNanos);
  }

  double serverShare(ToLongFunction<ServerUsage> figure) {
    return (double) server().stream().mapToLong(figure).sum() / sum(Turn::elapsedNanos);
  }

  /** Splits the turns into groups, in the order in which each first appears. */
  <K> Map<K, Totals> by(Function<Turn, K> key) {
    return turns.stream()
        .collect(
            groupingBy(
                key, LinkedHashMap::new, Collectors.collectingAndThen(toList(), Totals::new)));
  }

  private Histogram histogram(Function<Turn.Times, String> clock) {
    return Histograms.sum(turns.stream().map(Turn::times).map(clock).toList());
  }
}
