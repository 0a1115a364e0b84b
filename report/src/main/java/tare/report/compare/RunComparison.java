package tare.report.compare;

import java.util.List;
import java.util.Optional;

/**
 * Two runs side by side. The intervals are widened by Bonferroni's rule, so that with 95%
 * confidence all of them hold at once.
 *
 * @param chances the number of figures that the intervals allow for
 * @param onlyBefore with {@code onlyAfter}, the levels that the other run lacks
 */
public record RunComparison(
    List<LevelComparison> levels, long chances, List<String> onlyBefore, List<String> onlyAfter) {
  private static final double RISK = 0.05;

  public static RunComparison of(List<LevelReadings> before, List<LevelReadings> after) {
    long chances =
        before.stream()
            .flatMap(
                was -> sameLevel(was, after).map(is -> LevelComparison.chances(was, is)).stream())
            .reduce(0L, Long::sum);
    double confidence = 1 - RISK / Math.max(1, chances);
    return new RunComparison(
        before.stream()
            .flatMap(was ->
                sameLevel(was, after).map(is -> LevelComparison.of(was, is, confidence)).stream())
            .toList(),
        chances,
        missingFrom(after, before),
        missingFrom(before, after));
  }

  private static Optional<LevelReadings> sameLevel(LevelReadings wanted, List<LevelReadings> run) {
    return run.stream().filter(each -> each.level().equals(wanted.level())).findFirst();
  }

  private static List<String> missingFrom(List<LevelReadings> run, List<LevelReadings> other) {
    return other.stream()
        .filter(each -> sameLevel(each, run).isEmpty())
        .map(LevelReadings::level)
        .toList();
  }
}
