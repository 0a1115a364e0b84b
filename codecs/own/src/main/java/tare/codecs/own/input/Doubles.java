package tare.codecs.own.input;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.stream.Stream;

/** Which numbers a double carries without changing them. */
public final class Doubles {
  /** A double has room for any number of this many digits. */
  private static final int SAFE_DIGITS = 15;

  /**
   * Seventeen tell any double from the next, and formats such as {@code %.15f} print a few more.
   */
  private static final int MOST_DIGITS = 21;

  private static final int SAFE_EXPONENT = 300;

  /** Above this, adjacent integers share a double. */
  private static final BigDecimal MAX_SAFE_INTEGER = BigDecimal.valueOf(1L << 53);

  private Doubles() {}

  /** Whether every integer of this magnitude has a double of its own. */
  public static boolean isInSafeIntegerRange(BigDecimal number) {
    return number.abs().compareTo(MAX_SAFE_INTEGER) <= 0;
  }

  /** Whether the number is the nearest double, printed to as many digits as it has. */
  public static boolean carry(BigDecimal number) {
    if (number.precision() <= SAFE_DIGITS
        && Math.abs((long) number.precision() - number.scale()) < SAFE_EXPONENT) {
      return true;
    }
    double nearest = number.doubleValue();
    if (Double.isInfinite(nearest)) {
      return false;
    }
    if (number.scale() >= 0 && !isInSafeIntegerRange(number)) {
      // An integer with all its digits written out may be an id, so none of them may change.
      return BigDecimal.valueOf(nearest).compareTo(number) == 0;
    }
    int digits = number.stripTrailingZeros().precision();
    return digits <= MOST_DIGITS
        && Stream.of(RoundingMode.HALF_UP, RoundingMode.HALF_EVEN)
            .anyMatch(mode ->
                new BigDecimal(nearest).round(new MathContext(digits, mode)).compareTo(number)
                    == 0);
  }
}
