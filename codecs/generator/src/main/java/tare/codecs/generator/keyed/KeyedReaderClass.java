package tare.codecs.generator.keyed;

import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Choices;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.StringLiteral;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.schema.ValueType.Container;
import tare.codecs.generator.schema.ValueType.ListOf;
import tare.codecs.generator.schema.ValueType.MessageRef;
import tare.codecs.generator.schema.Words;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Switch;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.source.Variables;
import tare.codecs.runtime.json.JsonChoice;

/** Writes the class that reads one message from JSON or BSON. */
final class KeyedReaderClass {

  private final Notation notation;
  private final Target target;
  private final SourceClass source;

  private KeyedReaderClass(Notation notation, Target target, Message message) {
    this.notation = notation;
    this.target = target;
    source =
        new SourceClass(
            notation.readerOf(target, message.name()),
            "Reads " + message.name() + " from " + notation + ".");
  }

  static JavaFile write(Notation notation, Schema schema, Target target, Message message) {
    KeyedReaderClass reader = new KeyedReaderClass(notation, target, message);
    return notation.isBare(message) ? reader.writeBare(schema, message) : reader.write(message);
  }

  private JavaFile writeBare(Schema schema, Message choice) {
    source.addConstant(
        ClassName.get(JsonChoice.class),
        "CHOICE",
        Choices.chooser(schema, choice),
        Modifier.PRIVATE);
    CodeBlock value =
        source.construct(
            choice,
            List.of(),
            number -> {
              Field field = choice.field(number);
              CodeBlock read = read(field.shape().type(), Words.pascal(field.schemaName()));
              return choice.hasAlternatives()
                  ? CodeBlock.of("member == $L ? $L : null", choice.fields().indexOf(field), read)
                  : read;
            });
    source.addMethod(
        "read",
        choice.javaType(),
        List.of(Code.parameter(notation.reader, "outer")),
        statement("$T in = outer.choose(CHOICE)", notation.reader),
        choice.hasAlternatives() ? statement("int member = in.member()") : Code.EMPTY,
        statement("return $L", value));
    return source.toFile();
  }

  private JavaFile write(Message message) {
    CodeBlock keys =
        message.fields().stream()
            .map(field -> StringLiteral.of(field.jsonKey()))
            .collect(CodeBlock.joining(",$W"));
    source.addConstant(
        ClassName.get(notation.keys),
        "KEYS",
        CodeBlock.of("new $T($L)", notation.keys, keys),
        Modifier.PRIVATE);

    Variables variables = new Variables(source, message);
    CodeBlock index = CodeBlock.of("index");
    Switch fields =
        new Switch(
            index,
            index,
            CodeBlock.of(
                message.isProjection() || notation == Notation.BSON
                    ? "in.skip()"
                    : "throw in.unknownKey()"));
    Map<Integer, CodeBlock> arguments = new HashMap<>();
    for (Field field : message.fields()) {
      CodeBlock variable = variables.declare(field.schemaName(), field.shape().javaType());
      fields.add(
          arguments.size(),
          CodeBlock.of("$L", arguments.size()),
          CodeBlock.of("$L = $L", variable, readField(field)));
      arguments.put(field.number(), finish(field, variable));
    }
    source.addMethod(
        "read",
        message.javaType(),
        List.of(notation.in()),
        variables.declarations(),
        statement("in.startObject()"),
        Code.block(
            CodeBlock.of(
                "for (int index = in.nextKey(KEYS, 0); index != $T.END;$Windex = in.nextKey(KEYS, index + 1))",
                notation.reader),
            Code.located(
                "inField",
                CodeBlock.of("KEYS.name(index)"),
                fields.emit(
                    source,
                    "readPart",
                    variables.with(notation.in(), Code.parameter(int.class, "index"))))),
        statement("return $L", source.construct(message, variables.with(), arguments::get)));
    return source.toFile();
  }

  /** A null stands for an absent field. */
  private CodeBlock readField(Field field) {
    Shape shape = field.shape();
    CodeBlock read = read(shape.type(), Words.pascal(field.schemaName()));
    return shape.required()
        ? read
        : CodeBlock.of("in.isNull() ? $L : $L", Code.zero(shape.javaType()), read);
  }

  static CodeBlock finish(Field field, CodeBlock variable) {
    Shape shape = field.shape();
    if (shape.nullable() || shape.javaType().isPrimitive()) {
      return variable;
    }
    return shape.required() ? Code.required(variable, field.jsonKey()) : Code.orEmpty(variable);
  }

  private CodeBlock read(ValueType type, String title) {
    return switch (type) {
      case Scalar scalar -> CodeBlock.of("in.read$L()", scalar.title());
      case Enumeration enumeration -> CodeBlock.of("in.readEnum($L)", target.names(enumeration));
      case Carried carried -> CodeBlock.of("in.readCarried($L)", carried.carrier());
      case MessageRef ref -> CodeBlock.of("$T.read(in)", notation.readerOf(target, ref.name()));
      case Container container ->
          source.extract(
              "read" + title,
              type.javaType(),
              List.of(notation.in()),
              readContainer(container, title));
      case ValueType.Count _ -> CodeBlock.of("in.readCount()");
    };
  }

  private CodeBlock readContainer(Container container, String title) {
    CodeBlock read = read(container.element().type(), title + "Element");
    CodeBlock element =
        container.element().nullable() ? CodeBlock.of("in.isNull() ? null : $L", read) : read;
    if (container instanceof ListOf) {
      return Code.lines(
          container.element().isLeaf()
              ? statement("$T list = in.startPlainList()", container.javaType())
              : Code.lines(
                  statement("in.startList()"),
                  statement("$T list = new $T<>()", container.javaType(), ArrayList.class)),
          Code.located(
              "atIndex",
              CodeBlock.of("list.size()"),
              Code.block(
                  CodeBlock.of("while (in.nextElement())"), statement("list.add($L)", element))),
          statement("return list"));
    }
    return Code.lines(
        statement("in.start$L()", notation.map()),
        statement("$T map = new $T<>()", container.javaType(), LinkedHashMap.class),
        Code.block(
            CodeBlock.of(
                "for ($T key = in.nextMapKey(); key != null; key = in.nextMapKey())", String.class),
            Code.located("atKey", CodeBlock.of("key"), statement("map.put(key, $L)", element))),
        statement("return map"));
  }
}
