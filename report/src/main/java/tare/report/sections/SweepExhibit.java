package tare.report.sections;

import java.util.ArrayList;
import java.util.List;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.document.Block;
import tare.report.document.Cell;
import tare.report.document.Chart;
import tare.report.document.Table.Sheet;
import tare.report.findings.Cost;
import tare.report.findings.Job;
import tare.report.findings.PerByte;
import tare.report.findings.Sweep;
import tare.report.terminal.Conclusions;
import tare.report.verdict.Units;
import tare.report.verdict.Verdict;

/** How the times grow with the message. */
final class SweepExhibit {
  private static final List<Job> JOBS = List.of(Job.ENCODING, Job.DECODING, Job.PEEKING);

  private SweepExhibit() {}

  static List<Block> of(CpuResult result, Sweep sweep, boolean conclude) {
    List<String> workloads = sweep.workloads();
    var exhibit =
        new Exhibit(
            Sheet.SWEEPS,
            span(workloads),
            "Codec",
            "Workload",
            "Encode, µs",
            "Decode, µs",
            "Peek, µs");
    for (CodecInfo codec : result.rankedCodecs()) {
      for (String workload : workloads) {
        exhibit.row(
            List.of(codec.name(), workload),
            JOBS.stream().map(job -> time(result, workload, codec, job)).toList());
      }
      for (Job job : JOBS) {
        List<Chart.Point> points =
            workloads.stream()
                .flatMap(each -> Cells.point(size(each), time(result, each, codec, job)).stream())
                .toList();
        draw(exhibit, codec, job, points);
      }
    }
    List<Block> blocks =
        new ArrayList<>(
            exhibit.figure(
                Chart.Kind.LINES,
                "time as the message grows",
                CpuExhibits.TIME_AXIS,
                axis(workloads.get(0)),
                "Ranges are 95% intervals over forks." + Verdict.unchecked(result)));
    if (conclude) {
      for (String sentence : Conclusions.overtakings(result, sweep)) {
        // The terminal's star has no legend here.
        blocks.add(new Block.Paragraph(sentence.replace("*", " (unchecked)")));
      }
    }
    return blocks;
  }

  /** Whether the cost stays flat as recipes grow. Nothing unless three sizes were timed. */
  static List<Block> perByte(CpuResult result) {
    List<List<PerByte>> lines =
        result.rankedCodecs().stream()
            .map(codec -> PerByte.ofRecipes(result, codec))
            .filter(line -> !line.isEmpty())
            .toList();
    if (lines.isEmpty()) {
      return List.of();
    }
    List<String> workloads = lines.get(0).stream().map(PerByte::workload).toList();
    var exhibit =
        new Exhibit(
            Sheet.PER_BYTE,
            span(workloads),
            "Codec",
            "Workload",
            "Bytes",
            "Encode, ns",
            "Decode, ns");
    for (List<PerByte> line : lines) {
      CodecInfo codec = line.get(0).codec();
      for (PerByte each : line) {
        exhibit.row(
            List.of(codec.name(), each.workload()),
            Cells.whole(each.bytes()),
            Cells.estimate(each.nanos(Job.ENCODING)),
            Cells.estimate(each.nanos(Job.DECODING)));
      }
      for (Job job : List.of(Job.ENCODING, Job.DECODING)) {
        draw(
            exhibit,
            codec,
            job,
            line.stream()
                .flatMap(each ->
                    Cells.point(size(each.workload()), Cells.estimate(each.nanos(job))).stream())
                .toList());
      }
    }
    return List.of(
        new Block.Fold(
            "The cost of a byte",
            exhibit.figure(
                Chart.Kind.LINES,
                "time for each byte",
                "ns a byte",
                axis(workloads.get(0)),
                "A level line is a cost that grows in step with the message. The bytes are each codec's own output, so this does not compare formats.")));
  }

  private static void draw(Exhibit exhibit, CodecInfo codec, Job job, List<Chart.Point> points) {
    if (points.size() > 1) {
      exhibit.draw(
          Units.capitalized(job.label()),
          new Chart.Series(codec.name(), codec.format(), codec.kind(), "", points));
    }
  }

  private static String span(List<String> workloads) {
    return workloads.get(0) + " to " + workloads.get(workloads.size() - 1);
  }

  /** The N of FAMILY-N. Whole names would run into each other along an axis. */
  private static String size(String workload) {
    return workload.substring(workload.lastIndexOf('-') + 1);
  }

  private static String axis(String workload) {
    return "N in %sN, not to scale".formatted(workload.substring(0, workload.lastIndexOf('-') + 1));
  }

  private static Cell time(CpuResult result, String workload, CodecInfo codec, Job job) {
    Cost cost = Cost.of(result, workload, codec.name(), job);
    return cost.planned() ? Cells.micros(cost) : Cells.BLANK;
  }
}
