package tare.report.terminal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toCollection;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import tare.report.compare.Change;
import tare.report.compare.Drift;
import tare.report.compare.Gate;
import tare.report.compare.LevelComparison;
import tare.report.compare.Quantity;
import tare.report.compare.Reading;
import tare.report.compare.RunComparison;
import tare.report.stats.Ratio;

/** Two runs side by side, as text. A is the earlier run, and B the later. */
public final class ComparisonSummary {
  private static final double LARGEST_SHOWN = 1_000;

  private ComparisonSummary() {}

  public static String of(RunComparison comparison, boolean changesOnly) {
    List<String> blocks = new ArrayList<>();
    for (LevelComparison level : comparison.levels()) {
      blocks.add(Text.paragraphs(heading(level)));
      List<Change> shown =
          level.changes().stream().filter(each -> !(changesOnly && each.noDifference())).toList();
      blocks.addAll(
          table(shown, level.conclusive())
              .titled(level.level() + ": B against A. Less is better."));
      blocks.add(oneSided("A", level.onlyBefore(), level));
      blocks.add(oneSided("B", level.onlyAfter(), level));
    }
    List<String> closing = new ArrayList<>();
    comparison.onlyBefore().forEach(level -> closing.add(level + " is only in A."));
    comparison.onlyAfter().forEach(level -> closing.add(level + " is only in B."));
    comparison.levels().forEach(level -> closing.add(tally(level)));
    if (comparison.levels().stream()
        .anyMatch(level -> level.changes().stream().anyMatch(Change::unclear))) {
      closing.add("A change with a ? is too uncertain to be called a difference, or none.");
    }
    if (comparison.chances() > 0) {
      closing.add(
          "The intervals are widened for %s, so that all hold at once with 95%% confidence."
              .formatted(Text.count(comparison.chances(), "measured figure")));
    }
    blocks.add(Text.paragraphs(closing));
    return printable(blocks);
  }

  public static String of(Gate gate) {
    String threshold =
        BigDecimal.valueOf(gate.percent()).stripTrailingZeros().toPlainString() + "%";
    List<String> blocks =
        new ArrayList<>(table(gate.regressions(), true).titled("Worse by over " + threshold + ":"));
    blocks.addAll(
        table(gate.suspects(), true)
            .titled(
                "Perhaps worse by over %s, but among so many figures it may be chance. To settle it, measure both again with more forks or rounds:"
                    .formatted(threshold)));
    List<String> lines = new ArrayList<>(gate.caveats());
    lines.addAll(gate.obstacles());
    lines.add(
        Stream.of(Quantity.values())
            .map(quantity ->
                Text.count(
                    gate.judged().stream().filter(each -> each.quantity() == quantity).count(),
                    quantity.name().toLowerCase(Locale.ROOT)))
            .collect(joining(", ", "Judged: ", ".")));
    if (!gate.undecided().isEmpty()) {
      lines.add(
          "For %s of them the interval reaches across the threshold, so a regression is neither shown nor ruled out."
              .formatted(gate.undecided().size()));
    }
    lines.add(
        switch (gate.verdict()) {
          case PASSED -> "PASSED: no regression of over " + threshold + " is shown.";
          case REGRESSED ->
              "REGRESSION: %s worse by over %s."
                  .formatted(Text.count(gate.regressions().size(), "figure"), threshold);
          case CANNOT_JUDGE -> "CANNOT JUDGE: the gate has not passed, for the reasons above.";
        });
    blocks.add(Text.paragraphs(lines));
    return printable(blocks);
  }

