package tare.report.latency;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import tare.report.latency.LoadCase.Model;
import tare.report.latency.LoadCase.Operation;
import tare.report.latency.LoadCase.Transport;
import tare.report.result.Provenance;
import tare.report.result.Status;

/** Builds results from figures that are made up, and round so that they can be checked by eye. */
public final class InventedLoad {
  static final long SECOND = 1_000_000_000;
  static final int RATE = 1_000;

  private InventedLoad() {}

  /** A second in which all goes well, unless a field is changed. */
  static final class Second {
    String run = "one";
    int round = 1;
    long elapsed = SECOND;
    long sent = RATE;
    long unsent;
    long overdue;
    long micros = 100;
    long lag = 10;
    double injectorCores = 0.1;
    double busiestThread = 0.05;
    double serverCores = 0.2;
    long compilingMillis;
    List<String> faults = List.of();

    Turn turn() {
      return new Turn(
          run,
          round,
          elapsed,
          new Turn.Counts(sent, 0, unsent, overdue),
          new Turn.Times(all(micros), all(micros + lag), all(lag)),
          new Turn.InjectorUsage(
              2, (long) (injectorCores * elapsed), (long) (busiestThread * elapsed)),
          new Turn.ServerUsage(
              sent,
              (long) (serverCores * elapsed),
              30_000 * sent,
              compilingMillis,
              300 << 20,
              List.of(4L)),
          faults);
    }

    private String all(long value) {
      Histogram histogram = Histograms.empty();
      histogram.recordValueWithCount(value, sent);
      return Histograms.encode(histogram);
    }
  }

  static Turn turn(Consumer<Second> change) {
    var second = new Second();
    change.accept(second);
    return second.turn();
  }

  /** One round for each median. */
  static List<Turn> rounds(long... medians) {
    return rounds(second -> {}, medians);
  }

  private static List<Turn> rounds(Consumer<Second> change, long... medians) {
    return IntStream.range(0, medians.length)
        .mapToObj(i ->
            turn(second -> {
              second.round = i + 1;
              second.micros = medians[i];
              change.accept(second);
            }))
        .toList();
  }

  /** One round for each median, in which the server's CPU for a request equals it. */
  public static Measurement served(LoadCase subject, List<String> faults, long... medians) {
    List<Turn> turns =
        rounds(
            second -> {
              second.serverCores = second.micros / 1e3;
              second.faults = faults;
            },
            medians);
    return new Measurement(subject, subject.model() == Model.OPEN ? RATE : 500, 1, 5_000, turns);
  }

  static Measurement open(String format, List<Turn> turns) {
    return measurement(Model.OPEN, Transport.HTTP, format, turns);
  }

  static Measurement measurement(
      Model model, Transport transport, String format, List<Turn> turns) {
    return new Measurement(
        new LoadCase(model, "recipe-50", Operation.VALIDATE, "stock", "none", transport, format),
        model == Model.OPEN ? RATE : 500,
        1,
        5_000,
        turns);
  }

  public static LatencyResult result(Measurement... measurements) {
    return result("one", "default", measurements);
  }

  public static LatencyResult result(String run, String suite, Measurement... measurements) {
    var provenance =
        new Provenance(
            "mvn verify -Pgatling",
            Instant.parse("2020-02-03T04:05:06Z"),
            new Provenance.Machine("Some CPU", 2, 8L << 30, "Some OS"),
            new Provenance.Jvm("Some VM", "Some vendor", "17", List.of()),
            Map.of());
    return new LatencyResult(
        LatencyResult.FORMAT_VERSION,
        Status.COMPLETE,
        null,
        List.of(new LatencyResult.Run(run, provenance)),
        new LoadSettings(
            suite, !suite.equals("smoke"), 3, 3, null, true, false, "embedded", Map.of()),
        List.of(measurements),
        List.of());
  }
}
