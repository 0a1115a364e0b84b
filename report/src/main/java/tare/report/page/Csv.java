package tare.report.page;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tare.report.document.Block;
import tare.report.document.Cell;
import tare.report.document.Section;
import tare.report.document.Table;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Every table with its figures unrounded, and the ends of an interval in columns of their own. */
final class Csv {
  private static final CsvMapper CSV =
      CsvMapper.builder().enable(CsvWriteFeature.ALWAYS_QUOTE_STRINGS).build();

  /** What a spreadsheet would run, even within quotes. */
  private static final Pattern FORMULA = Pattern.compile("^(?=[\\s\\p{Cc}]*[-=+@])");

  private Csv() {}

  static Map<Table.Sheet, String> of(List<Section> sections) {
    Map<Table.Sheet, String> files = new EnumMap<>(Table.Sheet.class);
    sections.stream()
        .flatMap(section -> tables(section.blocks()))
        .collect(groupingBy(Table::sheet))
        .forEach((sheet, tables) -> files.put(sheet, CSV.writeValueAsString(lines(tables))));
    return files;
  }

  private static Stream<Table> tables(List<Block> blocks) {
    return blocks.stream()
        .flatMap(block -> {
          if (block instanceof Block.Fold fold) {
            return tables(fold.blocks());
          }
          Block inner = block instanceof Block.Figure figure ? figure.table() : block;
          return inner instanceof Table table ? Stream.of(table) : Stream.empty();
        });
  }

  private static List<List<Object>> lines(List<Table> tables) {
    Table first = tables.get(0);
    List<Object> header = new ArrayList<>(List.of(first.sheet().subjectColumn()));
    List<Boolean> ranged = new ArrayList<>();
    for (String title : first.columns()) {
      int column = ranged.size();
      ranged.add(
          tables.stream()
              .flatMap(table -> table.rows().stream())
              .anyMatch(row -> row.get(column).interval().isPresent()));
      // Spreadsheets guess the encoding, and get a micro sign wrong.
      String name = inert(title.replace('µ', 'u'));
      header.addAll(
          ranged.get(column) ? List.of(name, name + ", low", name + ", high") : List.of(name));
    }
    List<List<Object>> lines = new ArrayList<>(List.of(header));
    for (Table table : tables) {
      for (List<Cell> row : table.rows()) {
        List<Object> line = new ArrayList<>(List.of(inert(table.subject())));
        for (int column = 0; column < row.size(); column++) {
          Cell cell = row.get(column);
          line.add(value(cell));
          if (ranged.get(column)) {
            line.addAll(
                cell.interval()
                    .<List<?>>map(each -> List.of(each.low(), each.high()))
                    .orElse(List.of("", "")));
          }
        }
        lines.add(line);
      }
    }
    return lines;
  }

  private static Object value(Cell cell) {
    if (cell.value().isPresent()) {
      return cell.value().getAsDouble();
    }
    return cell.figure() ? "" : inert(cell.text());
  }

  private static String inert(String text) {
    return FORMULA.matcher(text).replaceFirst("'");
  }
}
