package tare.report.latency;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tare.report.latency.InventedLoad.measurement;
import static tare.report.latency.InventedLoad.open;
import static tare.report.latency.InventedLoad.result;
import static tare.report.latency.InventedLoad.rounds;
import static tare.report.latency.InventedLoad.turn;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tare.report.latency.LoadCase.Model;
import tare.report.latency.LoadCase.Transport;
import tare.report.result.ResultFiles;
import tare.report.terminal.LatencySummary;

class LatencyResultTest {
  private static final Path GOLDEN = Path.of("src/test/golden");

  private static LatencyResult everything(String suite) {
    return result(
        "one",
        suite,
        open("JSON", rounds(130, 150, 140)),
        open("Protocol Buffers", rounds(100, 121, 109)),
        open("FlatBuffers", rounds(135, 144, 141)),
        measurement(Model.OPEN, Transport.GRPC, "Protocol Buffers", rounds(200, 221, 212)),
        measurement(
            Model.OPEN,
            Transport.GRPC,
            "FlatBuffers",
            List.of(
                turn(second -> {
                  second.faults = List.of("3 of 1000 requests failed.");
                  second.compilingMillis = 500;
                }))),
        measurement(Model.CLOSED, Transport.HTTP, "JSON", rounds(900, 900, 900)),
        measurement(Model.CLOSED, Transport.HTTP, "FlatBuffers", List.of()));
  }

  private static LatencyResult injector(String run, List<Long> micros) {
    return result(
        run,
        "default",
        open(
            "JSON",
            micros.stream()
                .map(value ->
                    turn(second -> {
                      second.run = run;
                      second.micros = value;
                      second.sent = 1;
                    }))
                .toList()));
  }

  @Property(tries = 50, seed = "1")
  void mergingGivesTheHistogramOfAllSamples(
      @ForAll List<@LongRange(max = 60_000_000) Long> first,
      @ForAll List<@LongRange(max = 60_000_000) Long> second) {
    Histogram all = Histograms.empty();
    Stream.concat(first.stream(), second.stream()).forEach(all::recordValue);

    LatencyResult merged = injector("one", first).merge(injector("two", second));

    assertThat(new Totals(merged.measurements().get(0).turns()).fromSend()).isEqualTo(all);
  }

  @Test
  void oneInjectorsMissedRateSurvivesMerging() {
    LatencyResult slow =
        result(
            "two",
            "default",
            open(
                "JSON",
                List.of(
                    turn(second -> {
                      second.run = "two";
                      second.sent = 950;
                    }))));

    assertThat(LatencySummary.of(result(open("JSON", rounds(100))).merge(slow)))
        .contains("INVALID", "950", "Merged from 2 runs");
  }

  @Test
  void resultsOfDifferentThingsAreNotMerged() {
    LatencyResult one = result(open("JSON", rounds(100)));

    assertThatThrownBy(() -> one.merge(one)).hasMessageContaining("same run");
    assertThatThrownBy(() -> one.merge(result("two", "full", open("JSON", rounds(100)))))
        .hasMessageContaining("suite");
    assertThatThrownBy(() -> one.merge(result("two", "default", open("FlatBuffers", rounds(100)))))
        .hasMessageContaining("cases");
  }

  /** Leaves what it got in {@code target}, to be reviewed and copied when the layout changes. */
  @Test
  void aFileOfVersionOneStillGivesItsSummary() throws IOException {
    Path drafts = Files.createDirectories(Path.of("target", "golden"));
    ResultFiles.write(drafts.resolve("latency-1.json"), everything("default"));
    String summary = LatencySummary.of(LatencyResult.read(drafts.resolve("latency-1.json")));
    Files.writeString(drafts.resolve("latency.txt"), summary);

    assertThat(summary)
        .isEqualTo(Files.readString(GOLDEN.resolve("latency.txt")))
        .isEqualTo(LatencySummary.of(LatencyResult.read(GOLDEN.resolve("latency-1.json"))));
    assertThat(summary.lines()).allMatch(line -> line.matches("[ -~]{0,100}"));
  }

  @Test
  void aSmokeRunDrawsNoConclusions() {
    assertThat(LatencySummary.of(everything("default"))).contains("30 us faster");
    assertThat(LatencySummary.of(everything("smoke")))
        .doesNotContain("faster")
        .contains("no basis");
  }

  @Test
  void aDamagedHistogramIsRefused(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("latency.json");
    ResultFiles.write(file, everything("default"));
    Files.writeString(file, Files.readString(file).replaceFirst("HIST[^\"]*", "HIST"));

    assertThatThrownBy(() -> LatencyResult.read(file))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("damaged");
  }
}
