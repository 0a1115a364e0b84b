package tare.report.cpu;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import tare.report.stats.Estimate;

/** A case with the forks that have finished, which may be none. */
public record Measurement(Case subject, Timing timing, int plannedForks, List<Fork> forks) {
  /** Nanoseconds per message, each fork being one sample. */
  public Optional<Estimate> time() {
    return Fork.time(validForks());
  }

  /** No fork is valid if one reached no steady state: the others would be a biased sample. */
  public List<Fork> validForks() {
    return hasWarmupTimedOut() ? List.of() : forks;
  }

  public boolean hasWarmupTimedOut() {
    return forks.stream().anyMatch(Fork::hasWarmupTimedOut);
  }

  public OptionalDouble allocatedBytes() {
    return validForks().stream()
        .map(Fork::allocatedBytes)
        .filter(Objects::nonNull)
        .mapToDouble(Double::doubleValue)
        .average();
  }

  public boolean trending() {
    return Fork.trending(validForks());
  }
}
