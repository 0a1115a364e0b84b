package tare.codecs.catalog;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Compares messages by content, which a record's own {@code equals} does not do for arrays. Floats
 * are compared by bits, so -0.0 is not 0.0, but all NaNs are alike, as JSON has only one. The order
 * of a map's entries does not count.
 */
public final class Difference {
  private static final int LONGEST_QUOTE = 80;

  private Difference() {}

  /** Names the first difference, as in {@code Recipe.ingredients[3].unit: expected CUP but ...}. */
  public static Optional<String> between(Object expected, Object actual) {
    return Optional.ofNullable(find(expected, actual))
        .map(found -> expected.getClass().getSimpleName() + found);
  }

  /** The path is put together on the way out, so equal messages build no text. */
  private static @Nullable String find(@Nullable Object expected, @Nullable Object actual) {
    if (expected instanceof List<?> left && actual instanceof List<?> right) {
      return inLists(left, right);
    }
    if (expected instanceof Map<?, ?> left && actual instanceof Map<?, ?> right) {
      return inMaps(left, right);
    }
    if (expected instanceof Record && actual != null && expected.getClass() == actual.getClass()) {
      return inRecords(expected, actual);
    }
    return Objects.deepEquals(expected, actual) ? null : mismatch(quote(expected), quote(actual));
  }

  private static @Nullable String inRecords(Object expected, Object actual) {
    for (RecordShape.Component component : RecordShape.of(expected.getClass()).components()) {
      String found = find(component.readFrom(expected), component.readFrom(actual));
      if (found != null) {
        return "." + component.name() + found;
      }
    }
    return null;
  }

  private static @Nullable String inLists(List<?> expected, List<?> actual) {
    if (expected.size() != actual.size()) {
      return mismatch(expected.size() + " elements", String.valueOf(actual.size()));
    }
    for (int i = 0; i < expected.size(); i++) {
      String found = find(expected.get(i), actual.get(i));
      if (found != null) {
        return "[" + i + "]" + found;
      }
    }
    return null;
  }

  private static @Nullable String inMaps(Map<?, ?> expected, Map<?, ?> actual) {
    for (Map.Entry<?, ?> entry : expected.entrySet()) {
      String found =
          actual.containsKey(entry.getKey())
              ? find(entry.getValue(), actual.get(entry.getKey()))
              : mismatch(quote(entry.getValue()), "no entry");
      if (found != null) {
        return "[" + quote(entry.getKey()) + "]" + found;
      }
    }
    return expected.size() == actual.size()
        ? null
        : mismatch(expected.size() + " entries", String.valueOf(actual.size()));
  }

  private static String mismatch(String expected, String actual) {
    return ": expected " + expected + " but found " + actual;
  }

  private static String quote(@Nullable Object value) {
    String text =
        value instanceof byte[] bytes ? "0x" + HexFormat.of().formatHex(bytes) : "" + value;
    if (text.length() > LONGEST_QUOTE) {
      text = text.substring(0, LONGEST_QUOTE) + "...";
    }
    return value instanceof String ? '"' + text + '"' : text;
  }
}
