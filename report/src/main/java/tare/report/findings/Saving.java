package tare.report.findings;

import java.util.Optional;
import tare.report.latency.Difference;
import tare.report.stats.Estimate;
import tare.report.stats.Interval;
import tare.report.stats.Ratio;

/**
 * How much less one choice takes than another, in microseconds or bytes. It is negative where the
 * choice takes more.
 *
 * @param range holds zero whenever no difference may be claimed
 */
public record Saving(double amount, Interval range) {
  public static final Saving NONE = new Saving(0, new Interval(0, 0));

  private static final double BARE_PACKET = 66;
  private static final double PACKET_BOUNDARIES = 0.03;

  /**
   * Between two times in nanoseconds. The range runs from the nearest ends of their intervals to
   * the farthest, so it is wider than a 95% interval and holds zero wherever they overlap.
   */
  public static Optional<Saving> between(Estimate before, Estimate after) {
    boolean tie =
        Ratio.of(before, after).map(Ratio::verdict).equals(Optional.of(Ratio.Verdict.TIE));
    return ofAll(before)
        .flatMap(all -> ofAll(after).map(all::minus))
        .map(saving -> tie ? saving.inDoubt() : saving);
  }

  /** Of not spending a time in nanoseconds at all. */
  static Optional<Saving> ofAll(Estimate nanos) {
    return nanos
        .interval()
        .map(range ->
            new Saving(nanos.mean() / 1e3, new Interval(range.low() / 1e3, range.high() / 1e3)));
  }

  /** Of a change in a time under load. */
  public static Saving of(Difference change) {
    Saving saving = NONE.minus(new Saving(change.mean(), change.interval()));
    return change.tie() ? saving.inDoubt() : saving;
  }

  /** Between mean sizes, which are exact but are told in whole bytes. */
  public static Saving inBodies(double before, double after) {
    return within(before - after, 0.5);
  }

  /** Between recordings, in which ACKs and packet boundaries depend on timing. */
  public static Saving onTheWire(double before, double after) {
    return within(before - after, Math.max(BARE_PACKET, PACKET_BOUNDARIES * before));
  }

  public boolean tie() {
    return range.contains(0);
  }

  public boolean clearGain() {
    return range.low() > 0;
  }

  Saving plus(Saving other) {
    return new Saving(
        amount + other.amount,
        new Interval(range.low() + other.range.low(), range.high() + other.range.high()));
  }

  Saving minus(Saving other) {
    return plus(new Saving(-other.amount, new Interval(-other.range.high(), -other.range.low())));
  }

  private Saving inDoubt() {
    return new Saving(amount, new Interval(Math.min(0, range.low()), Math.max(0, range.high())));
  }

  private static Saving within(double amount, double doubt) {
    return new Saving(amount, new Interval(amount - doubt, amount + doubt));
  }
}
