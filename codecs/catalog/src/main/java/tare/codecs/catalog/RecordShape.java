package tare.codecs.catalog;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A record class's components and constructor, looked up once. */
public record RecordShape(List<Component> components, Constructor<?> constructor) {
  private static final ClassValue<RecordShape> SHAPES =
      new ClassValue<>() {
        @Override
        protected RecordShape computeValue(Class<?> type) {
          return inspect(type);
        }
      };

  record Component(String name, Type type, Method accessor) {
    boolean isPart() {
      return accessor.isAnnotationPresent(JsonUnwrapped.class);
    }

    @Nullable Object readFrom(Object record) {
      try {
        return accessor.invoke(record);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("Cannot call " + accessor, e);
      }
    }
  }

  static RecordShape of(Class<?> type) {
    return SHAPES.get(type);
  }

  /** The record's components in their order, nulls included. */
  public static Stream<?> valuesOf(Record record) {
    return of(record.getClass()).components().stream().map(each -> each.readFrom(record));
  }

  /** Reads a message's field, which may lie in one of its parts. */
  static @Nullable Object read(Object record, String name) {
    RecordShape shape = of(record.getClass());
    for (Component part : shape.components()) {
      if (part.isPart() && of(part.accessor().getReturnType()).holds(name)) {
        return read(Objects.requireNonNull(part.readFrom(record)), name);
      }
    }
    return shape.component(name).readFrom(record);
  }

  private boolean holds(String name) {
    return components.stream()
        .anyMatch(each ->
            each.isPart()
                ? of(each.accessor().getReturnType()).holds(name)
                : each.name().equals(name));
  }

  Component component(String name) {
    for (Component component : components) {
      if (component.name().equals(name)) {
        return component;
      }
    }
    throw new IllegalArgumentException(constructor.getName() + " has no component " + name);
  }

  Object create(@Nullable Object[] values) {
    try {
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot call " + constructor, e);
    }
  }

  private static RecordShape inspect(Class<?> type) {
    if (!type.isRecord()) {
      throw new IllegalArgumentException(type.getName() + " is not a record");
    }
    RecordComponent[] parts = type.getRecordComponents();
    List<Component> components =
        Stream.of(parts)
            .map(part -> new Component(part.getName(), part.getGenericType(), part.getAccessor()))
            .toList();
    Class<?>[] types = Stream.of(parts).map(RecordComponent::getType).toArray(Class<?>[]::new);
    try {
      return new RecordShape(components, type.getDeclaredConstructor(types));
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException("Every record has a canonical constructor", e);
    }
  }
}
