package tare.codecs.conformance;

import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tare.codecs.conformance.model.Foreign;
import tare.codecs.conformance.model.Label;
import tare.codecs.runtime.json.JsonText;

/** Makes any model's values by reflection. About half of the scalars are edge cases. */
public final class RandomValues {
  private static final int PARTS_PER_VALUE = 60;
  private static final int DEEPEST = 12;
  private static final List<Long> LONGS =
      List.of(
          0L,
          0L,
          1L,
          -1L,
          127L,
          128L,
          16_383L,
          16_384L,
          (long) Integer.MAX_VALUE,
          (long) Integer.MIN_VALUE,
          (1L << 53) + 1,
          Long.MAX_VALUE,
          Long.MIN_VALUE);
  private static final List<Double> DOUBLES =
      List.of(
          0.0,
          0.0,
          -0.0,
          1.0,
          0.1,
          1e7,
          1e-3,
          2.0E+23,
          Double.NaN,
          Double.POSITIVE_INFINITY,
          Double.NEGATIVE_INFINITY,
          Double.MIN_VALUE,
          Double.MAX_VALUE,
          (double) Float.MIN_VALUE,
          (double) Float.MAX_VALUE);
  private static final int[] CODE_POINTS = {
    0, 8, 9, 10, 12, 13, 0x1F, '"', '\\', '/', '?', 0x7F, 0x80, 0xE9, 0xFF, 0x100, 0x7FF, 0x800,
    0x2028, 0xD7FF, 0xE000, 0xFEFF, 0xFFFD, 0xFFFF, 0x10000, 0x1F6B2, 0x10FFFF
  };

  private final Random random;
  private int partsLeft = PARTS_PER_VALUE;

  private RandomValues(Random random) {
    this.random = random;
  }

  static <T> T of(Class<T> type, Random random) {
    return new RandomValues(random).record(type, 1);
  }

  public static <E> E pick(Random random, List<E> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private <T> T record(Class<T> type, int depth) {
    if (type == Foreign.Value.class) {
      return type.cast(foreignValue(depth));
    }
    return Records.create(type, component -> value(component.getAnnotatedType(), depth));
  }

  private Object value(AnnotatedType type, int depth) {
    if (type.isAnnotationPresent(Nullable.class) && !(random.nextInt(3) > 0 && grows(depth))) {
      return null;
    }
    if (type instanceof AnnotatedParameterizedType container) {
      AnnotatedType[] arguments = container.getAnnotatedActualTypeArguments();
      List<Object> elements = elements(arguments[arguments.length - 1], depth + 1);
      return arguments.length == 1 ? elements : keyed(elements);
    }
    Class<?> plain = (Class<?>) type.getType();
    if (plain.isRecord()) {
      return record(plain, depth + 1);
    }
    return plain.isEnum() ? pick(random, List.of(plain.getEnumConstants())) : carried(plain);
  }

  /** One member, which JSON can tell from the others: no NaN, and no list without a leaf. */
  private Foreign.Value foreignValue(int depth) {
    Map<String, Object> members =
        Map.of(
            "flag",
            random.nextBoolean(),
            "number",
            random.nextGaussian(),
            "text",
            scalar(String.class),
            "words",
            List.of(scalar(String.class)),
            "grid",
            List.of(List.of(), Arrays.asList(null, random.nextInt())),
            "labels",
            List.of(record(Label.class, depth)));
    RecordComponent member = pick(random, List.of(Foreign.Value.class.getRecordComponents()));
    Object value =
        members.containsKey(member.getName())
            ? members.get(member.getName())
            : keyed(grows(depth) ? List.of(foreignValue(depth + 2)) : List.of());
    return Records.only(Foreign.Value.class, member.getName(), value);
  }

  private Object carried(Class<?> type) {
    return switch (type.getSimpleName()) {
      case "Instant" -> Instant.EPOCH.plusNanos(random.nextBoolean() ? 0 : random.nextLong() / 2);
      case "LocalDate" -> LocalDate.ofEpochDay(random.nextBoolean() ? 0 : random.nextInt());
      case "UUID" -> new UUID(random.nextLong(), random.nextLong());
      case "BigDecimal" ->
          new BigDecimal(new BigInteger(random.nextInt(120), random), random.nextInt(40) - 10);
      case "JsonText" ->
          JsonText.of(pick(random, List.of("1.50", "\"é\\n\"", "[ ]", "{\"a\": [null, {}]}")));
      default -> scalar(type);
    };
  }

  /** Keeps recursive values finite, without starving the late fields of a wide record. */
  private boolean grows(int depth) {
    return depth < DEEPEST && (partsLeft-- > 0 || depth <= 2);
  }

  private List<Object> elements(AnnotatedType type, int depth) {
    List<Object> elements = new ArrayList<>();
    int wanted = random.nextInt(30) == 0 ? random.nextInt(40) : random.nextInt(4);
    while (elements.size() < wanted && grows(depth)) {
      elements.add(value(type, depth));
    }
    return elements;
  }

  private Map<String, Object> keyed(List<Object> values) {
    Map<String, Object> map = new LinkedHashMap<>();
    values.forEach(value -> map.put(text(), value));
    return map;
  }

  private Object scalar(Class<?> type) {
    return switch (type.getSimpleName()) {
      case "String" -> text();
      case "boolean", "Boolean" -> random.nextBoolean();
      case "int", "Integer" -> (int) whole();
      case "long", "Long" -> whole();
      case "float", "Float" -> random.nextBoolean() ? (float) real() : anyFloat();
      case "double", "Double" -> real();
      case "byte[]" -> bytes();
      default -> throw new IllegalArgumentException("No random values of " + type);
    };
  }

  private long whole() {
    return random.nextBoolean() ? pick(random, LONGS) : random.nextLong() >> random.nextInt(64);
  }

  private double real() {
    return switch (random.nextInt(4)) {
      case 0 -> Double.longBitsToDouble(random.nextLong());
      case 1 -> random.nextInt(1_000_000) / 100.0;
      default -> pick(random, DOUBLES);
    };
  }

  private float anyFloat() {
    return Float.intBitsToFloat(random.nextInt());
  }

  private byte[] bytes() {
    byte[] bytes = new byte[length()];
    random.nextBytes(bytes);
    return bytes;
  }

  private String text() {
    int oddPercent = pick(random, List.of(0, 0, 10, 100));
    StringBuilder text = new StringBuilder();
    for (int left = length(); left > 0; left--) {
      boolean odd = random.nextInt(100) < oddPercent;
      text.appendCodePoint(
          odd ? CODE_POINTS[random.nextInt(CODE_POINTS.length)] : 'a' + random.nextInt(26));
    }
    return text.toString();
  }

  private int length() {
    return switch (random.nextInt(20)) {
      case 0 -> random.nextInt(140);
      case 1, 2, 3 -> 0;
      default -> random.nextInt(10);
    };
  }
}
