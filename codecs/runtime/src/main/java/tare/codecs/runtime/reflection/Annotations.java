package tare.codecs.runtime.reflection;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Classifies annotations by name, so that neither version of Jackson is a dependency. */
public final class Annotations {
  /** A default mapper reads these two as well as its own. */
  private static final Set<String> JAVA_BEANS_ANNOTATIONS =
      Set.of("java.beans.Transient", "java.beans.ConstructorProperties");

  private Annotations() {}

  /** Whether {@code className} is a class of Jackson 2 or 3. */
  public static boolean isJacksonClass(String className) {
    return className.startsWith("com.fasterxml.jackson.") || className.startsWith("tools.jackson.");
  }

  /** Whether Jackson reads {@code type}: one of its own annotations, or a bundle of them. */
  public static boolean isReadByJackson(Class<? extends Annotation> type) {
    return isJacksonClass(type.getName())
        || JAVA_BEANS_ANNOTATIONS.contains(type.getName())
        || Arrays.stream(type.getAnnotations())
            .anyMatch(meta -> isJacksonClass(meta.annotationType().getName()));
  }

  /** Whether {@code className} is a {@code Nullable} annotation, from any package. */
  public static boolean isNullable(String className) {
    return className.endsWith(".Nullable") || className.endsWith("$Nullable");
  }

  /** Returns the attributes of {@code annotation} that differ from their defaults, by name. */
  public static SortedMap<String, Object> getExplicitAttributes(Annotation annotation) {
    SortedMap<String, Object> attributes = new TreeMap<>();
    for (Method attribute : annotation.annotationType().getDeclaredMethods()) {
      try {
        Object value = attribute.invoke(annotation);
        if (!Objects.deepEquals(value, attribute.getDefaultValue())) {
          attributes.put(attribute.getName(), value);
        }
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("Cannot read the annotation attribute " + attribute, e);
      }
    }
    return attributes;
  }

  /** Whether {@code user} can load the annotation {@code className}. Reflection omits it if not. */
  public static boolean isLoadable(String className, Class<?> user) {
    try {
      Class.forName(className, false, user.getClassLoader());
      return true;
    } catch (ClassNotFoundException _) {
      return false;
    }
  }
}
