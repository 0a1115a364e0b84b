package tare.report.findings;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import tare.report.cpu.Case;
import tare.report.cpu.CpuResult;
import tare.report.cpu.Measurement;
import tare.report.stats.Estimate;
import tare.report.stats.Ratio;

/** What some cases cost together, per message. A figure is missing if it is for any of them. */
public final class Cost {
  private final int cases;
  private final List<Measurement> parts;

  private Cost(CpuResult result, List<Case> cases) {
    this.cases = cases.size();
    this.parts = cases.stream().flatMap(each -> result.find(each).stream()).toList();
  }

  static Cost of(CpuResult result, Case only) {
    return new Cost(result, List.of(only));
  }

  public static Cost of(CpuResult result, String workload, String codec, Job job) {
    return new Cost(
        result, job.operations().stream().map(each -> new Case(workload, codec, each)).toList());
  }

  /** Whether the run set out to measure this, even if it stopped first. */
  public boolean planned() {
    return parts.size() == cases;
  }

  public Optional<Estimate> nanos() {
    List<Estimate> times = parts.stream().flatMap(part -> part.time().stream()).toList();
    return times.size() == cases ? times.stream().reduce(Estimate::plus) : Optional.empty();
  }

  public OptionalDouble allocatedBytes() {
    var bytes =
        parts.stream().flatMapToDouble(part -> part.allocatedBytes().stream()).summaryStatistics();
    return bytes.getCount() == cases ? OptionalDouble.of(bytes.getSum()) : OptionalDouble.empty();
  }

  public boolean hasWarmupTimedOut() {
    return parts.stream().anyMatch(Measurement::hasWarmupTimedOut);
  }

  public boolean trending() {
    return parts.stream().anyMatch(Measurement::trending);
  }

  /** The rival's time over this one's: above 1 where this is faster. */
  public Optional<Ratio> speedAgainst(Cost rival) {
    return nanos().flatMap(own -> rival.nanos().flatMap(theirs -> Ratio.of(theirs, own)));
  }
}
