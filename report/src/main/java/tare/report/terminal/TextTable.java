package tare.report.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lines up cells: the first columns hold names and sit left, the rest hold figures. */
final class TextTable {
  private final int nameColumns;
  private final List<List<String>> rows = new ArrayList<>();
  private @Nullable String pendingHeading;
  private String indent = "";
  private boolean wideHeadings;

  TextTable(int nameColumns, String... header) {
    this(nameColumns, List.of(header));
  }

  TextTable(int nameColumns, List<String> header) {
    this.nameColumns = nameColumns;
    add(header);
  }

  /** Heads the rows that follow, if any do, and sets them in. */
  void startSection(String heading) {
    pendingHeading = heading;
    indent = "  ";
  }

  /** A section whose heading may run across the columns. */
  void startWideSection(String heading) {
    startSection(heading);
    wideHeadings = true;
  }

  void add(List<String> cells) {
    if (pendingHeading != null) {
      rows.add(List.of(pendingHeading));
      pendingHeading = null;
    }
    List<String> row = new ArrayList<>(cells);
    row.set(0, indent + row.get(0));
    rows.add(row);
  }

  /** The table under its title, or nothing if there is only the header. */
  List<String> titled(String title) {
    return rows.size() == 1
        ? List.of()
        : List.of(
            Text.wrap(title)
                + "\n"
                + rows.stream().map(this::line).collect(Collectors.joining("\n")));
  }

  private String line(List<String> cells) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < cells.size(); column++) {
      String cell = cells.get(column);
      String padding = " ".repeat(Math.max(0, width(column) - cell.length()));
      line.append("  ").append(column < nameColumns ? cell + padding : padding + cell);
    }
    return line.toString().stripTrailing();
  }

  private int width(int column) {
    return rows.stream()
        .filter(row -> column < row.size() && !(wideHeadings && row.size() == 1))
        .mapToInt(row -> row.get(column).length())
        .max()
        .orElseThrow();
  }
}
