package tare.report.terminal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.cpu.WorkloadInfo;

/** Every workload's sizes. Codecs that agree on all of them share a column. */
final class SizeTable {
  private SizeTable() {}

  static List<String> of(CpuResult result) {
    if (result.rankedCodecs().isEmpty()) {
      return List.of();
    }
    Map<List<String>, String> columns = new LinkedHashMap<>();
    StringBuilder shared = new StringBuilder();
    for (CodecInfo codec : result.rankedCodecs()) {
      List<String> cells = result.workloads().stream().map(each -> cell(each, codec)).toList();
      String first = columns.putIfAbsent(cells, codec.name());
      if (first != null) {
        shared.append("; ").append(codec.name()).append(" as ").append(first);
      }
    }
    var table =
        new TextTable(1, Stream.concat(Stream.of("workload"), columns.values().stream()).toList());
    for (int row = 0; row < result.workloads().size(); row++) {
      List<String> cells = new ArrayList<>(List.of(result.workloads().get(row).name()));
      for (List<String> column : columns.keySet()) {
        cells.add(column.get(row));
      }
      table.add(cells);
    }
    String levels =
        new TreeMap<>(result.settings().compressionLevels())
            .entrySet().stream()
                .map(level -> "/" + level.getKey() + "-" + level.getValue())
                .collect(joining());
    return table.titled("Mean bytes a message, raw" + levels + shared);
  }

  private static String cell(WorkloadInfo workload, CodecInfo codec) {
    return workload
        .sizeOf(codec.name())
        .map(size ->
            Stream.concat(Stream.of(size.raw()), new TreeMap<>(size.compressed()).values().stream())
                .map(bytes -> Long.toString(Math.round(bytes)))
                .collect(joining("/")))
        .orElse(Text.MISSING);
  }
}
