package tare.report.compare;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import tare.report.stats.Interval;
import tare.report.stats.Noise;
import tare.report.stats.Ratio;

/**
 * One figure in both runs.
 *
 * @param ratio the later over the earlier; an exact figure's interval is a point
 * @param alone the same, with the interval that it would have as the only figure
 */
public record Change(Reading before, Reading after, Ratio ratio, Ratio alone) {
  /** The JIT keeps or drops an object or two, and a few forks may all fall the same way. */
  private static final double BYTES_UP_TO_THE_JIT = 64;

  /** An estimate that has moved by this factor is not called equal, whatever its interval. */
  private static final double LARGE = 1.25;

  /** Empty unless both figures are above zero. Takes each run's usual noise by kind of reading. */
  static Optional<Change> of(
      Reading before,
      Map<String, Noise> usualBefore,
      Reading after,
      Map<String, Noise> usualAfter,
      double confidence) {
    Noise was = noise(before, usualBefore);
    Noise is = noise(after, usualAfter);
    return ratio(before, was, after, is, confidence)
        .map(ratio ->
            new Change(
                before,
                after,
                ratio,
                ratio(before, was, after, is, Interval.USUAL_CONFIDENCE).orElseThrow()));
  }

  private static Noise noise(Reading reading, Map<String, Noise> usual) {
    return Noise.of(reading.samples()).moderatedBy(requireNonNull(usual.get(reading.kind())));
  }

  private static Optional<Ratio> ratio(
      Reading before, Noise was, Reading after, Noise is, double confidence) {
    return Ratio.of(after.samples(), is, before.samples(), was, confidence)
        .map(ratio ->
            before.quantity() == Quantity.SIZE
                ? new Ratio(ratio.value(), Optional.of(new Interval(ratio.value(), ratio.value())))
                : ratio);
  }

  public Reading.Name name() {
    return before.name();
  }

  public Quantity quantity() {
    return before.quantity();
  }

  public boolean noDifference() {
    return negligible() || (ratio.verdict() == Ratio.Verdict.TIE && !unclear());
  }

  /** Whether there is no interval, or one so wide that it leaves a large change unproven. */
  public boolean unclear() {
    return ratio.interval().isEmpty()
        || (ratio.verdict() == Ratio.Verdict.TIE
            && !negligible()
            && Math.max(ratio.value(), 1 / ratio.value()) > LARGE);
  }

  private boolean negligible() {
    return quantity() == Quantity.ALLOCATION
        && ratio.interval().isPresent()
        && Math.abs(after.samples().mean() - before.samples().mean()) <= BYTES_UP_TO_THE_JIT;
  }

  /** Whether the whole interval lies above the factor. */
  boolean surelyAbove(double factor) {
    return above(ratio, factor);
  }

  /** Whether it would, if this were the only figure. */
  boolean likelyAbove(double factor) {
    return above(alone, factor);
  }

  private boolean above(Ratio estimate, double factor) {
    return !negligible() && estimate.interval().filter(range -> range.low() > factor).isPresent();
  }

  /** Whether the whole interval lies at or below the factor. */
  boolean surelyWithin(double factor) {
    return negligible() || ratio.interval().filter(range -> range.high() <= factor).isPresent();
  }
}
