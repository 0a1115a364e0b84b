package tare.report.verdict;

import java.util.Optional;
import tare.report.terminal.Text;

/**
 * What there is of one level.
 *
 * @param problem sentences on why it has no result, or why the saved one is not of the latest run
 */
public record Part<R>(Level level, Optional<Saved<R>> saved, Optional<String> problem) {
  /** A result as it was read. */
  public record Saved<R>(R result, Origin origin) {}

  public Optional<R> result() {
    return saved.map(Saved::result);
  }

  public Optional<Origin> origin() {
    return saved.map(Saved::origin);
  }

  /** The result, if conclusions may be drawn from it. */
  public Optional<R> usable() {
    return result().filter(result -> objection().isEmpty());
  }

  /** Why no conclusion is drawn from this level, if none is. */
  public Optional<String> objection() {
    if (saved.isEmpty()) {
      return problem.or(() ->
          Optional.of(
              "Not measured. To add it, run mvn verify -P"
                  + level.profile()
                  + ", with the same -Dpayload if you gave one."));
    }
    Origin origin = saved.get().origin();
    return problem
        .map(reason ->
            "%s The result of %s, which is shown under \"%s\", is no part of the verdict."
                .formatted(reason, Units.date(origin.started()), level.title()))
        .or(origin::flaw);
  }

  /** Such as "default suite, 3 Feb 2020, 04:05 UTC". */
  public String dateline() {
    return origin()
        .map(origin -> "%s suite, %s".formatted(origin.suite(), Units.date(origin.started())))
        .orElse(Text.MISSING);
  }

  /** Without its result, for the given reason. */
  public Part<R> withheld(String reason) {
    return new Part<>(level, Optional.empty(), Optional.of(reason));
  }
}
