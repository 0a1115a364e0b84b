package tare.report.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.cpu.Measurement;
import tare.report.cpu.Settings;
import tare.report.cpu.WorkloadInfo;
import tare.report.result.Status;

/** The text that a run ends with. Conclusions come last, where a terminal leaves them in view. */
public final class CpuSummary {
  private CpuSummary() {}

  public static String of(CpuResult result) {
    List<String> blocks = new ArrayList<>();
    blocks.add(Text.paragraphs(heading(result)));
    blocks.add(Text.paragraphs(PayloadSummary.paragraphs(result.provenance().payload())));
    blocks.addAll(SizeTable.of(result));
    for (WorkloadInfo workload : result.workloads()) {
      if (result.timed(workload)) {
        var tables = new TimeTables(result, workload);
        blocks.addAll(tables.codecs());
        blocks.addAll(tables.phases());
        blocks.addAll(tables.compression());
        blocks.addAll(PeerTables.times(result, workload));
      }
    }
    blocks.add(Text.paragraphs(PeerTables.notes(result)));
    blocks.addAll(AcrossWorkloads.perByte(result));
    blocks.addAll(AcrossWorkloads.gains(result));
    blocks.add(Text.paragraphs(legend(result)));
    blocks.add(Text.paragraphs(Conclusions.of(result)));
    blocks.add(Text.paragraphs(warnings(result)));
    return Text.blocks(blocks);
  }

  private static List<String> heading(CpuResult result) {
    Settings settings = result.settings();
    List<String> lines = new ArrayList<>(Text.heading(settings.suite(), result.provenance()));
    lines.add(
        "JMH's blackhole mode: %s. Jackson's buffer pool: %s."
            .formatted(settings.blackholeMode(), settings.jacksonBufferPool()));
    if (settings.threads() > 1) {
      lines.add(
          settings.threads()
              + " threads shared each codec. A time is what one of them took for a message.");
    }
    if (settings.mixedTypes()) {
      lines.add("Each fork also served every other built-in message type, outside the timer.");
    }
    result
        .reference()
        .ifPresent(job ->
            lines.add(
                "The reference job took "
                    + Text.rounded(job.mean())
                    + " ns"
                    + Text.margin(job).replaceAll(" +", " ")
                    + "."));
    return lines;
  }

  private static List<String> legend(CpuResult result) {
    if (result.finishedForks() == 0) {
      return List.of();
    }
    List<String> notes = new ArrayList<>();
    notes.add(
        "Figures are per message; a round trip is encode + decode. \"vs\" is speed: 2x takes half"
            + " the time. Margins and ranges are 95% intervals over forks, and a range that includes 1 is a tie.");
    if (result.measurements().stream().anyMatch(each -> each.forks().size() == 1)) {
      notes.add("? From one fork: no interval, so no claim.");
    }
    for (CodecInfo codec : result.rankedCodecs()) {
      if (!codec.checksInput()) {
        notes.add("* Reads by " + codec.name() + " are unchecked, which is part of their speed.");
      }
    }
    if (result.measurements().stream().anyMatch(Measurement::trending)) {
      notes.add(
          "! Still speeding up or slowing down while measured: run again on an idle machine.");
    }
    return List.copyOf(notes);
  }

  private static List<String> warnings(CpuResult result) {
    List<String> warnings = new ArrayList<>();
    String progress =
        Text.whole(result.finishedForks()) + " of " + Text.count(result.plannedForks(), "fork");
    if (result.status() == Status.PARTIAL) {
      warnings.add("PARTIAL RESULT: the run stopped after " + progress + ".");
    } else if (result.status() == Status.FAILED) {
      warnings.add("FAILED after " + progress + ". " + result.failure());
    }
    for (Measurement each : result.measurements()) {
      if (each.hasWarmupTimedOut()) {
        warnings.add(
            "%s (%s on %s) reached no steady state within %s ms of warm-up, so it has no time and no ratio."
                .formatted(
                    each.subject().codec(),
                    each.subject().operation().name().toLowerCase(Locale.ROOT),
                    each.subject().workload(),
                    Text.whole(each.timing().warmupTimeoutMillis())));
      }
    }
    if (!result.settings().conclusive()) {
      warnings.add(Text.inconclusive(result.settings().suite()));
    }
    return warnings;
  }
}
