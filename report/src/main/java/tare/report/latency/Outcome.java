package tare.report.latency;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tare.report.stats.Estimate;

/** What a case's turns add up to, and whether that counts. */
public final class Outcome {
  /** Above this share of the time, the JIT's own work shows in the figures. */
  private static final double MOST_COMPILING = 0.05;

  private static final String SATURATED = "The injector was saturated.";

  private final Measurement measurement;
  private final Totals totals;
  private final List<String> problems = new ArrayList<>();
  private Limit limit = Limit.NONE;

  Outcome(Measurement measurement, boolean sharedCores) {
    this.measurement = measurement;
    totals = new Totals(measurement.turns());
    totals.turns().stream().flatMap(turn -> turn.faults().stream()).forEach(problems::add);
    // One bad round of one injector is enough: averaging would hide it.
    for (Totals round : totals.by(turn -> turn.run() + turn.round()).values()) {
      Limit found = Limit.of(measurement, round, sharedCores);
      if (Limit.missedRate(measurement, round)) {
        problems.add(
            String.format(
                Locale.ROOT,
                "It reached %,.0f of %,d requests a second; the %s was the limit.",
                round.rate(),
                measurement.load(),
                LoadCase.label(found)));
      } else if (found == Limit.INJECTOR) {
        problems.add(
            measurement.subject().model() == LoadCase.Model.OPEN
                ? "The injector was saturated or short of CPU, and sent late."
                : SATURATED);
      }
      if (limit != Limit.INJECTOR && found != Limit.NONE) {
        limit = found;
      }
    }
  }

  public Measurement measurement() {
    return measurement;
  }

  public LoadCase subject() {
    return measurement.subject();
  }

  public Totals totals() {
    return totals;
  }

  public Limit limit() {
    return limit;
  }

  /** Why the case is invalid, the first reason first. */
  public List<String> problems() {
    return problems.stream().distinct().toList();
  }

  public boolean valid() {
    return problems.isEmpty() && !totals.turns().isEmpty();
  }

  /** An injector that limits fixed users spoils their rate and times, but not the server's CPU. */
  public boolean validFor(Figure figure) {
    return valid() || (figure == Figure.SERVER_CPU && problems().equals(List.of(SATURATED)));
  }

  /** Whether the server's JIT was still hard at work while the case was measured. */
  public boolean stillCompiling() {
    return totals.serverShare(server -> server.compilingMillis() * 1_000_000) > MOST_COMPILING;
  }

  /** The figure in each round that has enough samples for it. */
  public Map<Integer, Double> byRound(Figure figure) {
    Map<Integer, Double> values = new TreeMap<>();
    totals
        .by(Turn::round)
        .forEach((round, turns) -> figure.of(turns).ifPresent(value -> values.put(round, value)));
    return values;
  }

  /**
   * This case's figure less the other's, round by round, so that what a round's server and moment
   * did to both cancels. Empty unless both are valid and share two rounds.
   */
  public Optional<Difference> minus(Outcome other, Figure figure) {
    Map<Integer, Double> theirs = other.byRound(figure);
    List<Double> differences = new ArrayList<>();
    byRound(figure)
        .forEach((round, value) -> {
          Double rival = theirs.get(round);
          if (rival != null) {
            differences.add(value - rival);
          }
        });
    if (!validFor(figure) || !other.validFor(figure) || differences.isEmpty()) {
      return Optional.empty();
    }
    var estimate = new Estimate(differences);
    return estimate.interval().map(interval -> new Difference(estimate.mean(), interval));
  }
}
