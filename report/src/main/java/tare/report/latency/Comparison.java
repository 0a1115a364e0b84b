package tare.report.latency;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Cases that do the same job under the same load, in different formats or transports. */
public record Comparison(List<Outcome> rivals, boolean ranksFormats) {
  static final String JSON = "JSON";

  /**
   * A place among the formats of one transport.
   *
   * @param place one more than the number of rivals that are clearly better
   * @param tied whether some rival is neither clearly better nor clearly worse
   */
  public record Rank(int place, boolean tied) {}

  /** Every comparison in the result, in the order of the plan. */
  public static List<Comparison> allOf(LatencyResult result) {
    return result.measurements().stream()
        .map(measurement -> new Outcome(measurement, result.settings().sharedCores()))
        .collect(
            groupingBy(
                each -> each.subject().model() + each.subject().job(),
                LinkedHashMap::new,
                toList()))
        .values()
        .stream()
        .map(rivals ->
            new Comparison(
                rivals, result.runs().stream().allMatch(run -> run.provenance().ranksFormats())))
        .toList();
  }

  /** The first rival, for all that they have in common. */
  public Measurement sample() {
    return rivals.get(0).measurement();
  }

  /**
   * The rival that differs in one thing: over HTTP that is JSON, and for gRPC the same format over
   * HTTP.
   */
  public Optional<Outcome> baselineOf(Outcome outcome) {
    LoadCase subject = outcome.subject();
    String format = subject.transport() == LoadCase.Transport.HTTP ? JSON : subject.format();
    return others(outcome, LoadCase.Transport.HTTP)
        .filter(rival -> rival.subject().format().equals(format))
        .findFirst();
  }

  /** Empty if the case is invalid, or no valid rival can be set against it. */
  public Optional<Rank> rank(Outcome outcome, Figure figure) {
    List<Difference> differences =
        others(outcome, outcome.subject().transport())
            .flatMap(rival -> outcome.minus(rival, figure).stream())
            .toList();
    if (differences.isEmpty()) {
      return Optional.empty();
    }
    long better =
        differences.stream()
            .filter(each -> !each.tie() && (each.mean() < 0) == figure.moreIsBetter())
            .count();
    return Optional.of(new Rank(1 + (int) better, differences.stream().anyMatch(Difference::tie)));
  }

  private Stream<Outcome> others(Outcome outcome, LoadCase.Transport transport) {
    return rivals.stream()
        .filter(rival -> !rival.equals(outcome) && rival.subject().transport() == transport)
        .filter(
            rival -> ranksFormats || rival.subject().format().equals(outcome.subject().format()));
  }
}
