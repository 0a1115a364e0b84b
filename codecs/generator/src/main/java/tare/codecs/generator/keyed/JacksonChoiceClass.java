package tare.codecs.generator.keyed;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.function.Function;
import javax.lang.model.element.Modifier;
import tare.codecs.generator.schema.Choices;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Target;

/** Writes the class that gives databind the members of a choice. */
final class JacksonChoiceClass {
  private static final ClassName BASE = Target.stockSupport("JacksonChoice");

  private JacksonChoiceClass() {}

  static ClassName name(Target target, Message choice) {
    return target.className(choice.name() + "JacksonChoice");
  }

  static JavaFile write(Schema schema, Target target, Message choice) {
    CodeBlock members =
        choice.fields().stream()
            .map(field ->
                CodeBlock.of(
                    "new $T($L, /* holdsNulls= */ $L)",
                    BASE.nestedClass("Member"),
                    JacksonCodecs.typeReference(field.shape().type().javaType().box()),
                    JacksonProperties.nullableByLevel(field.shape()).contains(true)))
            .collect(CodeBlock.joining(",$W"));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name(target, choice))
            .addJavadoc("The members of $L, for Jackson.\n", choice.name())
            .addModifiers(Modifier.FINAL)
            .superclass(ParameterizedTypeName.get(BASE, choice.javaType()))
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addCode(
                        "super($T.class,$W$L,$W$L);\n",
                        choice.javaType(),
                        Choices.chooser(schema, choice),
                        members)
                    .build())
            .addMethod(
                override(
                        "create",
                        choice.javaType(),
                        bySwitch(choice, field -> create(choice, field)))
                    .addAnnotation(
                        AnnotationSpec.builder(SuppressWarnings.class)
                            .addMember("value", "$S", "unchecked")
                            .build())
                    .addParameter(int.class, "member")
                    .addParameter(Object.class, "value")
                    .build())
            .addMethod(
                override(
                        "member",
                        Shape.orNull(ClassName.OBJECT),
                        bySwitch(choice, field -> CodeBlock.of("value.$N()", field.javaName())))
                    .addParameter(choice.javaType(), "value")
                    .addParameter(int.class, "member")
                    .build());
    return SourceClass.file(target.javaPackage(), type).build();
  }

  private static CodeBlock create(Message choice, Field chosen) {
    CodeBlock value = CodeBlock.of("($T) value", chosen.shape().type().javaType().box());
    return CodeBlock.of(
        "new $T($L)",
        choice.javaType(),
        choice.fields().stream()
            .map(field -> field.equals(chosen) ? value : CodeBlock.of("null"))
            .collect(CodeBlock.joining(", ")));
  }

  private static CodeBlock bySwitch(Message choice, Function<Field, CodeBlock> result) {
    CodeBlock.Builder code = CodeBlock.builder().add("return switch (member) {\n").indent();
    for (int i = 0; i < choice.fields().size(); i++) {
      code.addStatement("case $L -> $L", i, result.apply(choice.fields().get(i)));
    }
    return code.addStatement("default -> throw new $T(member)", IndexOutOfBoundsException.class)
        .unindent()
        .add("};\n")
        .build();
  }

  private static MethodSpec.Builder override(String name, TypeName returns, CodeBlock body) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PROTECTED)
        .returns(returns)
        .addCode(body);
  }
}
