package tare.report.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tare.report.latency.Attribution;
import tare.report.latency.Difference;
import tare.report.latency.Figure;
import tare.report.latency.LoadCase;
import tare.report.latency.LoadCase.Model;
import tare.report.latency.Outcome;

/** Where the gain over an ordinary Spring application comes from. */
public record LatencyGains(List<Attribution> attributions) {
  private static final String EXPLANATION =
      "Each step changes one thing, and figures are means of rounds. \"The rest\" is Tare's routes, rules and store in place of annotated controllers, bean validation and Spring Data. The order matters: \"format first\" is what the format changes between the stock libraries, before any generated codec.";

  /** How to read the steps, and whether to trust them. */
  public String explanation() {
    return EXPLANATION + caveat(attributions.stream().anyMatch(Attribution::stillCompiling));
  }

  private static String caveat(boolean stillCompiling) {
    return stillCompiling ? " A server was still compiling, so the gain may be off." : "";
  }

  List<String> blocks() {
    if (attributions.isEmpty()) {
      return List.of();
    }
    List<String> blocks = new ArrayList<>();
    blocks.addAll(
        table(Model.OPEN, "at a fixed rate: median and server CPU", "p50", Figure.MEDIAN));
    blocks.addAll(
        table(
            Model.CLOSED,
            "with fixed users: requests a second, and server CPU",
            "reached",
            Figure.THROUGHPUT));
    blocks.add(Text.wrap(explanation()));
    return List.copyOf(blocks);
  }

  List<String> conclusions() {
    List<String> sentences = new ArrayList<>();
    for (Attribution attribution : attributions) {
      List<String> gains = new ArrayList<>();
      if (attribution.best().subject().model() == Model.OPEN) {
        gains.add(gain(attribution, Figure.MEDIAN, "median"));
        gains.add(gain(attribution, Figure.P99, "p99"));
      } else {
        gains.add(gain(attribution, Figure.THROUGHPUT, "throughput"));
      }
      gains.add(gain(attribution, Figure.SERVER_CPU, "server CPU"));
      sentences.add(
          "%s, times better than ordinary Spring with direct %s: %s.%s"
              .formatted(
                  heading(attribution),
                  attribution.best().subject().format(),
                  String.join(", ", gains),
                  caveat(attribution.stillCompiling())));
    }
    return sentences;
  }

  private static String gain(Attribution attribution, Figure figure, String name) {
    if (attribution.shownGain(figure).isPresent()) {
      return name + " " + Text.speed(attribution.shownGain(figure));
    }
    return name + (attribution.gain(figure).isPresent() ? " no clear difference" : " not known");
  }

  private List<String> table(Model model, String title, String column, Figure first) {
    var table = new TextTable(1, "", column, "change", "CPU", "change");
    for (Attribution attribution : attributions) {
      if (attribution.best().subject().model() == model) {
        table.startWideSection(heading(attribution));
        Optional<Outcome> none = Optional.empty();
        table.add(
            row(
                "ordinary Spring",
                Optional.of(attribution.baseline()),
                first,
                figure -> Optional.empty()));
        for (Attribution.Step step : attribution.steps()) {
          LoadCase reached = step.to().subject();
          String name =
              "%s: %s %s"
                  .formatted(LoadCase.label(step.cause()), reached.codecs(), reached.format());
          table.add(row(name, Optional.of(step.to()), first, step::change));
        }
        table.add(row("in all", none, first, attribution::total));
        table.add(row("format first", none, first, attribution::formatFirst));
      }
    }
    return table.titled("From ordinary Spring to Tare " + title + " in microseconds");
  }

  private static List<String> row(
      String name,
      Optional<Outcome> reached,
      Figure first,
      Function<Figure, Optional<Difference>> change) {
    List<String> cells = new ArrayList<>(List.of(name));
    Stream.of(first, Figure.SERVER_CPU)
        .forEach(figure -> {
          cells.add(reached.map(outcome -> level(outcome, figure)).orElse(""));
          cells.add(change.apply(figure).map(LatencyTables::spell).orElse("-"));
        });
    return cells;
  }

  private static String level(Outcome outcome, Figure figure) {
    return Attribution.rounds(outcome, figure)
        .map(rounds -> Text.whole(rounds.mean()))
        .orElse(outcome.validFor(figure) ? "-" : "x");
  }

  private static String heading(Attribution attribution) {
    return attribution.best().subject().task()
        + LatencyTables.load(attribution.best().measurement());
  }
}
