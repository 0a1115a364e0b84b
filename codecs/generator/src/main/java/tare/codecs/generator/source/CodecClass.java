package tare.codecs.generator.source;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Schema;
import tare.codecs.runtime.Inspection;
import tare.codecs.runtime.Nesting;

/** A public codec class, for a root or for its page. */
public final class CodecClass {
  /**
   * What a codec is for.
   *
   * @param envelopeLevels the outer levels that the nesting limit does not count
   */
  public record Subject(Message message, Message projection, int envelopeLevels) {
    public static List<Subject> of(Schema schema) {
      return List.of(
          new Subject(schema.root(), schema.projection(), 0),
          new Subject(schema.page(), schema.page(), Nesting.PAGE_LEVELS));
    }
  }

  private final Schema schema;
  private final Target target;
  private final Subject subject;
  private final TypeSpec.Builder type;

  /**
   * Starts the class {@code <Message><kind>Codec}.
   *
   * @param moreTypes the base's type arguments after the message and the projection
   */
  public CodecClass(
      Schema schema,
      Target target,
      Subject subject,
      String kind,
      ClassName base,
      TypeName... moreTypes) {
    this(
        schema,
        target,
        subject,
        kind,
        ParameterizedTypeName.get(
            base,
            Stream.concat(
                    Stream.of(subject.message().javaType(), subject.projection().javaType()),
                    Stream.of(moreTypes))
                .toArray(TypeName[]::new)));
  }

  public CodecClass(
      Schema schema, Target target, Subject subject, String kind, ParameterizedTypeName base) {
    this.schema = schema;
    this.target = target;
    this.subject = subject;
    type =
        TypeSpec.classBuilder(name(target, subject.message(), kind))
            .addJavadoc(
                "The $L codec for $L. It is safe to share between threads.\n",
                kind,
                subject.message().name())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .superclass(base)
            .addStaticBlock(FingerprintsClass.callVerify(schema, target));
  }

  public static ClassName name(Target target, Message message, String kind) {
    return target.className(message.name() + kind + "Codec");
  }

  /** Adds the constructor, which passes the root's name and then these. */
  public CodecClass constructor(CodeBlock... arguments) {
    List<CodeBlock> all =
        Stream.concat(Stream.of(CodeBlock.of("$S", subject.message().name())), Stream.of(arguments))
            .toList();
    type.addMethod(
        MethodSpec.constructorBuilder()
            .addModifiers(Modifier.PUBLIC)
            .addStatement("super($L)", CodeBlock.join(all, ",$W"))
            .build());
    return this;
  }

  /** Overrides a protected method with one expression. */
  public CodecClass override(
      String name, TypeName returns, List<ParameterSpec> parameters, CodeBlock expression) {
    return override(Modifier.PROTECTED, name, returns, parameters, expression);
  }

  public CodecClass override(
      Modifier visibility,
      String name,
      TypeName returns,
      List<ParameterSpec> parameters,
      CodeBlock expression) {
    type.addMethod(
        MethodSpec.methodBuilder(name)
            .addAnnotation(Override.class)
            .addModifiers(visibility)
            .returns(returns)
            .addParameters(parameters)
            .addStatement(returns.equals(TypeName.VOID) ? "$L" : "return $L", expression)
            .build());
    return this;
  }

  public CodecClass add(MethodSpec method) {
    type.addMethod(method);
    return this;
  }

  public ParameterSpec value() {
    return Code.parameter(subject.message().javaType(), "value");
  }

  public JavaFile toFile() {
    CodeBlock walk =
        CodeBlock.of(
            "$T.check(value, $L, inspection)",
            RulesClass.name(target, subject.message().name()),
            1 - subject.envelopeLevels());
    override(
        "inspect",
        TypeName.VOID,
        List.of(value(), Code.parameter(Inspection.class, "inspection")),
        walk);
    if (schema.canNestTooDeeply()) {
      override(
          "checkNesting",
          TypeName.VOID,
          List.of(value()),
          CodeBlock.of("inspect(value, $T.NESTING)", Inspection.class));
    }
    return SourceClass.file(target.javaPackage(), type).build();
  }
}
