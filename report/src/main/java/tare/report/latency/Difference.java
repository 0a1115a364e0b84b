package tare.report.latency;

import tare.report.stats.Interval;

/** One case's figure less another's, with its 95% interval over the rounds. */
public record Difference(double mean, Interval interval) {
  /** A microsecond, which the histograms cannot split, or one request a second. */
  private static final double FINEST = 1;

  public boolean tie() {
    return interval.contains(0) || Math.abs(mean) <= FINEST;
  }
}
