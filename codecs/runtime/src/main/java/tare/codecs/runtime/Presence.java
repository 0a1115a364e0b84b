package tare.codecs.runtime;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an absent value means, in every format alike. */
public final class Presence {
  private static final byte[] NO_BYTES = {};

  private Presence() {}

  public static <T> T required(@Nullable T value, String field) {
    if (value == null) {
      throw missing(field);
    }
    return value;
  }

  public static Refusal missing(String field) {
    return Refusal.inField(field, new Refusal("a value is required"));
  }

  public static String orEmpty(@Nullable String value) {
    return value == null ? "" : value;
  }

  public static byte[] orEmpty(byte @Nullable [] value) {
    return value == null ? NO_BYTES : value;
  }

  public static <E extends @Nullable Object> List<E> orEmpty(@Nullable List<E> value) {
    return value == null ? new ArrayList<>() : value;
  }

  public static <V extends @Nullable Object> Map<String, V> orEmpty(
      @Nullable Map<String, V> value) {
    return value == null ? new LinkedHashMap<>() : value;
  }

  /** A map that takes this many entries without growing. */
  public static <V extends @Nullable Object> Map<String, V> mapFor(int entries) {
    return LinkedHashMap.newLinkedHashMap(entries);
  }

  /** Whether a number is the zero that the binary formats leave out. -0.0 is not. */
  public static boolean isZero(float value) {
    return Float.floatToRawIntBits(value) == 0;
  }

  public static boolean isZero(double value) {
    return Double.doubleToRawLongBits(value) == 0;
  }

  /** Takes the number of a {@link OneOf}'s components that are not null. */
  public static void exactlyOne(int present) {
    if (present != 1) {
      throw new Refusal("exactly one of the alternatives is required");
    }
  }
}
