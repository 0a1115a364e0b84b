package tare.jmh.peers;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the types of a message's components. */
public final class Types {
  private Types() {}

  static Class<?> raw(Type type) {
    return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
  }

  /** As source code names it, without type arguments. */
  static String name(Type type) {
    return raw(type).getTypeName();
  }

  /** Of a list's elements or a map's values. */
  static Type element(Type container) {
    Type[] arguments = ((ParameterizedType) container).getActualTypeArguments();
    return arguments[arguments.length - 1];
  }

  static boolean isContainer(Type type) {
    return raw(type) == List.class || raw(type) == Map.class;
  }

  /** All that a message can hold, itself included, always in the same order. */
  static Set<Class<?>> recordsAndEnumsOf(Class<?> message) {
    Set<Class<?>> found = new LinkedHashSet<>();
    collect(message, found);
    return found;
  }

  /** Counts the components of every record type that a message can hold. */
  public static int countFields(Class<?> message) {
    return recordsAndEnumsOf(message).stream()
        .filter(Class::isRecord)
        .mapToInt(type -> type.getRecordComponents().length)
        .sum();
  }

  private static void collect(Type type, Set<Class<?>> found) {
    Class<?> raw = raw(type);
    if (isContainer(type)) {
      collect(element(type), found);
    } else if (raw.isEnum()) {
      found.add(raw);
    } else if (raw.isRecord() && found.add(raw)) {
      for (RecordComponent component : raw.getRecordComponents()) {
        collect(component.getGenericType(), found);
      }
    }
  }
}
