package tare.codecs.catalog;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tare.codecs.catalog.RecordShape.Component;

/**
 * What {@code peek} must return, worked out by reflection so that it owes nothing to the generator.
 *
 * <p>A projection's components match the message's by name. Each has the message's type, or is a
 * projection of a nested record, a list or a map of those, or an {@code int} that counts a list.
 */
public final class Projections {
  private Projections() {}

  /** Cuts a message down to its projection. Parts that are kept whole are shared, not copied. */
  public static Object project(Object message, Class<?> projection) {
    if (projection.isInstance(message)) {
      return message;
    }
    RecordShape target = RecordShape.of(projection);
    @Nullable Object[] values = new Object[target.components().size()];
    for (int i = 0; i < values.length; i++) {
      Component wanted = target.components().get(i);
      values[i] = narrow(RecordShape.read(message, wanted.name()), wanted.type());
    }
    return target.create(values);
  }

  /**
   * Lists what a projection reads, as in {@code name, number of ingredients}. It takes the record
   * that a projection is declared in as its message; any other record is a message read whole.
   */
  public static String describe(Class<?> projection) {
    return isProjection(projection)
        ? paths("", projection, List.of()).collect(Collectors.joining(", "))
        : "the whole message";
  }

  private static @Nullable Object narrow(@Nullable Object value, Type wanted) {
    if (value instanceof List<?> list) {
      if (!(wanted instanceof ParameterizedType listType)) {
        return list.size();
      }
      List<@Nullable Object> narrowed = new ArrayList<>(list.size());
      for (Object element : list) {
        narrowed.add(narrow(element, listType.getActualTypeArguments()[0]));
      }
      return narrowed;
    }
    if (value instanceof Map<?, ?> map && wanted instanceof ParameterizedType mapType) {
      Map<Object, @Nullable Object> narrowed = new LinkedHashMap<>();
      map.forEach((key, element) ->
          narrowed.put(key, narrow(element, mapType.getActualTypeArguments()[1])));
      return narrowed;
    }
    return value instanceof Record && wanted instanceof Class<?> type
        ? project(value, type)
        : value;
  }

  private static boolean isProjection(Class<?> type) {
    Class<?> owner = type.getEnclosingClass();
    return type.getSimpleName().equals("Peek") && owner != null && owner.isRecord();
  }

  private static Stream<String> paths(String prefix, Class<?> projection, List<Class<?>> outer) {
    RecordShape message = RecordShape.of(projection.getEnclosingClass());
    List<Class<?>> open = new ArrayList<>(outer);
    open.add(projection);
    return RecordShape.of(projection).components().stream()
        .flatMap(wanted ->
            paths(
                prefix + wanted.name(),
                wanted.type(),
                message.component(wanted.name()).type(),
                open));
  }

  private static Stream<String> paths(String path, Type wanted, Type whole, List<Class<?>> open) {
    if (wanted.equals(whole) || open.contains(wanted)) {
      return Stream.of(path);
    }
    if (wanted instanceof ParameterizedType list && whole instanceof ParameterizedType wholeList) {
      return paths(
          path + "[]",
          list.getActualTypeArguments()[0],
          wholeList.getActualTypeArguments()[0],
          open);
    }
    if (wanted instanceof Class<?> type && isProjection(type)) {
      return paths(path + ".", type, open);
    }
    return Stream.of(wanted == int.class ? "number of " + path : path);
  }
}
