package tare.report.terminal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tare.report.latency.Attribution;
import tare.report.latency.Comparison;
import tare.report.latency.Figure;
import tare.report.latency.LatencyResult;
import tare.report.latency.Limit;
import tare.report.latency.LoadCase;
import tare.report.latency.LoadCase.Model;
import tare.report.latency.LoadSettings;
import tare.report.latency.Outcome;
import tare.report.latency.Totals;
import tare.report.result.Status;

/** The text that a latency run ends with. Conclusions come last, as they do for the CPU. */
public final class LatencySummary {
  private final LatencyResult result;
  private final LoadSettings settings;
  private final List<Comparison> comparisons;
  private final List<Outcome> measured;

  private LatencySummary(LatencyResult result) {
    this.result = result;
    settings = result.settings();
    comparisons = Comparison.allOf(result);
    measured =
        comparisons.stream()
            .flatMap(each -> each.rivals().stream())
            .filter(each -> !each.totals().turns().isEmpty())
            .toList();
  }

  public static String of(LatencyResult result) {
    return new LatencySummary(result).text();
  }

  private String text() {
    var tables = new LatencyTables(comparisons);
    List<String> blocks = new ArrayList<>();
    blocks.add(Text.paragraphs(heading()));
    blocks.addAll(tables.medians());
    blocks.addAll(tables.tails());
    blocks.addAll(tables.throughput());
    if (result.tellsServerCost()) {
      blocks.addAll(tables.server(Model.OPEN));
      blocks.addAll(tables.server(Model.CLOSED));
    }
    blocks.addAll(LatencyTables.handlers(result.handlers()));
    blocks.add(Text.paragraphs(legend()));
    var gains = new LatencyGains(Attribution.allOf(result));
    blocks.addAll(gains.blocks());
    blocks.add(Text.paragraphs(Attribution.omissions(result)));
    if (settings.conclusive()) {
      blocks.add(Text.paragraphs(conclusions()));
      blocks.add(Text.paragraphs(gains.conclusions()));
    }
    blocks.add(Text.paragraphs(warnings()));
    return Text.blocks(blocks);
  }

  private List<String> heading() {
    List<String> lines = new ArrayList<>();
    result.runs().forEach(run -> lines.addAll(Text.heading(settings.suite(), run.provenance())));
    lines.addAll(PayloadSummary.paragraphs(result.runs().get(0).provenance().payload()));
    lines.addAll(setting(result));
    return lines;
  }

  /** How the cases were run. */
  public static List<String> setting(LatencyResult result) {
    LoadSettings settings = result.settings();
    List<String> lines = new ArrayList<>();
    if (result.measurements().stream().anyMatch(each -> !each.turns().isEmpty())) {
      lines.add(
          "Each case ran for %s s in %s, %s. The link was %s %s TLS, with connections kept open."
              .formatted(
                  Text.rounded(settings.seconds()),
                  Text.count(settings.rounds(), "round"),
                  settings.baseUrl() == null
                      ? "each on a fresh server with the " + settings.store() + " store"
                      : "all on the service at " + settings.baseUrl(),
                  settings.loopback() ? "loopback" : "a network",
                  settings.tls() ? "with" : "without"));
    }
    if (result.runs().size() > 1) {
      lines.add(
          "Merged from "
              + result.runs().size()
              + " runs. Rates and users are those of one injector.");
    }
    return lines;
  }

  private List<String> legend() {
    if (measured.isEmpty()) {
      return List.of();
    }
    List<String> notes = new ArrayList<>();
    notes.add(
        "\"difference\" sets HTTP against JSON, and gRPC against the same format over HTTP, with a 95% interval over the rounds. Ranks are within a transport, and = marks a tie. \"rounds\" is the lowest and highest round, \"lag\" how late requests left, and - too few samples or rounds.");
    if (measured.stream().anyMatch(Outcome::stillCompiling)) {
      notes.add(
          "! The server was still compiling while measured. A longer -Dwarmup lets it finish.");
    }
    notes.addAll(limits(Model.OPEN));
    notes.addAll(limits(Model.CLOSED));
    return List.copyOf(notes);
  }

  private List<String> limits(Model model) {
    List<Outcome> cases =
        measured.stream().filter(each -> each.subject().model() == model).toList();
    if (cases.isEmpty()) {
      return List.of();
    }
    var all = new Totals(cases.stream().flatMap(each -> each.totals().turns().stream()).toList());
    Function<Limit, Integer> count =
        limit -> (int) cases.stream().filter(each -> each.limit() == limit).count();
    return List.of(
        "%s the injector was the limit in %s and the server in %s of %s. On average the injector took %s cores%s."
            .formatted(
                model == Model.OPEN ? "At a fixed rate" : "With a fixed number of users",
                count.apply(Limit.INJECTOR),
                count.apply(Limit.SERVER),
                Text.count(cases.size(), "case"),
                Text.rounded(all.injectorCores()),
                all.server().isEmpty()
                    ? ""
                    : " and the server " + Text.rounded(all.serverCores())));
  }

  private List<String> conclusions() {
    List<String> sentences = new ArrayList<>();
    for (Comparison comparison : comparisons) {
      List<String> findings = new ArrayList<>();
      for (Outcome outcome : comparison.rivals()) {
        if (outcome.subject().model() == Model.OPEN
            && outcome.subject().transport() == LoadCase.Transport.HTTP) {
          comparison
              .baselineOf(outcome)
              .flatMap(json -> finding(outcome, json))
              .ifPresent(findings::add);
        }
      }
      if (!findings.isEmpty()) {
        sentences.add(
            "%s, median over HTTP: %s."
                .formatted(comparison.sample().subject().job(), String.join("; ", findings)));
      }
    }
    return sentences;
  }

  private static Optional<String> finding(Outcome outcome, Outcome json) {
    String format = outcome.subject().format();
    return outcome
        .minus(json, Figure.MEDIAN)
        .map(difference ->
            difference.tie()
                ? format + " ties with JSON"
                : "%s is %s us %s than JSON's %s"
                    .formatted(
                        format,
                        Text.whole(Math.abs(difference.mean())),
                        difference.mean() < 0 ? "faster" : "slower",
                        Text.bytes(Figure.MEDIAN.of(json.totals()))));
  }

  private List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (Outcome outcome : measured) {
      if (!outcome.valid()) {
        warnings.add(
            "x INVALID, so not ranked: %s, %s. %s"
                .formatted(
                    LatencyTables.heading(outcome.measurement()),
                    outcome.subject().contender(),
                    outcome.problems().stream().limit(2).collect(joining(" "))));
      }
    }
    if (result.status() == Status.PARTIAL) {
      warnings.add("PARTIAL RESULT: the run was stopped before its last round ended.");
    } else if (result.status() == Status.FAILED) {
      warnings.add("FAILED. " + result.failure());
    }
    if (!settings.conclusive()) {
      warnings.add(Text.inconclusive(settings.suite()));
    }
    return warnings;
  }
}
