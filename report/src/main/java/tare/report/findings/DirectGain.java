package tare.report.findings;

import java.util.List;
import java.util.Optional;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.cpu.WorkloadInfo;
import tare.report.stats.Estimate;
import tare.report.stats.GeometricMean;
import tare.report.stats.Ratio;

/**
 * How much faster one format's direct codec is than its stock one, workload by workload.
 *
 * @param workloads those on which both have a time for encode or for decode
 */
public record DirectGain(
    CpuResult result, CodecInfo direct, CodecInfo stock, List<String> workloads) {
  public static final List<Job> JOBS = List.of(Job.ENCODING, Job.DECODING, Job.ROUND_TRIP);

  /** One for each format that was timed both ways on two workloads or more. */
  public static List<DirectGain> of(CpuResult result) {
    List<String> all = result.workloads().stream().map(WorkloadInfo::name).toList();
    return result.codecs().stream()
        .flatMap(direct ->
            result
                .stockRivalOf(direct)
                .map(stock -> new DirectGain(result, direct, stock, all))
                .stream())
        .map(DirectGain::whereTimed)
        .filter(gain -> gain.workloads().size() > 1)
        .toList();
  }

  /** The stock codec's time over the direct one's. */
  public Optional<Ratio> speed(String workload, Job job) {
    return cost(workload, direct, job).speedAgainst(cost(workload, stock, job));
  }

  public boolean trending(String workload, Job job) {
    return speed(workload, job).isPresent()
        && (cost(workload, direct, job).trending() || cost(workload, stock, job).trending());
  }

  /** Whether the geometric mean rests on a time that had not settled. */
  public boolean trending(Job job) {
    return geometricMean(job).isPresent()
        && workloads.stream().anyMatch(workload -> trending(workload, job));
  }

  /** Over all of the workloads, each counting alike. Empty if one of them lacks the job. */
  public Optional<Ratio> geometricMean(Job job) {
    return workloads.stream().allMatch(workload -> speed(workload, job).isPresent())
        ? Optional.of(GeometricMean.of(times(stock, job), times(direct, job)))
        : Optional.empty();
  }

  private DirectGain whereTimed() {
    List<String> timed =
        workloads.stream()
            .filter(workload -> JOBS.stream().anyMatch(job -> speed(workload, job).isPresent()))
            .toList();
    return new DirectGain(result, direct, stock, timed);
  }

  private List<Estimate> times(CodecInfo codec, Job job) {
    return workloads.stream()
        .map(workload -> cost(workload, codec, job).nanos().orElseThrow())
        .toList();
  }

  private Cost cost(String workload, CodecInfo codec, Job job) {
    return Cost.of(result, workload, codec.name(), job);
  }
}
