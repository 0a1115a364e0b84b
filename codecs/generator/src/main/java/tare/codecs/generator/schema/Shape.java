package tare.codecs.generator.schema;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tare.codecs.generator.schema.ValueType.Container;
import tare.codecs.generator.schema.ValueType.Count;
import tare.codecs.generator.schema.ValueType.ListOf;
import tare.codecs.generator.schema.ValueType.MapOf;
import tare.codecs.generator.schema.ValueType.MessageRef;

/** A type, and whether null is one of its values. */
public record Shape(ValueType type, boolean nullable) {
  private static final AnnotationSpec NULLABLE = AnnotationSpec.builder(Nullable.class).build();

  public static Shape of(ValueType type) {
    return new Shape(type, false);
  }

  public static Shape nullable(ValueType type) {
    return new Shape(type, true);
  }

  public TypeName javaType() {
    return nullable ? orNull(type.javaType()) : type.javaType();
  }

  public static TypeName orNull(TypeName type) {
    return type.isAnnotated() ? type : type.box().annotated(NULLABLE);
  }

  /** The type of an entry in a map of these. */
  public TypeName entryType() {
    return ParameterizedTypeName.get(
        ClassName.get(Map.Entry.class), ClassName.get(String.class), javaType().box());
  }

  /** Whether absence is an error. Any other value is then null, empty or zero. */
  public boolean required() {
    return switch (type) {
      case Enumeration _, Carried _, MessageRef _ -> !nullable;
      case Scalar _, Container _, Count _ -> false;
    };
  }

  /** Whether it is a single plain value. */
  public boolean isLeaf() {
    return switch (type) {
      case Scalar _, Carried _, Enumeration _ -> true;
      case MessageRef _, Container _, Count _ -> false;
    };
  }

  /** The type inside all lists and maps. */
  public ValueType innermost() {
    return type instanceof Container container ? container.element().innermost() : type;
  }

  /** How many lists and maps lie around {@link #innermost}. */
  public int containerLevels() {
    return type instanceof Container container ? 1 + container.element().containerLevels() : 0;
  }

  /** The same lists, maps and nullness around another innermost type. */
  public Shape around(ValueType innermost) {
    return new Shape(
        switch (type) {
          case ListOf(Shape element) -> new ListOf(element.around(innermost));
          case MapOf(Shape element) -> new MapOf(element.around(innermost));
          case Scalar _, Carried _, Enumeration _, MessageRef _, Count _ -> innermost;
        },
        nullable);
  }
}
