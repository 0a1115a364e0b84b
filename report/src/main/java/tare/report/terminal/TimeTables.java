package tare.report.terminal;

import java.util.List;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.cpu.WorkloadInfo;
import tare.report.findings.CompressionTrade;
import tare.report.findings.Cost;
import tare.report.findings.Job;

/** One workload's timings. A table is left out if the run planned none of its rows. */
record TimeTables(CpuResult result, WorkloadInfo workload) {
  List<String> codecs() {
    var table = new TextTable(1, "", "ns", "forks", "vs " + baseline(), "vs stock", "heap bytes");
    for (Job job : Job.COMMON) {
      table.startSection(job.label());
      for (CodecInfo codec : result.rankedCodecs()) {
        Cost cost = cost(codec.name(), job);
        if (cost.planned()) {
          String againstStock =
              result
                  .stockRivalOf(codec)
                  .map(stock -> Text.speed(cost.speedAgainst(cost(stock.name(), job))))
                  .orElse(codec.stock() ? "" : "-");
          table.add(
              List.of(
                  Text.name(codec),
                  Text.time(cost),
                  Text.forks(cost),
                  againstBaseline(codec, job),
                  againstStock,
                  Text.bytes(cost.allocatedBytes())));
        }
      }
    }
    boolean peeked =
        result.rankedCodecs().stream().anyMatch(codec -> cost(codec.name(), Job.PEEKING).planned());
    return table.titled(
        workload.name()
            + ": "
            + (workload.sampleCount() == 1
                ? "one message, repeated, which flatters every codec"
                : Text.count(workload.sampleCount(), "message") + " in turn")
            + (peeked ? "; peek reads " + workload.projection() : ""));
  }

  List<String> phases() {
    var table = new TextTable(1, "", "ns", "forks", "vs " + baseline(), "heap bytes");
    for (CodecInfo codec : result.rankedCodecs()) {
      if (!cost(codec.name(), Job.BUILD).planned()) {
        continue;
      }
      table.startSection(Text.name(codec));
      for (Job job : Job.PHASES_BESIDE_THEIR_WHOLE) {
        Cost cost = cost(codec.name(), job);
        if (cost.planned()) {
          table.add(
              List.of(
                  job.labelAmongPhases(),
                  Text.time(cost),
                  Text.forks(cost),
                  againstBaseline(codec, job),
                  Text.bytes(cost.allocatedBytes())));
        }
      }
    }
    return table.titled(
        "%s: each phase alone, against %s's whole encode or decode"
            .formatted(workload.name(), baseline()));
  }

  List<String> compression() {
    var table =
        new TextTable(
            2, "codec", "with", "bytes saved", "compress ns", "decompress ns", "pays below Mbit/s");
    for (CompressionTrade trade : CompressionTrade.of(result, workload)) {
      String breakEven =
          trade
              .breakEven()
              .map(speed ->
                  Text.rounded(speed.value())
                      + (speed.interval().isPresent() ? Text.range(speed) : "?"))
              .orElse(trade.neverPays() ? "never" : "-");
      table.add(
          List.of(
              trade.codec(),
              trade.compression(),
              Text.whole(trade.savedBytes()),
              Text.time(trade.compress()),
              Text.time(trade.decompress()),
              breakEven));
    }
    return table.titled(workload.name() + ": compressing each message alone");
  }

  private String againstBaseline(CodecInfo codec, Job job) {
    if (!result.provenance().ranksFormats()) {
      return "unranked";
    }
    return codec.name().equals(baseline())
        ? "baseline"
        : Text.speed(cost(codec.name(), job).speedAgainst(cost(baseline(), job.whole())));
  }

  private String baseline() {
    return result.settings().baseline();
  }

  private Cost cost(String codec, Job job) {
    return Cost.of(result, workload.name(), codec, job);
  }
}
