package tare.codecs.generator.schema;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Map;

/** What a field, a list's element or a map's value holds. */
public sealed interface ValueType
    permits Scalar,
        Carried,
        Enumeration,
        ValueType.MessageRef,
        ValueType.Container,
        ValueType.Count {
  /** The Java type where the value cannot be null. */
  TypeName javaType();

  /** A message by name, so that a type can contain itself. */
  record MessageRef(String name, TypeName javaType) implements ValueType {}

  /** A list or a map. */
  sealed interface Container extends ValueType {
    Shape element();
  }

  /** A list. */
  record ListOf(Shape element) implements Container {
    @Override
    public TypeName javaType() {
      return ParameterizedTypeName.get(ClassName.get(List.class), element.javaType().box());
    }
  }

  /** A map with string keys, whose elements are its values. */
  record MapOf(Shape element) implements Container {
    @Override
    public TypeName javaType() {
      return ParameterizedTypeName.get(
          ClassName.get(Map.class), ClassName.get(String.class), element.javaType().box());
    }
  }

  /** In a projection, the length of the message's list of records. */
  record Count() implements ValueType {
    @Override
    public TypeName javaType() {
      return TypeName.INT;
    }
  }
}
