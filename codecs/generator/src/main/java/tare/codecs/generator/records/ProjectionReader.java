package tare.codecs.generator.records;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.schema.ValueType.ListOf;
import tare.codecs.generator.schema.ValueType.MapOf;
import tare.codecs.generator.schema.ValueType.MessageRef;

/** Reads a projection: a smaller record whose components match a message's by name. */
final class ProjectionReader {
  private record Pairing(Class<?> projection, String source) {}

  private final RecordReader reader;
  private final Map<Pairing, MessageRef> seen = new HashMap<>();

  ProjectionReader(RecordReader reader) {
    this.reader = reader;
  }

  MessageRef read(Class<?> projection, MessageRef source, String path) {
    Pairing pairing = new Pairing(projection, source.name());
    MessageRef known = seen.get(pairing);
    if (known != null) {
      return known;
    }
    MessageRef ref = reader.declare(projection, path);
    seen.put(pairing, ref);
    List<Field> fields = new ArrayList<>();
    for (RecordComponent component : projection.getRecordComponents()) {
      String componentPath = path + "." + component.getName();
      reader.message(source.name()).fields().stream()
          .filter(field -> field.javaName().equals(component.getName()))
          .findFirst()
          .ifPresentOrElse(
              field -> fields.add(project(component, field, componentPath)),
              () ->
                  reader.problems.add(
                      componentPath, source.name() + " has no component of this name."));
    }
    Message whole = reader.message(source.name());
    if (whole.isChoice() && (whole.hasAlternatives() || fields.isEmpty())) {
      reader.problems.add(path, "a @OneOf's alternatives can only be read whole.");
    }
    reader.define(whole.projection(ref, fields));
    return ref;
  }

  private Field project(RecordComponent component, Field source, String path) {
    Optional<ValueType> type =
        RecordReader.isNullable(component) == source.shape().nullable()
            ? narrow(component.getGenericType(), source.shape().type(), path)
            : Optional.empty();
    // Reflection's plain types say nothing of their elements' nullness.
    if (type.isEmpty()
        || (type.get().equals(source.shape().type())
            && !reader.type(component, path).equals(type.get()))) {
      reader.problems.add(
          path,
          "does not match the message's component; keep its @Nullable, and give it the same type, a smaller record in"
              + " place of a record, or int for the length of a list of records.");
    }
    Shape shape = new Shape(type.orElse(source.shape().type()), source.shape().nullable());
    return new Field(
        source.number(),
        source.jsonKey(),
        source.javaName(),
        source.schemaName(),
        shape,
        RecordReader.declaredType(component, shape),
        source.nullStyle());
  }

  private Optional<ValueType> narrow(
      java.lang.reflect.Type declared, ValueType source, String path) {
    if (TypeName.get(declared).box().equals(erased(source))) {
      return Optional.of(source);
    }
    if (source instanceof MessageRef ref && declared instanceof Class<?> type && type.isRecord()) {
      return Optional.of(read(type, ref, path));
    }
    if (source instanceof ListOf(Shape(MessageRef element, boolean nullable)) && !nullable) {
      if (declared.equals(int.class)) {
        return Optional.of(new ValueType.Count());
      }
      if (declared instanceof ParameterizedType generic
          && generic.getRawType().equals(List.class)) {
        return narrow(generic.getActualTypeArguments()[0], element, path + "[]")
            .map(type -> new ListOf(Shape.of(type)));
      }
    }
    return Optional.empty();
  }

  /** The boxed Java type with no nullness at any level, which is how reflection reports it. */
  private static TypeName erased(ValueType type) {
    return switch (type) {
      case ListOf(Shape element) ->
          ParameterizedTypeName.get(ClassName.get(List.class), erased(element.type()));
      case MapOf(Shape element) ->
          ParameterizedTypeName.get(
              ClassName.get(Map.class), ClassName.get(String.class), erased(element.type()));
      default -> type.javaType().box();
    };
  }
}
