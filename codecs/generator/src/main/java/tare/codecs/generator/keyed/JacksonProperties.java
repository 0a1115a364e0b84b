package tare.codecs.generator.keyed;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.StringLiteral;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.schema.ValueType.Container;
import tare.codecs.generator.schema.Words;
import tare.codecs.generator.source.Target;

/** The annotations that hold databind to one field's key, nullness and style. */
final class JacksonProperties {
  static final ClassName DESERIALIZE =
      ClassName.get("tools.jackson.databind.annotation", "JsonDeserialize");

  private static final ClassName NULLS = annotation("Nulls");
  private static final ClassName STRICT = Target.stockSupport("StrictValues");

  private JacksonProperties() {}

  static ClassName annotation(String name) {
    return ClassName.get("com.fasterxml.jackson.annotation", name);
  }

  static AnnotationSpec annotation(ClassName type, String member, String format, Object... values) {
    return AnnotationSpec.builder(type).addMember(member, format, values).build();
  }

  /** The name by which databind knows the field. */
  static CodeBlock name(Field field) {
    return field.jsonKey().isEmpty()
        ? CodeBlock.of("$T.STAND_IN", Target.stockSupport("EmptyKeys"))
        : StringLiteral.of(field.jsonKey());
  }

  /** For each level of lists and maps, whether an element may be null. */
  static List<Boolean> nullableByLevel(Shape shape) {
    List<Boolean> levels = new ArrayList<>();
    for (Shape level = shape;
        level.type() instanceof Container container;
        level = container.element()) {
      levels.add(container.element().nullable());
    }
    return levels;
  }

  /** Any class that the annotations name is nested in {@code owner}, through {@code addNested}. */
  static List<AnnotationSpec> of(Field field, ClassName owner, Consumer<TypeSpec> addNested) {
    Shape shape = field.shape();
    List<AnnotationSpec> all = new ArrayList<>();
    all.add(annotation(annotation("JsonProperty"), "value", "$L", name(field)));
    if (field.jsonKey().isEmpty()) {
      all.add(annotation(annotation("JsonAlias"), "value", "$S", ""));
    }
    AnnotationSpec.Builder setter = AnnotationSpec.builder(annotation("JsonSetter"));
    if (shape.required() || (!shape.nullable() && !field.javaType().isPrimitive())) {
      setter.addMember("nulls", "$T.$L", NULLS, shape.required() ? "FAIL" : "AS_EMPTY");
    }
    List<Boolean> nullableByLevel = nullableByLevel(shape);
    if (nullableByLevel.contains(false) && nullableByLevel.contains(true)) {
      ClassName check = owner.nestedClass(Words.pascal(field.schemaName()) + "Check");
      addNested.accept(nullElementCheck(check, shape, nullableByLevel));
      all.add(annotation(DESERIALIZE, "converter", "$T.class", check));
    } else if (nullableByLevel.contains(false)) {
      setter.addMember("contentNulls", "$T.FAIL", NULLS);
    }
    if (!setter.build().members().isEmpty()) {
      all.add(setter.build());
    }
    if (shape.type() instanceof ValueType.Count) {
      all.add(annotation(DESERIALIZE, "using", "$T.class", STRICT.nestedClass("Count")));
    } else if (shape.type() instanceof Carried carried && carried.isQuotedNumber()) {
      all.add(
          annotation(
              DESERIALIZE, "using", "$T.class", STRICT.nestedClass(Words.pascal(carried.name()))));
    }
    ClassName include = annotation("JsonInclude");
    all.add(
        annotation(include, "value", "$T.$L", include.nestedClass("Include"), inclusion(field)));
    return all;
  }

  private static String inclusion(Field field) {
    return switch (field.nullStyle()) {
      case WRITTEN -> "ALWAYS";
      case LEFT_OUT -> field.shape().nullable() ? "NON_NULL" : "ALWAYS";
      case LEFT_OUT_IF_EMPTY -> "NON_EMPTY";
    };
  }

  private static TypeSpec nullElementCheck(
      ClassName name, Shape shape, List<Boolean> nullableByLevel) {
    String levels = nullableByLevel.stream().map(String::valueOf).collect(Collectors.joining(", "));
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .superclass(
            ParameterizedTypeName.get(
                Target.stockSupport("NullElementCheck"), shape.type().javaType()))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PUBLIC)
                .addStatement("super($L)", levels)
                .build())
        .build();
  }
}
