package tare.codecs.runtime.json;

import static tare.codecs.runtime.bytes.LittleEndian.putLong;

import java.math.BigInteger;
import tools.jackson.core.io.NumberOutput;

/**
 * Writes the shortest decimal that reads back as a given float or double, in Java's notation. It
 * follows Raffaello Giulietti's paper "The Schubfach way to render doubles", as Jackson's fast
 * writer does. The same powers of ten read a
 * decimal back.
 */
final class Decimals {
  private static final int SMALLEST_POWER = -324;
  private static final int LARGEST_POWER = 292;
  private static final int MOST_DIGITS = 17;
  private static final long LOW_63_BITS = Long.MAX_VALUE;

  /** For each power k, the top 126 bits of 10 to the -k, rounded up, in two halves. */
  private static final long[] SCALES = new long[2 * (LARGEST_POWER - SMALLEST_POWER + 1)];

  static {
    for (int power = SMALLEST_POWER; power <= LARGEST_POWER; power++) {
      BigInteger scale =
          BigInteger.TEN
              .pow(Math.max(-power, 0))
              .shiftLeft(125 - floorLog2OfTenTo(-power))
              .divide(BigInteger.TEN.pow(Math.max(power, 0)))
              .add(BigInteger.ONE);
      SCALES[2 * (power - SMALLEST_POWER)] = scale.shiftRight(63).longValue();
      SCALES[2 * (power - SMALLEST_POWER) + 1] = scale.longValue() & LOW_63_BITS;
    }
  }

  private Decimals() {}

  static boolean canWrite(double value) {
    return Math.abs(value) > Double.MIN_NORMAL && Double.isFinite(value);
  }

  static boolean canWrite(float value) {
    return Math.abs(value) > Float.MIN_NORMAL && Float.isFinite(value);
  }

  static int write(double value, byte[] bytes, int start) {
    long fraction = Double.doubleToRawLongBits(value) & ((1L << 52) - 1);
    return write(fraction, 52, Math.getExponent(value), bytes, afterSign(value < 0, bytes, start));
  }

  static int write(float value, byte[] bytes, int start) {
    long fraction = Float.floatToRawIntBits(value) & ((1 << 23) - 1);
    return write(fraction, 23, Math.getExponent(value), bytes, afterSign(value < 0, bytes, start));
  }

  private static int afterSign(boolean negative, byte[] bytes, int start) {
    bytes[start] = '-';
    return negative ? start + 1 : start;
  }

  private static int write(long fraction, int fractionBits, int exponent, byte[] bytes, int start) {
    // In quarters of the last place, the value and the ends of the range that rounds to it.
    long quarters = (fraction | 1L << fractionBits) << 2;
    int twos = exponent - fractionBits;
    boolean narrowBelow = fraction == 0;
    // The floor of the range's width's logarithm, in fixed point.
    int power = (int) ((twos * 661_971_961_083L - (narrowBelow ? 274_743_187_321L : 0)) >> 41);
    int shift = twos + floorLog2OfTenTo(-power) + 2;
    long endsExcluded = fraction & 1;
    long middle = scale(quarters << shift, power);
    long low = scale((quarters - (narrowBelow ? 1 : 2)) << shift, power) + endsExcluded;
    long high = scale((quarters + 2) << shift, power) - endsExcluded;
    return format(choose(low, middle, high), power, bytes, start);
  }

  private static int floorLog2OfTenTo(int power) {
    return (int) ((power * 913_124_641_741L) >> 38);
  }

  /** Divides by the power of ten. The result is odd wherever it is inexact. */
  private static long scale(long value, int power) {
    long upper = SCALES[2 * (power - SMALLEST_POWER)];
    long lower = SCALES[2 * (power - SMALLEST_POWER) + 1];
    long remainder = ((upper * value) >>> 1) + Math.multiplyHigh(lower, value);
    long whole = Math.multiplyHigh(upper, value) + (remainder >>> 63);
    return whole | Long.signum(remainder & LOW_63_BITS);
  }

  /** Of the whole numbers in a range of quarters: the multiple of ten, or else the nearest. */
  private static long choose(long low, long middle, long high) {
    long below = middle >> 2;
    long tenBelow = below / 10 * 10;
    if (4 * tenBelow >= low) {
      return tenBelow;
    }
    if (4 * (tenBelow + 10) <= high) {
      return tenBelow + 10;
    }
    boolean belowFits = 4 * below >= low;
    if (belowFits != (4 * (below + 1) <= high)) {
      return belowFits ? below : below + 1;
    }
    long pastHalfway = middle - (4 * below + 2);
    return pastHalfway == 0 ? below + (below & 1) : pastHalfway < 0 ? below : below + 1;
  }

  private static int format(long number, int power, byte[] bytes, int start) {
    // Padded with zeros, every number is one digit and two words.
    int given = Digits.count(number);
    long padded = number * Digits.tenTo(MOST_DIGITS - given);
    int leading = (int) (padded / Digits.WORD_LIMIT);
    long first = leading / Digits.WORD_LIMIT;
    long middle = Digits.spread(leading % Digits.WORD_LIMIT);
    long last = Digits.spread((int) (padded % Digits.WORD_LIMIT));
    int zeroBits = Long.numberOfLeadingZeros(last);
    zeroBits += Long.numberOfLeadingZeros(middle) & -(zeroBits >>> 6);
    int count = MOST_DIGITS - (zeroBits >>> 3);

    int wholeDigits = given + power;
    boolean scientific = wholeDigits > 7 || wholeDigits < -2;
    int beforePoint = scientific ? 1 : wholeDigits;
    int at = start + 1;
    if (beforePoint <= 0) {
      putLong(bytes, start, withPoint(Digits.ZEROS, 1));
      at += 1 - beforePoint;
    }
    bytes[at] = (byte) ('0' + first);
    putLong(bytes, at + 1, middle | Digits.ZEROS);
    putLong(bytes, at + 1 + Long.BYTES, last | Digits.ZEROS);
    if (beforePoint <= 0) {
      return at + count;
    }
    putLong(bytes, start, withPoint(first | middle << 8 | Digits.ZEROS, beforePoint));
    int end = at + Math.max(count, beforePoint + 1);
    if (!scientific) {
      return end;
    }
    bytes[end] = 'E';
    return NumberOutput.outputInt(wholeDigits - 1, bytes, end + 1);
  }

  /** Inserts a point after this many characters, which pushes the last one out. */
  private static long withPoint(long characters, int before) {
    long later = -1L << (8 * before);
    return (characters & ~later) | (long) '.' << (8 * before) | (characters & later) << 8;
  }

  /**
   * Rounds {@code digits} over ten to the {@code decimals} to a double, or to a float if {@code
   * narrow}. It rounds a bound on either side of the quotient, and gives NaN if they disagree.
   */
  static double nearest(long digits, int decimals, boolean narrow) {
    if (digits == 0) {
      return 0;
    }
    int shift = Long.numberOfLeadingZeros(digits) - 1;
    long scaled = Math.multiplyHigh(digits << shift, SCALES[2 * (decimals - SMALLEST_POWER)]);
    double below = narrow ? (double) (float) (scaled - 1) : (double) (scaled - 1);
    double above = narrow ? (double) (float) (scaled + 2) : (double) (scaled + 2);
    long exponent = Double.MAX_EXPONENT + 2L + floorLog2OfTenTo(-decimals) - shift;
    return below == above ? below * Double.longBitsToDouble(exponent << 52) : Double.NaN;
  }
}
