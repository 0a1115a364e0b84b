package tare.report.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.report.cpu.Operation.DECODE;
import static tare.report.cpu.Operation.ENCODE;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tare.report.InventedRun;
import tare.report.findings.Cost;
import tare.report.findings.Job;
import tare.report.result.ResultFiles;
import tare.report.terminal.CpuSummary;

class WarmupTimeoutTest {
  private static final String WORKLOAD = "recipe-50";

  private final CpuResult result =
      new InventedRun()
          .codec("jackson", "JSON", "stock")
          .codec("jackson-direct", "JSON", "direct")
          .timedOut(new Case(WORKLOAD, "jackson", ENCODE), 27_800)
          .time(WORKLOAD, "jackson", DECODE, 3_000, 3_000, 3_000)
          .time(WORKLOAD, "jackson-direct", ENCODE, 1_000, 1_000, 1_000)
          .time(WORKLOAD, "jackson-direct", DECODE, 1_000, 1_000, 1_000)
          .complete();

  @Test
  void caseWithoutSteadyStateHasNoRatio() {
    for (Job job : new Job[] {Job.ENCODING, Job.DECODING, Job.ROUND_TRIP}) {
      Cost direct = Cost.of(result, WORKLOAD, "jackson-direct", job);
      assertThat(direct.speedAgainst(Cost.of(result, WORKLOAD, "jackson", job)).isPresent())
          .isEqualTo(job == Job.DECODING);
    }
  }

  @Test
  void summaryOfSavedResultNamesTimeoutAndOmitsTime(@TempDir Path directory) throws IOException {
    Path file = directory.resolve(CpuResult.FILE_NAME);
    ResultFiles.write(file, result);

    assertThat(CpuSummary.of(CpuResult.read(file)).replaceAll("\\s+", " "))
        .contains("jackson (encode on recipe-50) reached no steady state within 90,000 ms")
        .doesNotContain("27,800", "27.8x");
  }
}
