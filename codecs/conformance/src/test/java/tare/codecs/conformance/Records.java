package tare.codecs.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;
import tare.codecs.catalog.Difference;

/** Builds and inspects records by component name, so that a test states only what matters to it. */
public final class Records {
  private Records() {}

  /** Everything is null, empty or zero. Required enums take their first constant. */
  public static <T> T blank(Class<T> type) {
    return create(type, Records::blankValue);
  }

  /** A blank record but for one component. */
  public static <T> T only(Class<T> type, String name, Object value) {
    return with(blank(type), name, value);
  }

  @SuppressWarnings("unchecked")
  public static <T> T with(T record, String name, Object value) {
    Class<T> type = (Class<T>) record.getClass();
    assertThat(type.getRecordComponents()).extracting(RecordComponent::getName).contains(name);
    return create(type, part -> part.getName().equals(name) ? value : read(part, record));
  }

  static <T> T create(Class<T> type, Function<RecordComponent, Object> valueOf) {
    Object[] values = Stream.of(type.getRecordComponents()).map(valueOf).toArray();
    try {
      return type.cast(type.getConstructors()[0].newInstance(values));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Visits the value and everything in it, map keys included and nulls left out. */
  static void walk(Object value, Consumer<Object> visitor) {
    if (value == null) {
      return;
    }
    visitor.accept(value);
    switch (value) {
      case Record _ -> {
        for (RecordComponent part : value.getClass().getRecordComponents()) {
          if (!part.getType().isPrimitive()) {
            walk(read(part, value), visitor);
          }
        }
      }
      case List<?> list -> list.forEach(element -> walk(element, visitor));
      case Map<?, ?> map -> {
        map.keySet().forEach(visitor);
        map.values().forEach(element -> walk(element, visitor));
      }
      default -> {}
    }
  }

  /** Equal by content, with map entries in the same order, in the classes that decoders promise. */
  public static void assertDecoded(Object expected, Object actual) {
    Difference.between(expected, actual).ifPresent(Assertions::fail);
    assertThat(keysInOrder(actual)).isEqualTo(keysInOrder(expected));
    walk(
        actual,
        part -> {
          if (part instanceof List || part instanceof Map) {
            assertThat(part.getClass()).isIn(ArrayList.class, LinkedHashMap.class);
          }
        });
  }

  private static List<Object> keysInOrder(Object value) {
    List<Object> keys = new ArrayList<>();
    walk(
        value,
        part -> {
          if (part instanceof Map<?, ?> map) {
            keys.addAll(map.keySet());
          }
        });
    return keys;
  }

  static Object read(RecordComponent part, Object record) {
    return ReflectionSupport.invokeMethod(part.getAccessor(), record);
  }

  private static Object blankValue(RecordComponent part) {
    Class<?> type = part.getType();
    if (part.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
      return null;
    }
    if (type.isPrimitive()) {
      return Array.get(Array.newInstance(type, 1), 0);
    }
    return switch (type.getSimpleName()) {
      case "String" -> "";
      case "byte[]" -> new byte[0];
      case "Instant" -> Instant.EPOCH;
      case "UUID" -> new UUID(0, 0);
      case "BigDecimal" -> BigDecimal.ZERO;
      case "List" -> List.of();
      case "Map" -> Map.of();
      default -> type.isEnum() ? type.getEnumConstants()[0] : blank(type);
    };
  }
}
