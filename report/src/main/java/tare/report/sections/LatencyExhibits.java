package tare.report.sections;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import org.HdrHistogram.Histogram;
import tare.report.document.Block;
import tare.report.document.Cell;
import tare.report.document.Chart;
import tare.report.document.Table.Sheet;
import tare.report.latency.Comparison;
import tare.report.latency.Figure;
import tare.report.latency.Histograms;
import tare.report.latency.LoadCase;
import tare.report.latency.LoadCase.Model;
import tare.report.latency.Measurement;
import tare.report.latency.Outcome;
import tare.report.latency.Turn.ServerUsage;
import tare.report.terminal.LatencyTables;

/** One workload's load tests. An invalid case keeps its row, with the reason, and is not drawn. */
record LatencyExhibits(List<Comparison> comparisons, String workload) {
  static final String OPERATIONS =
      "Validate sends a message and stores nothing, save stores one, and get and page fetch. The floor receives a body and parses nothing, so it shows what no format can save. In Tare's service, a FlatBuffer is checked before stock code reads it.";

  static final String TIES =
      " The bars have no intervals, so go by the table: a tie is a difference whose 95% interval holds zero, however far apart the bars end.";
  private static final String RIVALS =
      " A difference is against JSON with the same kind of codec, or for gRPC against HTTP.";
  private static final List<Double> PERCENTILES = List.of(50.0, 90.0, 95.0, 99.0, 99.9);
  private static final String DIFFERENCES =
      RIVALS + " It is taken within each round, so it need not equal the gap between the medians.";

  List<Block> medians() {
    var exhibit =
        new Exhibit(
            Sheet.LATENCY_MEDIAN,
            workload,
            "Request",
            "Case",
            "Median, µs",
            "Difference, µs",
            "Rate reached, a second",
            "Note");
    forEach(
        Model.OPEN,
        (comparison, outcome) ->
            add(exhibit, comparison, outcome, Figure.MEDIAN, level(outcome, Figure.THROUGHPUT)));
    return exhibit.bars(
        "median latency at a fixed rate",
        "µs from the send",
        "From the send to the reply's last byte." + DIFFERENCES + TIES);
  }

  List<Block> percentiles() {
    List<String> columns = new ArrayList<>(List.of("Request", "Case"));
    PERCENTILES.forEach(percent -> columns.add(name(percent) + ", µs"));
    columns.addAll(List.of("Difference at p99, µs", "Note"));
    var exhibit = new Exhibit(Sheet.LATENCY_PERCENTILES, workload, columns);
    forEach(
        Model.OPEN,
        (comparison, outcome) -> {
          Histogram times = outcome.totals().fromDue();
          List<Cell> cells = new ArrayList<>();
          List<Chart.Point> points = new ArrayList<>();
          for (double percent : PERCENTILES) {
            Cell cell = Cells.whole(Histograms.percentile(times, percent));
            cells.add(cell);
            points.addAll(Cells.point(name(percent), cell));
          }
          cells.add(difference(comparison, outcome, Figure.P99));
          cells.add(remarks(outcome, Figure.P99));
          LoadCase subject = outcome.subject();
          exhibit.row(List.of(request(outcome.measurement()), name(subject)), cells);
          if (drawn(outcome, Figure.P99) && subject.transport() == LoadCase.Transport.HTTP) {
            exhibit.draw(
                request(outcome.measurement()),
                new Chart.Series(name(subject), subject.format(), subject.codecs(), "", points));
          }
        });
    return exhibit.figure(
        Chart.Kind.LINES,
        "latency by percentile",
        "µs from the intended start",
        "percentile",
        "From when the request was due, so a stall counts against all that queued behind it, and the injector's own lateness is included. A percentile needs ten samples beyond it. Only HTTP is charted.");
  }

  List<Block> throughput() {
    var exhibit =
        new Exhibit(
            Sheet.THROUGHPUT,
            workload,
            "Request",
            "Case",
            "Requests a second",
            "Difference",
            "Limited by",
            "Note");
    forEach(
        Model.CLOSED,
        (comparison, outcome) ->
            add(
                exhibit,
                comparison,
                outcome,
                Figure.THROUGHPUT,
                Cell.words(LoadCase.label(outcome.limit()))));
    return exhibit.bars(
        "throughput with a fixed number of users",
        "requests a second",
        "For one injector. Where it shares the server's machine, this is the throughput of both together, so read the server's CPU beside it."
            + RIVALS
            + TIES);
  }

