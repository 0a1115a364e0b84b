package tare.codecs.generator.keyed;

import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;
import javax.lang.model.element.Modifier;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.StringLiteral;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.schema.ValueType.Container;
import tare.codecs.generator.schema.ValueType.ListOf;
import tare.codecs.generator.schema.ValueType.MessageRef;
import tare.codecs.generator.schema.Words;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.RulesClass;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Target;

/** Writes the class that writes one message as JSON or BSON. */
final class KeyedWriterClass {

  private static final CodeBlock START = statement("int start = out.start()");

  private final Notation notation;
  private final Target target;
  private final SourceClass source;

  private KeyedWriterClass(Notation notation, Target target, Message message) {
    this.notation = notation;
    this.target = target;
    source =
        new SourceClass(
            notation.writerOf(target, message.name()),
            "Writes " + message.name() + " as " + notation + ".");
  }

  static JavaFile write(Notation notation, Target target, Message message) {
    return new KeyedWriterClass(notation, target, message).write(message);
  }

  private JavaFile write(Message message) {
    List<ParameterSpec> parameters =
        List.of(notation.out(), Code.parameter(message.javaType(), "value"));
    CodeBlock checked =
        message.hasAlternatives()
            ? statement(
                "$L",
                RulesClass.checkedChoice(target.javaPackage(), message, CodeBlock.of("value")))
            : Code.EMPTY;
    if (notation.isBare(message)) {
      source.addMethod(
          "write",
          TypeName.VOID,
          parameters,
          checked,
          message.fields().stream()
              .map(field -> writeField(message, field, CodeBlock.of("out")))
              .collect(CodeBlock.joining("")));
      return source.toFile();
    }
    List<CodeBlock> steps =
        message.fields().stream()
            .map(field -> writeField(message, field, afterKey(field)))
            .toList();
    source.addMethod(
        "write",
        TypeName.VOID,
        parameters,
        steps.isEmpty() ? Code.REQUIRE_VALUE : checked,
        START,
        source.sequence("writePart", parameters, steps),
        statement("out.endObject(start)"));
    return source.toFile();
  }

  /** The writer, once it has written the field's key. */
  private CodeBlock afterKey(Field field) {
    String key = Words.constant(field.schemaName()) + "_KEY";
    source.addConstant(
        ClassName.get(notation.key),
        key,
        CodeBlock.of("$T.key($L)", notation.key, StringLiteral.of(field.jsonKey())),
        Modifier.PRIVATE);
    return CodeBlock.of("out.key($N)", key);
  }

  private CodeBlock writeField(Message message, Field field, CodeBlock out) {
    CodeBlock value = message.construction().access(CodeBlock.of("value"), field);
    String title = Words.pascal(field.schemaName());
    if (!field.shape().nullable()) {
      CodeBlock write = writePresent(field.shape().type(), out, value, title);
      return field.nullStyle() == Field.NullStyle.LEFT_OUT_IF_EMPTY
          ? Code.when(CodeBlock.of("!$L.isEmpty()", value), write)
          : write;
    }
    if (field.nullStyle() == Field.NullStyle.WRITTEN) {
      return writeValue(field.shape(), out, value, title);
    }
    // BSON is the stored form, and must keep an empty value distinct from null.
    boolean omitsEmpty =
        field.nullStyle() == Field.NullStyle.LEFT_OUT_IF_EMPTY && notation == Notation.JSON;
    return Code.when(
        CodeBlock.of(omitsEmpty ? "$1L != null && !$1L.isEmpty()" : "$1L != null", value),
        writePresent(field.shape().type(), out, value, title));
  }

  private CodeBlock writeValue(Shape shape, CodeBlock out, CodeBlock value, String title) {
    CodeBlock present = writePresent(shape.type(), out, value, title);
    return shape.nullable()
        ? Code.either(CodeBlock.of("$L == null", value), statement("$L.writeNull()", out), present)
        : present;
  }

  private CodeBlock writePresent(ValueType type, CodeBlock out, CodeBlock value, String title) {
    return switch (type) {
      case Scalar scalar -> statement("$L.write$L($L)", out, scalar.title(), value);
      case Enumeration enumeration ->
          statement("$L.writeEnum($L, $L)", out, target.names(enumeration), value);
      case Carried carried when carried == Carried.DECIMAL || carried == Carried.QUOTED_DECIMAL ->
          statement(
              "$1L.writeCarried($2L, $2L.requireReadable($3L))", out, carried.carrier(), value);
      case Carried carried -> statement("$L.writeCarried($L, $L)", out, carried.carrier(), value);
      case MessageRef ref ->
          statement("$T.write($L, $L)", notation.writerOf(target, ref.name()), out, value);
      case Container container ->
          statement(
              "$N($L, $L)",
              source.addHelper(
                  "write" + title,
                  TypeName.VOID,
                  List.of(notation.out(), Code.parameter(type.javaType(), "value")),
                  START,
                  writeContainer(container, title + "Element")),
              out,
              value);
      case ValueType.Count _ -> throw new IllegalArgumentException("A count is never written.");
    };
  }

  private CodeBlock writeContainer(Container container, String title) {
    Shape element = container.element();
    if (container instanceof ListOf) {
      return Code.lines(
          Code.forEach(
              element.javaType().box(),
              CodeBlock.of("value"),
              writeValue(element, CodeBlock.of("out.element()"), CodeBlock.of("element"), title)),
          statement("out.endList(start)"));
    }
    return Code.lines(
        Code.forEach(
            element.entryType(),
            CodeBlock.of("value.entrySet()"),
            writeValue(
                element,
                CodeBlock.of("out.key(element.getKey())"),
                CodeBlock.of("element.getValue()"),
                title)),
        statement("out.end$L(start)", notation.map()));
  }
}
