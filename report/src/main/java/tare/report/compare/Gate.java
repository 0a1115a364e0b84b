package tare.report.compare;

import java.util.ArrayList;
import java.util.List;
import tare.report.stats.Ratio;

/**
 * Whether the later run is worse by more than a threshold.
 *
 * @param percent the threshold
 * @param judged the changes that hold from one run to another
 * @param undecided those of them whose interval reaches across the threshold
 * @param suspects those of the undecided that would be regressions as the only figure
 * @param obstacles why a part of the earlier run could not be judged, as sentences
 * @param caveats what the gate cannot see or has passed over, as sentences
 */
public record Gate(
    double percent,
    List<Change> judged,
    List<Change> regressions,
    List<Change> undecided,
    List<Change> suspects,
    List<String> obstacles,
    List<String> caveats) {

  /** A regression counts before all else. */
  public enum Verdict {
    PASSED,
    REGRESSED,
    CANNOT_JUDGE
  }

  /** Demands that the later run has all that the earlier one has. */
  public static Gate of(RunComparison comparison, double percent) {
    return of(comparison, percent, false);
  }

  /** With {@code allowMissing}, levels and cases that the later run lacks are no obstacle. */
  public static Gate of(RunComparison comparison, double percent, boolean allowMissing) {
    var gate =
        new Gate(
            percent,
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    List<String> missing = new ArrayList<>();
    for (String level : comparison.onlyBefore()) {
      missing.add(level + " is not judged: B lacks it.");
    }
    for (LevelComparison level : comparison.levels()) {
      String obstacle = level.whyNotJudged().orElse(null);
      if (obstacle != null) {
        gate.obstacles.add(level.level() + " is not judged: " + obstacle + ".");
        continue;
      }
      if (level.lostCases() > 0) {
        missing.add(
            "%s: B has no valid result for %s of A's cases."
                .formatted(level.level(), level.lostCases()));
      }
      gate.noteLimitsOf(level);
      level.changes().stream()
          .filter(level::holdsAcrossRuns)
          .forEach(change -> gate.judge(level, change));
    }
    if (allowMissing) {
      gate.caveats.addAll(missing);
    } else if (!missing.isEmpty()) {
      gate.obstacles.addAll(missing);
      gate.obstacles.add("To judge only what both runs have, add --allow-missing.");
    }
    return gate;
  }

  private void noteLimitsOf(LevelComparison level) {
    if (level.withoutInterval() > 0) {
      obstacles.add(
          "%s: one fork or round gives no interval, so %s of the figures cannot be judged."
              .formatted(level.level(), level.withoutInterval()));
    }
    if (level.sameRun()) {
      caveats.add(level.level() + ": A and B are one measurement, so nothing new was judged.");
    } else if (level.doubtsTimes()) {
      caveats.add(
          ("%s: times are judged only as ratios, since %s. Ratios miss a slowdown of the baseline"
                  + " or of all codecs alike, and rise when a rival gets faster.")
              .formatted(level.level(), level.drift().doubt()));
    }
  }

  private void judge(LevelComparison level, Change change) {
    judged.add(change);
    double limit =
        (1 + percent / 100)
            * (change.quantity() == Quantity.TIME ? level.drift().mostSlowdown() : 1);
    if (change.surelyWithin(limit) || onlyTheRivalGained(level, change, limit)) {
      return;
    }
    if (change.surelyAbove(limit)) {
      regressions.add(change);
      return;
    }
    undecided.add(change);
    if (change.likelyAbove(limit)) {
      suspects.add(change);
    }
  }

  /**
   * A ratio also rises when its rival gets faster, which only trusted times can tell. A few forks
   * never prove the case's own time steady, so it is enough that it explains the lesser part of the
   * rise, and shows no regression.
   */
  private static boolean onlyTheRivalGained(LevelComparison level, Change ratio, double limit) {
    double machine = level.drift().reference().map(Ratio::value).orElse(1.0);
    return level.drift().steady()
        && ratio.likelyAbove(limit)
        && level.changes().stream()
            .filter(own -> own.name().equals(ratio.before().numerator()))
            .anyMatch(own ->
                own.ratio().value() <= Math.sqrt(ratio.ratio().value()) * machine
                    && !own.likelyAbove(limit * machine));
  }

  public Verdict verdict() {
    if (!regressions.isEmpty()) {
      return Verdict.REGRESSED;
    }
    return obstacles.isEmpty() && !judged.isEmpty() ? Verdict.PASSED : Verdict.CANNOT_JUDGE;
  }
}
