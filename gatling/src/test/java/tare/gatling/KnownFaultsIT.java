package tare.gatling;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tare.codecs.catalog.Format;
import tare.report.latency.Comparison;
import tare.report.latency.Figure;
import tare.report.latency.LatencyResult;
import tare.report.latency.LoadCase.Operation;
import tare.report.latency.Measurement;
import tare.report.latency.Outcome;
import tare.report.latency.Totals;
import tare.report.latency.Turn;

/** One run against a service whose faults are known. A busy machine only adds to its times. */
@Timeout(300)
class KnownFaultsIT {
  private static final int REQUESTS = 180;

  @TempDir static Path folder;
  private static Launch launch;
  private static int bodiesSeen;

  @BeforeAll
  static void measure() throws Exception {
    // Or the JDK's server would add the 40 ms of a delayed ACK to each reply with a body.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try (var service = new StandIn()) {
      launch =
          Launch.finished(
              folder,
              "-Dworkloads=event -Drate=200 -Dduration=0.9 -Drounds=1 -Dwarmup=0 -DbaseUrl="
                  + service.url());
      bodiesSeen = service.bodiesSeen.size();
    }
  }

  private static Outcome outcome(Operation operation, Format format) throws IOException {
    return Comparison.allOf(launch.result()).stream()
        .flatMap(each -> each.rivals().stream())
        .filter(each ->
            each.subject().operation() == operation
                && each.subject().format().equals(format.title()))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aKnownDelayIsInTheMedianAndDoesNotSlowTheArrivals() throws IOException {
    Totals slow = outcome(Operation.VALIDATE, Format.JSON).totals();

    assertThat(Figure.MEDIAN.of(slow).orElseThrow() / 1e3)
        .isBetween(1.0 * StandIn.DELAY_MILLIS, 10.0 * StandIn.DELAY_MILLIS);
    assertThat(slow.fromSend().getTotalCount()).isEqualTo(REQUESTS);
  }

  @Test
  void aKnownStallIsInTheTailOfEveryRequestThatWasDueDuringIt() throws IOException {
    Histogram stalled = outcome(Operation.VALIDATE, Format.PROTOBUF).totals().fromDue();

    assertThat(stalled.getMaxValue() / 1e3).isGreaterThanOrEqualTo(StandIn.STALL_MILLIS);
    // A client that waited out the stall would have one slow request, and not a fifth of them.
    assertThat(stalled.getValueAtPercentile(80) / 1e3).isGreaterThan(StandIn.STALL_MILLIS / 2.0);
  }

  @Test
  void errorsWrongRepliesAndLostSavesInvalidateTheirCasesAndFailTheRun() throws IOException {
    assertThat(outcome(Operation.VALIDATE, Format.FLATBUFFERS).problems().get(0))
        .contains("of 180 requests failed", "status 500");
    assertThat(outcome(Operation.GET, Format.FLATBUFFERS).problems().get(0))
        .contains("the wrong content");
    assertThat(outcome(Operation.SAVE, Format.FLATBUFFERS).problems().get(0))
        .isEqualTo("The store grew by 0 messages, and 190 saves were acknowledged.");
    for (Operation operation : List.of(Operation.VALIDATE, Operation.GET, Operation.SAVE)) {
      assertThat(outcome(operation, Format.JSON).totals().turns()).flatMap(Turn::faults).isEmpty();
    }
    assertThat(launch.output()).contains("x INVALID");
    assertThat(launch.process.exitValue()).isNotZero();
  }

  @Test
  void bodiesRotateAndTheRunSaysWhatItWrites() throws IOException {
    assertThat(bodiesSeen).isGreaterThanOrEqualTo(3 * REQUESTS);
    assertThat(launch.output()).contains("257 messages in /api/events", "It deletes nothing.");
  }

  @Test
  void gatlingsOwnReportIsWrittenToo() throws IOException {
    assertThat(launch.results.resolve("gatling"))
        .isDirectoryRecursivelyContaining("glob:**index.html");
    assertThat(launch.output()).contains("Reports generated").doesNotContain("percentile (ms)");
  }

  @Test
  void twoInjectorsFilesMerge(@TempDir Path other) throws Exception {
    Path first = launch.results.resolve(LatencyResult.FILE_NAME);
    Path second =
        Files.writeString(
            other.resolve("second.json"),
            Files.readString(first).replace(launch.result().runs().get(0).id(), "another"));

    try (var merging =
        new Launch(other, Map.of(), "--merge", first.toString(), second.toString())) {
      assertThat(merging.process.waitFor()).as(merging.output()).isZero();
      Measurement merged =
          LatencyResult.read(merging.results.resolve("latency-merged.json")).measurements().get(0);
      assertThat(new Totals(merged.turns()).fromSend().getTotalCount()).isEqualTo(2 * REQUESTS);
    }
  }
}
