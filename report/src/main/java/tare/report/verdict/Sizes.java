package tare.report.verdict;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.findings.Choice;
import tare.report.findings.Saving;
import tare.report.wire.WireCase;
import tare.report.wire.WireMeasurement;
import tare.report.wire.WireResult;

/**
 * The mean bytes of one workload's message in each stock format, under each compression.
 *
 * @param onTheWire all that a save puts on a reused HTTP/1.1 connection, rather than the body alone
 */
record Sizes(boolean onTheWire, List<Entry> entries) {
  record Entry(String format, String compression, double bytes) {}

  static Sizes ofBodies(CpuResult result, String workload) {
    List<Entry> entries = new ArrayList<>();
    for (CodecInfo codec : result.codecs()) {
      result
          .workload(workload)
          .flatMap(each -> each.sizeOf(codec.name()))
          .filter(size -> codec.stock())
          .ifPresent(size -> {
            entries.add(new Entry(codec.format(), Choice.UNCOMPRESSED, size.raw()));
            new TreeMap<>(size.compressed())
                .forEach((name, bytes) -> entries.add(new Entry(codec.format(), name, bytes)));
          });
    }
    return new Sizes(false, entries);
  }

  static Sizes ofExchanges(WireResult result, String workload) {
    List<Entry> entries = new ArrayList<>();
    for (CodecInfo codec : result.codecs()) {
      for (WireMeasurement measured : result.measurements()) {
        String compression = measured.subject().compression();
        var wanted =
            new WireCase(
                workload,
                WireCase.Operation.SAVE,
                codec.name(),
                WireCase.Protocol.HTTP1,
                compression,
                true);
        if (codec.stock() && measured.subject().equals(wanted)) {
          entries.add(new Entry(codec.format(), compression, measured.wire()));
        }
      }
    }
    return new Sizes(true, entries);
  }

  /** Uncompressed first. */
  List<Entry> of(String format) {
    return entries.stream()
        .filter(each -> each.format().equals(format))
        .sorted(
            Comparator.comparing((Entry each) -> !each.compression().equals(Choice.UNCOMPRESSED))
                .thenComparing(Entry::compression))
        .toList();
  }

  Optional<Entry> find(String format, String compression) {
    return of(format).stream().filter(each -> each.compression().equals(compression)).findFirst();
  }

  Entry smallest(String format) {
    return of(format).stream().min(Comparator.comparingDouble(Entry::bytes)).orElseThrow();
  }

  List<String> formats() {
    return entries.stream().map(Entry::format).distinct().toList();
  }

  List<String> rivalsOfJson() {
    return formats().stream().filter(format -> !format.equals(Verdict.JSON)).toList();
  }

  boolean comparesFormats() {
    return !of(Verdict.JSON).isEmpty() && !rivalsOfJson().isEmpty();
  }

  Saving saving(Entry before, Entry after) {
    return onTheWire
        ? Saving.onTheWire(before.bytes(), after.bytes())
        : Saving.inBodies(before.bytes(), after.bytes());
  }

  String scope() {
    return onTheWire
        ? "All that a save puts on a reused HTTP/1.1 connection, both ways, without TLS."
        : "Bodies alone, without headers or packets.";
  }
}
