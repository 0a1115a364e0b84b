package tare.codecs.generator.records;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.RecordComponent;
import java.util.Objects;
import java.util.stream.Stream;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.runtime.EmptyKey;

/** Reads the annotations that {@link AnnotationAllowList} accepts. */
final class JsonAnnotations {
  private JsonAnnotations() {}

  static String key(RecordComponent component) {
    return component.isAnnotationPresent(EmptyKey.class)
        ? ""
        : name(component.getAccessor(), component.getName());
  }

  static String name(AnnotatedElement member, String otherwise) {
    JsonProperty property = member.getAnnotation(JsonProperty.class);
    return property == null || property.value().isEmpty() ? otherwise : property.value();
  }

  static boolean isPart(RecordComponent component) {
    return component.getAccessor().isAnnotationPresent(JsonUnwrapped.class);
  }

  static boolean isQuoted(RecordComponent component) {
    JsonFormat format = component.getAccessor().getAnnotation(JsonFormat.class);
    return format != null && format.shape() == JsonFormat.Shape.STRING;
  }

  static JsonInclude.Include getInclusion(RecordComponent component) {
    return Stream.of(component.getAccessor(), component.getDeclaringRecord())
        .map(element -> element.getAnnotation(JsonInclude.class))
        .filter(Objects::nonNull)
        .map(JsonInclude::value)
        .findFirst()
        .orElse(JsonInclude.Include.ALWAYS);
  }

  static Field.NullStyle nullStyle(RecordComponent component, Shape shape) {
    return switch (getInclusion(component)) {
      case NON_NULL, NON_ABSENT -> Field.NullStyle.LEFT_OUT;
      case NON_EMPTY ->
          shape.type() instanceof ValueType.Container || shape.type() == Scalar.STRING
              ? Field.NullStyle.LEFT_OUT_IF_EMPTY
              : Field.NullStyle.LEFT_OUT;
      default -> Field.NullStyle.WRITTEN;
    };
  }
}
