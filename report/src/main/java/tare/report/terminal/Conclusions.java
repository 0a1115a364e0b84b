package tare.report.terminal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.findings.Cost;
import tare.report.findings.Job;
import tare.report.findings.Sweep;
import tare.report.result.Status;
import tare.report.stats.Ratio;

/** The closing sentences. Each rests on an interval. */
public final class Conclusions {
  private Conclusions() {}

  static List<String> of(CpuResult result) {
    if (!result.settings().conclusive() || result.status() == Status.FAILED) {
      return List.of();
    }
    List<String> sentences = new ArrayList<>();
    for (Sweep sweep : Sweep.of(result)) {
      sentences.addAll(overtakings(result, sweep));
    }
    String baseline = result.settings().baseline();
    for (CodecInfo codec : result.rankedCodecs()) {
      if (codec.stock() && !codec.name().equals(baseline) && result.provenance().ranksFormats()) {
        roundTrip(result, codec.name(), baseline).ifPresent(sentences::add);
      }
    }
    for (CodecInfo codec : result.rankedCodecs()) {
      result
          .stockRivalOf(codec)
          .flatMap(stock -> roundTrip(result, codec.name(), stock.name()))
          .ifPresent(sentences::add);
    }
    return List.copyOf(sentences);
  }

  private static Optional<String> roundTrip(CpuResult result, String codec, String rival) {
    String workload = result.settings().headline();
    Cost own = Cost.of(result, workload, codec, Job.ROUND_TRIP);
    Cost theirs = Cost.of(result, workload, rival, Job.ROUND_TRIP);
    String caveat = own.trending() || theirs.trending() ? ", but the times had not settled" : "";
    return own.speedAgainst(theirs)
        .filter(speed -> speed.verdict() != Ratio.Verdict.UNKNOWN)
        .map(speed ->
            "On a round trip of %s, %s %s %s%s%s."
                .formatted(
                    workload,
                    name(result, codec),
                    comparison(speed),
                    name(result, rival),
                    Text.range(speed),
                    caveat));
  }

  private static String name(CpuResult result, String codec) {
    return result.rankedCodecs().stream()
        .filter(each -> each.name().equals(codec))
        .map(Text::name)
        .findFirst()
        .orElse(codec);
  }

  private static String comparison(Ratio speed) {
    if (speed.verdict() == Ratio.Verdict.TIE) {
      return "ties with";
    }
    return (speed.value() < 1 ? "is only " : "is ") + Text.rounded(speed.value()) + "x as fast as";
  }

  public static List<String> overtakings(CpuResult result, Sweep sweep) {
    List<Sweep.Overtaking> found = sweep.overtakings(result);
    boolean severalFormats =
        result.rankedCodecs().stream().map(CodecInfo::format).distinct().count() > 1;
    if (found.isEmpty() && severalFormats && result.status() == Status.COMPLETE) {
      List<String> workloads = sweep.workloads();
      return List.of(
          "From %s to %s, the intervals show no format overtaking another."
              .formatted(workloads.get(0), workloads.get(workloads.size() - 1)));
    }
    return found.stream()
        .collect(
            groupingBy(
                each ->
                    "Between %s and %s, %s overtakes %s"
                        .formatted(
                            each.from(),
                            each.to(),
                            name(result, each.winner()),
                            name(result, each.loser())),
                LinkedHashMap::new,
                mapping(each -> each.job().label(), joining(", "))))
        .entrySet()
        .stream()
        .map(jobs -> jobs.getKey() + " in: " + jobs.getValue() + ".")
        .toList();
  }
}
