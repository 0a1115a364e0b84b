package tare.report.verdict;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tare.report.findings.Saving;
import tare.report.latency.Comparison;
import tare.report.latency.Figure;
import tare.report.latency.LoadCase;
import tare.report.latency.Outcome;

/** What each generated codec does to the median, on the first request that was run both ways. */
record GeneratedUnderLoad(List<Comparison> comparisons, String workload) {
  List<String> sentences(Predicate<String> formats) {
    Map<String, Map<String, String>> effectsByRequest = new LinkedHashMap<>();
    for (Outcome direct : cases("direct")) {
      LoadCase subject = direct.subject();
      cases("stock").stream()
          .filter(stock -> formats.test(subject.format()))
          .filter(stock -> stock.subject().format().equals(subject.format()))
          .filter(stock -> stock.subject().task().equals(subject.task()))
          .flatMap(stock -> direct.minus(stock, Figure.MEDIAN).stream())
          .forEach(change ->
              effectsByRequest
                  .computeIfAbsent(
                      LatencyFinding.condition(subject), request -> new LinkedHashMap<>())
                  .put("generated " + subject.format(), Units.inTime(Saving.of(change))));
    }
    return effectsByRequest.entrySet().stream()
        .limit(1)
        .map(each ->
            "In median latency %s, against the same format's stock library, %s."
                .formatted(each.getKey(), Units.effects(each.getValue())))
        .toList();
  }

  private List<Outcome> cases(String codecs) {
    return comparisons.stream()
        .flatMap(comparison -> comparison.rivals().stream())
        .filter(each -> each.subject().workload().equals(workload))
        .filter(each -> each.subject().codecs().equals(codecs))
        .filter(each -> each.subject().model() == LoadCase.Model.OPEN)
        .filter(each -> each.subject().transport() == LoadCase.Transport.HTTP)
        .filter(each -> each.subject().operation() != LoadCase.Operation.FLOOR)
        .toList();
  }
}
