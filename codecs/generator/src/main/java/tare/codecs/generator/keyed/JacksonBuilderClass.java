package tare.codecs.generator.keyed;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Target;

/**
 * Writes the mutable class that databind fills for a message that spans several records. Reading
 * through {@code @JsonUnwrapped} would buffer every token and replay it for each part, which no
 * team that cared for speed would accept.
 */
final class JacksonBuilderClass {
  private JacksonBuilderClass() {}

  static ClassName name(Target target, Message message) {
    return target.className(message.name() + "JacksonBuilder").nestedClass("Fields");
  }

  static JavaFile write(Target target, Message message) {
    ClassName name = name(target, message);
    SourceClass source =
        new SourceClass(name.topLevelClassName(), "Builds " + message.name() + " for Jackson.");
    TypeSpec.Builder fields =
        TypeSpec.classBuilder(name).addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL);
    for (Field field : message.fields()) {
      TypeName type = field.shape().javaType();
      fields.addField(
          FieldSpec.builder(
                  type.isPrimitive() ? type : Shape.orNull(type), field.javaName(), Modifier.PUBLIC)
              .addAnnotations(
                  JacksonProperties.of(field, name.topLevelClassName(), source::addNested))
              .build());
    }
    fields.addMethod(
        MethodSpec.methodBuilder("build")
            .addModifiers(Modifier.PUBLIC)
            .returns(message.javaType())
            .addStatement("return create(this)")
            .build());
    source.addNested(fields.build());
    List<ParameterSpec> holder = List.of(Code.parameter(name, "fields"));
    CodeBlock value =
        source.construct(
            message,
            holder,
            number ->
                KeyedReaderClass.finish(
                    message.field(number),
                    CodeBlock.of("fields.$N", message.field(number).javaName())));
    source.addMethod("create", message.javaType(), holder, Code.statement("return $L", value));
    return source.toFile();
  }
}
