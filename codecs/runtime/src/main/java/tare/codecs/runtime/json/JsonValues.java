package tare.codecs.runtime.json;

import java.math.BigDecimal;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Refusal;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.NumberInput;

/**
 * The values for which databind has no strict setting. It would read {@code 1e999} as infinity,
 * {@code -0} as 0, a list of numbers as bytes, and {@code [["a"]]} as a list of strings. The stock
 * and the direct codec both read them here.
 */
public final class JsonValues {
  private JsonValues() {}

  public static double readDouble(JsonParser parser) {
    if (!isNumber(parser)) {
      return readNonFinite(parser);
    }
    double value =
        NumberInput.parseDouble(
            parser.getStringCharacters(), parser.getStringOffset(), parser.getStringLength(), true);
    if (Double.isInfinite(value)) {
      throw new Refusal("the number is too large for a double");
    }
    return value;
  }

  public static float readFloat(JsonParser parser) {
    if (!isNumber(parser)) {
      return (float) readNonFinite(parser);
    }
    float value =
        NumberInput.parseFloat(
            parser.getStringCharacters(), parser.getStringOffset(), parser.getStringLength(), true);
    if (Float.isInfinite(value)) {
      throw new Refusal("the number is too large for a float");
    }
    return value;
  }

  static BigDecimal readDecimal(JsonParser parser) {
    if (!isNumber(parser)) {
      throw unexpected(parser, "a number");
    }
    return parser.getDecimalValue();
  }

  private static boolean isNumber(JsonParser parser) {
    return parser.hasToken(JsonToken.VALUE_NUMBER_FLOAT)
        || parser.hasToken(JsonToken.VALUE_NUMBER_INT);
  }

  private static double readNonFinite(JsonParser parser) {
    return switch (parser.hasToken(JsonToken.VALUE_STRING) ? parser.getString() : "") {
      case "NaN" -> Double.NaN;
      case "Infinity" -> Double.POSITIVE_INFINITY;
      case "-Infinity" -> Double.NEGATIVE_INFINITY;
      default -> throw unexpected(parser, "a number");
    };
  }

  public static String readString(JsonParser parser) {
    expect(parser, JsonToken.VALUE_STRING, "a string");
    return parser.getString();
  }

  public static byte[] readBytes(JsonParser parser) {
    expect(parser, JsonToken.VALUE_STRING, "base64 text");
    // getBinaryValue() would pass over control characters, which JSON forbids.
    return Base64.getDecoder().decode(parser.getString());
  }

  /** Steps over a list, and returns its length. */
  public static int readCount(JsonParser parser) {
    expect(parser, JsonToken.START_ARRAY, "a list");
    int count = 0;
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      parser.skipChildren();
      count++;
    }
    return count;
  }

  static void expect(JsonParser parser, JsonToken token, String description) {
    if (!parser.hasToken(token)) {
      throw unexpected(parser, description);
    }
  }

  static Refusal unexpected(JsonParser parser, String expected) {
    return new Refusal("expected " + expected + ", found " + describe(parser.currentToken()));
  }

  private static String describe(@Nullable JsonToken token) {
    if (token == null) {
      return "the end of the input";
    }
    return switch (token) {
      case START_OBJECT -> "an object";
      case START_ARRAY -> "a list";
      case VALUE_STRING -> "a string";
      case VALUE_NUMBER_INT -> "a whole number";
      case VALUE_NUMBER_FLOAT -> "a number with a fraction or an exponent";
      default -> String.valueOf(token.asString());
    };
  }
}
