package tare.codecs.generator.records;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.io.Closeable;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import tare.codecs.generator.schema.Problems;
import tare.codecs.runtime.reflection.Annotations;
import tare.codecs.runtime.reflection.Declaration;

/** Rejects the interfaces and methods that change Jackson's JSON without any annotation. */
final class ImplicitJacksonRules {
  /** Jackson has its own serializers for other JDK interfaces, such as Iterable and Map.Entry. */
  private static final Set<Class<?>> ACCEPTED_JDK_INTERFACES =
      Set.of(
          Serializable.class,
          Comparable.class,
          Cloneable.class,
          AutoCloseable.class,
          Closeable.class,
          Runnable.class);

  /** The return types for which a method named {@code is...} can be a getter. */
  private static final Set<Class<?>> IS_GETTER_TYPES =
      Set.of(
          boolean.class, Boolean.class, AtomicBoolean.class, AtomicReference.class, Optional.class);

  private ImplicitJacksonRules() {}

  static void check(Class<?> type, String path, Problems problems) {
    for (Class<?> supertype : Declaration.listHierarchy(type)) {
      if (!isAcceptedSupertype(supertype)) {
        problems.add(
            path,
            "%s implements %s, which is not supported: Jackson may write it in another form."
                .formatted(type.getSimpleName(), supertype.getName()));
      }
    }
    if (type.isRecord()) {
      checkGetters(type, path, problems);
    }
  }

  private static boolean isAcceptedSupertype(Class<?> supertype) {
    return Declaration.isJdkClass(supertype)
        ? ACCEPTED_JDK_INTERFACES.contains(supertype)
            || supertype.getPackageName().equals("java.util.function")
        : !Annotations.isJacksonClass(supertype.getName());
  }

  private static void checkGetters(Class<?> record, String path, Problems problems) {
    List<Method> getters =
        Arrays.stream(record.getMethods())
            .filter(method -> isGetter(method) && !isAccessorName(record, method.getName()))
            .sorted(Comparator.comparing(Method::getName))
            .toList();
    for (Method getter : getters) {
      if (!isIgnored(record, getter)) {
        problems.add(
            path,
            "Jackson would write the getter %s.%s() as a property, which is not supported. Rename it%s."
                .formatted(
                    record.getSimpleName(),
                    getter.getName(),
                    isUnrelatedGetter(record, getter) ? ", or annotate it with @JsonIgnore" : ""));
      }
    }
  }

  /** Jackson does not require a capital after the prefix, so {@code getaway()} is a getter. */
  private static boolean isGetter(Method method) {
    String name = method.getName();
    return method.getParameterCount() == 0
        && !Modifier.isStatic(method.getModifiers())
        && !method.getDeclaringClass().equals(Object.class)
        && (name.matches("get.+")
            ? !method.getReturnType().equals(void.class)
            : name.matches("is.+") && IS_GETTER_TYPES.contains(method.getReturnType()));
  }

  /**
   * Whether {@code method} is a getter whose property is none of the components of {@code type}.
   * Ignoring any other would make Jackson ignore the component too.
   */
  static boolean isUnrelatedGetter(Class<?> type, Method method) {
    String property = method.getName().replaceFirst("^(get|is)", "");
    return isGetter(method)
        && (!type.isRecord()
            || Arrays.stream(type.getRecordComponents())
                .flatMap(each -> Stream.of(each.getName(), JsonAnnotations.key(each)))
                .noneMatch(
                    name -> name.equalsIgnoreCase(property) || name.equals(method.getName())));
  }

  private static boolean isAccessorName(Class<?> record, String name) {
    return Arrays.stream(record.getRecordComponents())
        .anyMatch(component -> component.getName().equals(name));
  }

  /** A method inherits Jackson's annotations from the interface methods that it implements. */
  private static boolean isIgnored(Class<?> record, Method getter) {
    return Declaration.listAll(record).stream()
        .anyMatch(declaration ->
            declaration.element() instanceof Method method
                && isGetter(method)
                && method.getName().equals(getter.getName())
                && method.isAnnotationPresent(JsonIgnore.class));
  }
}
