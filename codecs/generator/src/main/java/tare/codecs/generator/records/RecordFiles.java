package tare.codecs.generator.records;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.Collection;
import java.util.List;
import javax.lang.model.element.Modifier;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Construction;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.StringLiteral;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.runtime.EmptyKey;
import tare.codecs.runtime.OneOf;

/**
 * Writes the records of messages that have none yet, such that {@link RecordReader} reads them
 * back.
 */
public final class RecordFiles {
  private RecordFiles() {}

  public static List<JavaFile> write(Collection<Message> messages) {
    return messages.stream()
        .map(message ->
            SourceClass.file(
                    ((ClassName) message.javaType()).packageName(),
                    record(message, message.construction()))
                .build())
        .toList();
  }

  /** A part is nested in its message's record. */
  private static TypeSpec.Builder record(Message message, Construction construction) {
    TypeSpec.Builder record =
        TypeSpec.recordBuilder((ClassName) construction.type()).addModifiers(Modifier.PUBLIC);
    if (message.isChoice()) {
      record.addAnnotation(OneOf.class);
    }
    MethodSpec.Builder components = MethodSpec.constructorBuilder();
    for (Construction.Argument argument : construction.arguments()) {
      switch (argument) {
        case Construction.Part(String javaName, Construction part) -> {
          components.addParameter(
              ParameterSpec.builder(part.type(), javaName)
                  .addAnnotation(JsonUnwrapped.class)
                  .build());
          record.addType(record(message, part).build());
        }
        case Construction.FieldValue(int number) ->
            components.addParameter(component(message, message.field(number)));
      }
    }
    return record.recordConstructor(components.build());
  }

  private static ParameterSpec component(Message message, Field field) {
    ParameterSpec.Builder component = ParameterSpec.builder(field.javaType(), field.javaName());
    if (message.isChoice()) {
      return component.build();
    }
    if (field.jsonKey().isEmpty()) {
      component.addAnnotation(EmptyKey.class);
    } else if (!field.jsonKey().equals(field.javaName())) {
      component.addAnnotation(
          annotation(JsonProperty.class, "value", StringLiteral.of(field.jsonKey())));
    }
    if (field.nullStyle() != Field.NullStyle.WRITTEN) {
      String include = field.nullStyle() == Field.NullStyle.LEFT_OUT ? "NON_NULL" : "NON_EMPTY";
      component.addAnnotation(
          annotation(
              JsonInclude.class,
              "value",
              CodeBlock.of("$T.$L", JsonInclude.Include.class, include)));
    }
    if (field.shape().type() instanceof Carried carried && carried.isQuotedNumber()) {
      component.addAnnotation(
          annotation(JsonFormat.class, "shape", CodeBlock.of("$T.STRING", JsonFormat.Shape.class)));
    }
    return component.build();
  }

  private static AnnotationSpec annotation(Class<?> type, String member, CodeBlock value) {
    return AnnotationSpec.builder(type).addMember(member, value).build();
  }
}
