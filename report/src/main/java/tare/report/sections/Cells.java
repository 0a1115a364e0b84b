package tare.report.sections;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import tare.report.cpu.CodecInfo;
import tare.report.document.Cell;
import tare.report.document.Chart;
import tare.report.findings.Cost;
import tare.report.latency.Difference;
import tare.report.stats.Estimate;
import tare.report.stats.Interval;
import tare.report.stats.Ratio;
import tare.report.terminal.LatencyTables;
import tare.report.terminal.Text;
import tare.report.verdict.Units;

/** Figures as cells. A bar is made from its cell, so a chart cannot disagree with its table. */
final class Cells {
  static final String UNSETTLED = "had not settled";
  static final Cell BLANK = Cell.gap("");
  static final Cell UNKNOWN = Cell.gap("-");
  static final Cell UNRANKED = Cell.gap("unranked");

  private Cells() {}

  static Cell whole(double value) {
    return Cell.number(Text.whole(value), value, Optional.empty());
  }

  static Cell whole(OptionalDouble value) {
    return value.isPresent() ? whole(value.getAsDouble()) : UNKNOWN;
  }

  static Cell figure(double value, Optional<Interval> interval) {
    String range = interval.map(each -> " " + Units.range(each)).orElse("");
    return Cell.number(Units.figure(value) + range, value, interval);
  }

  static Cell micros(Cost cost) {
    if (cost.hasWarmupTimedOut()) {
      return Cell.gap(Text.NOT_STEADY);
    }
    return estimate(
        cost.nanos()
            .map(nanos -> new Estimate(nanos.samples().stream().map(each -> each / 1e3).toList())));
  }

  static Cell estimate(Optional<Estimate> estimate) {
    return estimate
        .map(each -> figure(each.mean(), each.interval()))
        .orElse(Cell.gap(Text.MISSING));
  }

  static Cell forks(Cost cost) {
    return whole(cost.nanos().map(Estimate::count).orElse(0));
  }

  static Cell speed(Optional<Ratio> speed) {
    return speed
        .map(ratio -> Cell.number(Text.speed(speed), ratio.value(), ratio.interval()))
        .orElse(UNKNOWN);
  }

  static Cell change(Optional<Difference> change) {
    return change
        .map(each ->
            Cell.number(LatencyTables.spell(each), each.mean(), Optional.of(each.interval())))
        .orElse(UNKNOWN);
  }

  /** Joins those of the remarks that say something. */
  static Cell remarks(String... remarks) {
    return Cell.words(
        String.join("; ", Stream.of(remarks).filter(each -> !each.isEmpty()).toList()));
  }

  /** Nothing if the cell has no figure. */
  static List<Chart.Point> point(String label, Cell cell) {
    return cell.value().stream()
        .mapToObj(value -> new Chart.Point(label, value, cell.interval().orElse(null)))
        .toList();
  }

  static Chart.Series bar(String label, String format, String kind, Cell cell) {
    return new Chart.Series(label, format, kind, cell.lead(), point(cell.text(), cell));
  }

  static Chart.Series bar(String label, CodecInfo codec, Cell cell) {
    return bar(label, codec.format(), codec.kind(), cell);
  }
}
