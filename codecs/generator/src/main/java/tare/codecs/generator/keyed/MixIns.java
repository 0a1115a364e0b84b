package tare.codecs.generator.keyed;

import static tare.codecs.generator.keyed.JacksonProperties.annotation;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import tare.codecs.generator.schema.Construction;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.NameScope;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.Words;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Target;

/** Writes the annotations that a team would put on its records to hold databind to the model. */
final class MixIns {
  private static final ClassName MAPPER_BUILDER =
      ClassName.get("tools.jackson.databind.json", "JsonMapper", "Builder");
  private static final ClassName ENUM_FEATURE =
      ClassName.get("tools.jackson.databind.cfg", "EnumFeature");

  private final Schema schema;
  private final Target target;
  private final List<JavaFile> files = new ArrayList<>();
  private final List<CodeBlock> registrations = new ArrayList<>();
  private final NameScope names = new NameScope(List.of());

  MixIns(Schema schema, Target target) {
    this.schema = schema;
    this.target = target;
  }

  ClassName registry() {
    return target.className(schema.root().name() + "MixIns");
  }

  List<JavaFile> write() {
    schema.messages().values().forEach(this::describe);
    if (schema.classes().values().stream().anyMatch(info -> info.defaultConstant() != null)) {
      registrations.add(
          Code.statement(
              "builder.enable($T.READ_UNKNOWN_ENUM_VALUES_USING_DEFAULT_VALUE)", ENUM_FEATURE));
    }
    SourceClass registry =
        new SourceClass(registry(), "Tells Jackson the rules of " + schema.root().name() + ".");
    List<ParameterSpec> builder = List.of(Code.parameter(MAPPER_BUILDER, "builder"));
    registry.addMethod(
        "addTo", TypeName.VOID, builder, registry.sequence("addPart", builder, registrations));
    files.add(registry.toFile());
    return files;
  }

  private void describe(Message message) {
    if (message.isChoice()) {
      files.add(JacksonChoiceClass.write(schema, target, message));
      registrations.add(
          Code.statement(
              "builder.addModule(new $T().module())", JacksonChoiceClass.name(target, message)));
    } else {
      mixIn(message, message.name(), message.construction());
    }
  }

  private void mixIn(Message message, String wantedName, Construction construction) {
    ClassName name = target.className(names.claim(wantedName, "Part") + "MixIn");
    TypeSpec.Builder mixIn =
        TypeSpec.interfaceBuilder(name)
            .addJavadoc("Jackson's annotations for $L.\n", message.name());
    AnnotationSpec.Builder order = AnnotationSpec.builder(annotation("JsonPropertyOrder"));
    for (Construction.Argument argument : construction.arguments()) {
      switch (argument) {
        case Construction.Part(String javaName, Construction part) -> {
          mixIn(message, wantedName + Words.pascal(javaName), part);
          order.addMember("value", "$S", javaName);
          mixIn.addMethod(
              accessor(javaName, part.type()).addAnnotation(annotation("JsonUnwrapped")).build());
        }
        case Construction.FieldValue(int number) -> {
          Field field = message.field(number);
          order.addMember("value", "$L", JacksonProperties.name(field));
          mixIn.addMethod(
              accessor(field.javaName(), field.javaType())
                  .addAnnotations(JacksonProperties.of(field, name, mixIn::addType))
                  .build());
        }
      }
    }
    mixIn.addAnnotation(order.build());
    if (!construction.isFlat() && construction.equals(message.construction())) {
      files.add(JacksonBuilderClass.write(target, message));
      mixIn.addAnnotation(
          annotation(
              JacksonProperties.DESERIALIZE,
              "builder",
              "$T.class",
              JacksonBuilderClass.name(target, message)));
    }
    if (message.isProjection()) {
      mixIn.addAnnotation(
          AnnotationSpec.builder(annotation("JsonIgnoreProperties"))
              .addMember("ignoreUnknown", "true")
              .build());
    }
    files.add(SourceClass.file(target.javaPackage(), mixIn).build());
    TypeName record =
        construction.type() instanceof ParameterizedTypeName generic
            ? generic.rawType()
            : construction.type();
    registrations.add(Code.statement("builder.addMixIn($T.class, $T.class)", record, name));
  }

  private static MethodSpec.Builder accessor(String name, TypeName type) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
        .returns(type);
  }
}
