package tare.report.compare;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tare.report.latency.Comparison;
import tare.report.latency.Figure;
import tare.report.latency.HandlerTiming;
import tare.report.latency.LatencyResult;
import tare.report.latency.LoadCase;
import tare.report.latency.Outcome;
import tare.report.latency.Totals;
import tare.report.latency.Turn;

/** The valid figures of each case, a round being one sample. */
final class LatencyReadings {
  private static final String HANDLER_RIVAL = "JSON";
  private static final double MICROS_A_SECOND = 1e6;

  private LatencyReadings() {}

  static LevelReadings of(LatencyResult result) {
    List<Reading> readings = new ArrayList<>();
    for (Comparison comparison : Comparison.allOf(result)) {
      for (Outcome outcome : comparison.rivals()) {
        if (outcome.validFor(Figure.SERVER_CPU)) {
          addCase(outcome, comparison.baselineOf(outcome), readings);
        }
      }
    }
    result.handlers().forEach(handler -> addHandler(handler, result.handlers(), readings));
    return new LevelReadings(
        "Latency",
        Conditions.of(
            result.runs().get(0).provenance(),
            result.status(),
            result.settings(),
            result.settings().fingerprints()),
        result.settings().conclusive(),
        // The CPU level's reference job ran at another time, and cannot vouch for these.
        Optional.empty(),
        readings);
  }

  private static void addCase(Outcome outcome, Optional<Outcome> rival, List<Reading> readings) {
    LoadCase subject = outcome.subject();
    boolean open = subject.model() == LoadCase.Model.OPEN;
    String load = outcome.measurement().load() + (open ? " a second" : " users");
    var of = new Reading.Of(subject.job() + ", " + load, subject.contender(), true);
    for (Figure figure :
        open
            ? List.of(Figure.MEDIAN, Figure.P99, Figure.SERVER_CPU)
            : List.of(Figure.THROUGHPUT, Figure.SERVER_CPU)) {
      if (!outcome.validFor(figure)) {
        continue;
      }
      Map<Integer, Double> own = micros(outcome, figure);
      of.time(title(figure), List.copyOf(own.values())).ifPresent(readings::add);
      if (rival.isPresent() && rival.get().validFor(figure) && figure != Figure.P99) {
        Map<Integer, Double> theirs = micros(rival.get(), figure);
        own.keySet().retainAll(theirs.keySet());
        theirs.keySet().retainAll(own.keySet());
        LoadCase other = rival.get().subject();
        of.ratio(
                title(figure),
                List.copyOf(own.values()),
                other.format().equals(subject.format())
                    ? other.transport().title()
                    : other.format(),
                List.copyOf(theirs.values()))
            .ifPresent(readings::add);
      }
    }
    of.allocation(allocatedByRound(outcome)).ifPresent(readings::add);
  }

  /** Throughput is turned over, so that less is better here too. */
  private static Map<Integer, Double> micros(Outcome outcome, Figure figure) {
    Map<Integer, Double> rounds = new TreeMap<>(outcome.byRound(figure));
    if (figure == Figure.THROUGHPUT) {
      rounds.values().removeIf(rate -> rate == 0);
      rounds.replaceAll((round, rate) -> MICROS_A_SECOND / rate);
    }
    return rounds;
  }

  private static String title(Figure figure) {
    return switch (figure) {
      case MEDIAN -> "us median";
      case P99 -> "us p99";
      case THROUGHPUT -> "us between replies";
      case SERVER_CPU -> "us server CPU";
    };
  }

  private static List<Double> allocatedByRound(Outcome outcome) {
    return outcome.totals().turns().stream().collect(groupingBy(Turn::round)).values().stream()
        .flatMapToDouble(
            turns -> new Totals(turns).perRequest(Turn.ServerUsage::allocatedBytes).stream())
        .boxed()
        .toList();
  }

  private static void addHandler(
      HandlerTiming handler, List<HandlerTiming> all, List<Reading> readings) {
    LoadCase subject = handler.subject();
    var of = new Reading.Of(subject.job() + ", the handler alone", subject.format(), true);
    CpuReadings.addForks(of, handler.forks(), readings);
    all.stream()
        .filter(rival -> !rival.equals(handler) && rival.subject().job().equals(subject.job()))
        .filter(rival -> rival.subject().format().equals(HANDLER_RIVAL))
        .findFirst()
        .flatMap(rival ->
            of.ratio(
                CpuReadings.NANOS,
                CpuReadings.nanos(handler.forks()),
                HANDLER_RIVAL,
                CpuReadings.nanos(rival.forks())))
        .ifPresent(readings::add);
  }
}