  List<Block> server() {
    var exhibit =
        new Exhibit(
            Sheet.SERVER,
            workload,
            "Request",
            "Case",
            "CPU, µs",
            "Difference, µs",
            "Heap bytes",
            "Note");
    for (Model model : Model.values()) {
      forEach(
          model,
          (comparison, outcome) -> {
            if (!outcome.totals().server().isEmpty()) {
              Cell heap = Cells.whole(outcome.totals().perRequest(ServerUsage::allocatedBytes));
              add(exhibit, comparison, outcome, Figure.SERVER_CPU, heap);
            }
          });
    }
    return exhibit.bars(
        "the server's cost for one request",
        "µs of CPU a request",
        "The whole process, collector and JIT included." + RIVALS + TIES);
  }

  /** Such as "validate, 1,000 requests a second". */
  static String request(Measurement measurement) {
    LoadCase subject = measurement.subject();
    return subject.task().substring(subject.workload().length()).strip()
        + LatencyTables.load(measurement);
  }

  /** Such as "Protocol Buffers, stock, gRPC". */
  static String name(LoadCase subject) {
    String server =
        switch (subject.codecs()) {
          case LoadCase.BASELINE -> ", ordinary Spring";
          case "unknown" -> "";
          default -> ", " + subject.codecs();
        };
    return subject.format()
        + (subject.operation() == LoadCase.Operation.FLOOR ? " left unparsed" : "")
        + server
        + (subject.transport() == LoadCase.Transport.HTTP
            ? ""
            : ", " + subject.transport().title());
  }

  private static String name(double percent) {
    return "p" + BigDecimal.valueOf(percent).stripTrailingZeros().toPlainString();
  }

  private static void add(
      Exhibit exhibit, Comparison comparison, Outcome outcome, Figure figure, Cell beside) {
    LoadCase subject = outcome.subject();
    String request = request(outcome.measurement());
    Cell level = level(outcome, figure);
    exhibit.row(
        List.of(request, name(subject)),
        level,
        difference(comparison, outcome, figure),
        beside,
        remarks(outcome, figure));
    if (drawn(outcome, figure)) {
      exhibit.draw(request, Cells.bar(name(subject), subject.format(), subject.codecs(), level));
    }
  }

  /** The floor has no rival to stand beside. */
  private static boolean drawn(Outcome outcome, Figure figure) {
    return outcome.validFor(figure) && outcome.subject().operation() != LoadCase.Operation.FLOOR;
  }

  private static Cell level(Outcome outcome, Figure figure) {
    return Cells.whole(figure.of(outcome.totals()));
  }

  private static Cell difference(Comparison comparison, Outcome outcome, Figure figure) {
    return comparison
        .baselineOf(outcome)
        .map(baseline -> Cells.change(outcome.minus(baseline, figure)))
        .orElse(Cells.BLANK);
  }

  private static Cell remarks(Outcome outcome, Figure figure) {
    return Cells.remarks(
        outcome.validFor(figure) ? "" : "Invalid: " + outcome.problems().get(0),
        outcome.stillCompiling() ? "still compiling" : "");
  }

  /** Every server's cases of one request stand together, the ordinary application's first. */
  private void forEach(Model model, BiConsumer<Comparison, Outcome> action) {
    List<String> tasks = comparisons.stream().map(each -> each.sample().subject().task()).toList();
    Comparator<LoadCase> order =
        Comparator.comparingInt((LoadCase each) -> tasks.indexOf(each.task()))
            .thenComparing(each -> !each.codecs().equals(LoadCase.BASELINE));
    comparisons.stream()
        .filter(each -> each.sample().subject().model() == model)
        .filter(each -> each.sample().subject().workload().equals(workload))
        .sorted(Comparator.comparing(each -> each.sample().subject(), order))
        .forEach(comparison ->
            comparison.rivals().stream()
                .filter(outcome -> !outcome.totals().turns().isEmpty())
                .forEach(outcome -> action.accept(comparison, outcome)));
  }
}
