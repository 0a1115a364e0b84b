package tare.codecs.generator.lock;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import org.jspecify.annotations.Nullable;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.ValueType.Count;
import tare.codecs.generator.schema.ValueType.ListOf;
import tare.codecs.generator.schema.ValueType.MapOf;
import tare.codecs.generator.schema.ValueType.MessageRef;

/**
 * A component or a constant as the source declares it now.
 *
 * @param path its location in error messages
 * @param shape null for a constant
 * @param pinnedNumber the value of its {@code WireNumber}, if it has one
 */
public record DeclaredMember(
    String name, String path, @Nullable Shape shape, @Nullable Integer pinnedNumber) {
  /** Returns the type as the lock file has it. Users commit this text, so it must not change. */
  String formatType() {
    return shape == null ? "" : formatShape(shape);
  }

  /** Whether a message without this member is rejected. */
  boolean isRequired() {
    return shape != null && shape.required();
  }

  private static String formatShape(Shape shape) {
    String type =
        switch (shape.type()) {
          case ListOf(Shape element) -> "List<" + formatShape(element) + ">";
          case MapOf(Shape element) -> "Map<String," + formatShape(element) + ">";
          case MessageRef(_, TypeName javaType) -> ((ClassName) javaType).reflectionName();
          case Enumeration enumeration -> enumeration.javaType().reflectionName();
          case Carried.QUOTED_LONG -> "quoted-long";
          case Carried.QUOTED_DECIMAL -> "quoted-BigDecimal";
          case Carried carried -> ((ClassName) carried.javaType()).simpleName();
          case Scalar.STRING -> "String";
          case Scalar scalar -> scalar.javaType().toString();
          case Count _ -> throw new IllegalArgumentException("A projection is not locked.");
        };
    return shape.nullable() ? type + "?" : type;
  }
}
