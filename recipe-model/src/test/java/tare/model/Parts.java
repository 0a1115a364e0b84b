package tare.model;

import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Takes samples apart. */
final class Parts {
  private Parts() {}

  /** The value and all that is in it, map keys included. */
  static Stream<Object> of(Object value) {
    return Stream.concat(Stream.of(value), children(value).flatMap(Parts::of));
  }

  static <T> List<T> ofType(Class<T> type, Object value) {
    return of(value).filter(type::isInstance).map(type::cast).toList();
  }

  static List<Object> leaves(Object value) {
    return of(value)
        .filter(part -> !(part instanceof Record || part instanceof List || part instanceof Map))
        .toList();
  }

  /** Uses only hashes that Java specifies. */
  static long fingerprint(Object value) {
    long fingerprint = 0;
    for (Object leaf : leaves(value)) {
      Object stable = leaf instanceof Enum<?> constant ? constant.name() : leaf;
      fingerprint = fingerprint * 1_000_003 + Arrays.deepHashCode(new Object[] {stable});
    }
    return fingerprint;
  }

  private static Stream<?> children(Object value) {
    return switch (value) {
      case List<?> list -> list.stream();
      case Map<?, ?> map -> Stream.concat(map.keySet().stream(), map.values().stream());
      case Record _ ->
          Stream.of(value.getClass().getRecordComponents())
              .map(part -> read(part, value))
              .filter(Objects::nonNull);
      default -> Stream.empty();
    };
  }

  private static Object read(RecordComponent component, Object record) {
    try {
      return component.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
