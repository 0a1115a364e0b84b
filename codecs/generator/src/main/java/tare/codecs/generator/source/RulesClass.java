package tare.codecs.generator.source;

import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.StringLiteral;
import tare.codecs.generator.schema.ValueType.Container;
import tare.codecs.generator.schema.ValueType.Count;
import tare.codecs.generator.schema.ValueType.MapOf;
import tare.codecs.generator.schema.ValueType.MessageRef;
import tare.codecs.generator.schema.Words;
import tare.codecs.runtime.Inspection;
import tare.codecs.runtime.Presence;

/** Writes the walk over a value that all six codecs share: for depth, nulls and broken text. */
public final class RulesClass {
  private static final String SUFFIX = "Rules";
  private static final ParameterSpec LEVEL = Code.parameter(int.class, "level");
  private static final ParameterSpec INSPECTION = Code.parameter(Inspection.class, "inspection");
  private static final CodeBlock ENTER = statement("inspection.composite(value, level)");

  private final Target target;
  private final SourceClass source;

  private RulesClass(Target target, Message message) {
    this.target = target;
    source =
        new SourceClass(
            name(target, message.name()),
            "Inspects a value of " + message.name() + " at a level of nesting.");
  }

  static ClassName name(Target target, String message) {
    return target.className(message + SUFFIX);
  }

  /** Wraps a value of a choice in the check that it holds exactly one member. */
  public static CodeBlock checkedChoice(String javaPackage, Message message, CodeBlock value) {
    return message.hasAlternatives()
        ? CodeBlock.of("$T.chosen($L)", ClassName.get(javaPackage, message.name() + SUFFIX), value)
        : value;
  }

  public static JavaFile write(Target target, Message message) {
    return new RulesClass(target, message).write(message);
  }

  private JavaFile write(Message message) {
    List<ParameterSpec> parameters =
        List.of(Code.parameter(message.javaType(), "value"), LEVEL, INSPECTION);
    List<CodeBlock> steps = new ArrayList<>();
    for (Field field : message.fields()) {
      if (!field.javaType().isPrimitive()) {
        CodeBlock value = message.construction().access(CodeBlock.of("value"), field);
        check(field.shape(), value, Words.pascal(field.schemaName()))
            .ifPresent(step ->
                steps.add(
                    Code.lines(statement("field = $L", StringLiteral.of(field.jsonKey())), step)));
      }
    }
    UnaryOperator<CodeBlock> located =
        body ->
            Code.lines(
                statement("$T field = \"\"", String.class),
                Code.located("inField", CodeBlock.of("field"), body));
    source.addMethod(
        "check",
        TypeName.VOID,
        parameters,
        ENTER,
        source.sequence("checkPart", parameters, steps, located));
    if (message.hasAlternatives()) {
      addChosen(message);
    }
    return source.toFile();
  }

  private void addChosen(Message choice) {
    CodeBlock present =
        choice.fields().stream()
            .map(field -> CodeBlock.of("(value.$N() == null ? 0 : 1)", field.javaName()))
            .collect(CodeBlock.joining("$W+ "));
    source.addMethod(
        "chosen",
        choice.javaType(),
        List.of(Code.parameter(choice.javaType(), "value")),
        statement("$T.exactlyOne($L)", Presence.class, present),
        statement("return value"));
  }

  private Optional<CodeBlock> check(Shape shape, CodeBlock value, String title) {
    CodeBlock check =
        switch (shape.type()) {
          case Container container ->
              statement(
                  "$N($L, level + 1, inspection)", addContainerCheck(container, title), value);
          case MessageRef ref ->
              statement("$T.check($L, level + 1, inspection)", name(target, ref.name()), value);
          case Scalar.STRING -> statement("inspection.text($L)", value);
          case Carried carried -> statement("$L.inspect($L, inspection)", carried.carrier(), value);
          case Scalar _, Enumeration _, Count _ ->
              shape.nullable() ? Code.EMPTY : statement("inspection.leaf($L)", value);
        };
    return check.isEmpty()
        ? Optional.empty()
        : Optional.of(
            shape.nullable() ? Code.when(CodeBlock.of("$L != null", value), check) : check);
  }

  private String addContainerCheck(Container container, String title) {
    Shape element = container.element();
    CodeBlock loop;
    if (container instanceof MapOf) {
      CodeBlock key = CodeBlock.of("element.getKey()");
      CodeBlock checkValue =
          check(element, CodeBlock.of("element.getValue()"), title + "Value").orElse(Code.EMPTY);
      loop =
          Code.forEach(
              element.entryType(),
              CodeBlock.of("value.entrySet()"),
              Code.located("atKey", key, statement("inspection.text($L)", key), checkValue));
    } else {
      loop =
          check(element, CodeBlock.of("element"), title + "Element")
              .map(step ->
                  Code.lines(
                      statement("int index = 0"),
                      Code.located(
                          "atIndex",
                          CodeBlock.of("index"),
                          Code.forEach(
                              element.javaType().box(),
                              CodeBlock.of("value"),
                              step,
                              statement("index++")))))
              .orElse(Code.EMPTY);
    }
    if (element.isLeaf() && !loop.isEmpty()) {
      loop = Code.when(CodeBlock.of("inspection.looksAtLeaves()"), loop);
    }
    return source.addHelper(
        "check" + title,
        TypeName.VOID,
        List.of(Code.parameter(container.javaType(), "value"), LEVEL, INSPECTION),
        ENTER,
        loop);
  }
}