  private static List<String> heading(LevelComparison level) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s: A of %s, B of %s"
            .formatted(
                level.level(),
                level.before().conditions().started(),
                level.after().conditions().started()));
    if (level.sameRun()) {
      lines.add("A and B hold the very same measurement.");
    } else if (level.differences().isEmpty()) {
      lines.add("The machine, JDK, libraries, settings and samples are the same.");
    }
    level
        .differences()
        .forEach(each ->
            lines.add(
                "Differs in %s: %s -> %s".formatted(each.name(), each.before(), each.after())));
    if (!level.conclusive()) {
      lines.add(Text.inconclusive("smoke"));
    } else if (level.changes().stream().anyMatch(each -> each.quantity() == Quantity.TIME)) {
      lines.add(drift(level.drift()));
    }
    return lines;
  }

  private static String drift(Drift drift) {
    String reference =
        drift
            .reference()
            .map(ratio -> "Reference job: %s %s. ".formatted(percent(ratio.value()), range(ratio)))
            .orElse("");
    return reference
        + (drift.steady()
            ? "The machine held steady, so times can be compared, allowing %s for it."
                .formatted(percent(drift.mostSlowdown()))
            : "A change in a time may be the machine's, and is not judged: " + drift.doubt() + ".");
  }

  private static TextTable table(List<Change> changes, boolean conclusive) {
    var table = new TextTable(2, "", "", "A", "B", "change", "interval");
    String group = "";
    for (Change change : changes) {
      Reading.Name name = change.name();
      if (!name.group().equals(group)) {
        group = name.group();
        table.startWideSection(group);
      }
      boolean size = change.quantity() == Quantity.SIZE;
      boolean unknown = !size && !conclusive;
      String by = percent(change.ratio().value());
      table.add(
          List.of(
              name.subject(),
              name.figure(),
              value(change.before()),
              value(change.after()),
              unknown || change.unclear() ? by + "?" : change.noDifference() ? "no difference" : by,
              size || unknown ? "" : range(change.ratio())));
    }
    return table;
  }

  private static String value(Reading reading) {
    double mean = reading.samples().mean();
    return switch (reading.quantity()) {
      case SIZE -> String.format(Locale.ROOT, "%,.1f", mean);
      case ALLOCATION -> Text.whole(mean);
      case RATIO -> String.format(Locale.ROOT, "%.3f", mean);
      case TIME -> Text.rounded(mean);
    };
  }

  private static String range(Ratio ratio) {
    return ratio
        .interval()
        .map(range -> "(" + percent(range.low()) + " to " + percent(range.high()) + ")")
        .orElse("(no interval)");
  }

  private static String percent(double factor) {
    return factor > LARGEST_SHOWN
        ? "unbounded"
        : String.format(Locale.ROOT, "%+,.1f%%", 100 * (factor - 1));
  }

  /** Names a figure only where the rest of its case was compared. */
  private static String oneSided(String side, List<Reading.Name> names, LevelComparison level) {
    if (names.isEmpty()) {
      return "";
    }
    Set<List<String>> compared = level.commonCases();
    List<String> lines = new ArrayList<>();
    lines.add("Only in " + side + ", being absent or invalid in the other:");
    names.stream()
        .collect(
            groupingBy(
                Reading.Name::group,
                LinkedHashMap::new,
                mapping(
                    name ->
                        name.subject()
                            + (compared.contains(name.ofCase()) ? " (" + name.figure() + ")" : ""),
                    toCollection(LinkedHashSet::new))))
        .forEach((group, cases) -> lines.add("- " + group + ": " + String.join("; ", cases)));
    return Text.paragraphs(lines);
  }

  private static String tally(LevelComparison level) {
    int oneSided = level.onlyBefore().size() + level.onlyAfter().size();
    return "%s: no difference in %s of %s%s."
        .formatted(
            level.level(),
            Text.whole(level.changes().stream().filter(Change::noDifference).count()),
            Text.count(level.changes().size(), "figure"),
            oneSided == 0 ? "" : ", and " + Text.whole(oneSided) + " more in one run only");
  }

  /** A result file may come from anywhere, and must not steer the terminal. */
  private static String printable(List<String> blocks) {
    return Text.blocks(blocks).replaceAll("[\\p{Cc}&&[^\n]]", "?");
  }
}
