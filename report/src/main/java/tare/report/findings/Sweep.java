package tare.report.findings;

import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.cpu.WorkloadInfo;
import tare.report.stats.Ratio;
import tare.report.stats.Ratio.Verdict;

/** The timed workloads named FAMILY-N of one family, by rising N. */
public record Sweep(List<String> workloads) {
  private static final Pattern NAME = Pattern.compile("(.+)-(\\d{1,18})");

  /**
   * {@code winner} is clearly slower than {@code loser} at {@code from}, and faster at {@code to}.
   */
  public record Overtaking(Job job, String winner, String loser, String from, String to) {}

  public static List<Sweep> of(CpuResult result) {
    Map<String, List<Matcher>> families = new LinkedHashMap<>();
    for (WorkloadInfo workload : result.workloads()) {
      Matcher name = NAME.matcher(workload.name());
      if (name.matches() && result.timed(workload)) {
        families.computeIfAbsent(name.group(1), family -> new ArrayList<>()).add(name);
      }
    }
    return families.values().stream()
        .filter(names -> names.size() > 1)
        .map(names ->
            names.stream()
                .sorted(comparingLong(name -> Long.parseLong(name.group(2))))
                .map(Matcher::group)
                .toList())
        .map(Sweep::new)
        .toList();
  }

  /** Compares formats like for like: stock with stock, and direct with direct. */
  public List<Overtaking> overtakings(CpuResult result) {
    List<Overtaking> found = new ArrayList<>();
    for (Job job : Job.COMMON) {
      for (CodecInfo winner : result.rankedCodecs()) {
        for (CodecInfo loser : result.rankedCodecs()) {
          if (winner.kind().equals(loser.kind()) && !winner.format().equals(loser.format())) {
            found.addAll(overtakings(result, job, winner.name(), loser.name()));
          }
        }
      }
    }
    return found;
  }

  private List<Overtaking> overtakings(CpuResult result, Job job, String winner, String loser) {
    List<Overtaking> found = new ArrayList<>();
    @Nullable String lastBehind = null;
    for (String workload : workloads) {
      Verdict speed =
          Cost.of(result, workload, winner, job)
              .speedAgainst(Cost.of(result, workload, loser, job))
              .map(Ratio::verdict)
              .orElse(Verdict.UNKNOWN);
      if (speed == Verdict.BELOW_ONE) {
        lastBehind = workload;
      } else if (speed == Verdict.ABOVE_ONE && lastBehind != null) {
        found.add(new Overtaking(job, winner, loser, lastBehind, workload));
        lastBehind = null;
      }
    }
    return found;
  }
}
