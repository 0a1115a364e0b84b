package tare.codecs.own.infer;

import org.jspecify.annotations.Nullable;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.own.input.Doubles;
import tools.jackson.databind.JsonNode;

/**
 * Which types carry every number at a place.
 *
 * @param isLong whether all are written as whole numbers that fit a long
 */
record NumberRange(boolean isInt, boolean isLong, boolean isDouble) {
  static NumberRange of(JsonNode number) {
    boolean whole = number.isIntegralNumber();
    boolean isInt = whole && number.canConvertToInt();
    return new NumberRange(
        isInt,
        whole && number.canConvertToLong(),
        // As a double, a larger integer would come back with an exponent or with other digits.
        whole
            ? Doubles.isInSafeIntegerRange(number.decimalValue())
            : Doubles.carry(number.decimalValue()));
  }

  NumberRange and(@Nullable NumberRange other) {
    return other == null
        ? this
        : new NumberRange(isInt && other.isInt, isLong && other.isLong, isDouble && other.isDouble);
  }

  ValueType type() {
    if (isLong) {
      return isInt ? Scalar.INT : Scalar.LONG;
    }
    return isDouble ? Scalar.DOUBLE : Carried.DECIMAL;
  }

  /** Whether one type for both would not turn plain numbers into decimals. */
  static boolean agree(NumberRange one, NumberRange other) {
    return one.and(other).type() != Carried.DECIMAL || one.type().equals(other.type());
  }
}
