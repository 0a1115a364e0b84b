package tare.codecs.generator.protobuf;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.Map;
import java.util.Optional;
import tare.codecs.generator.mapping.StockAccessors;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.wire.Dialect;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireField.Arity;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;

/** How protoc's classes give up their fields. */
record ProtocAccessors(WireSchema wire, Target target) implements StockAccessors {
  static final ClassName BYTE_STRING = ClassName.get("com.google.protobuf", "ByteString");

  @Override
  public TypeName type(WireMessage message) {
    if (!message.isEntry()) {
      return target.stockClass(Dialect.PROTOBUF, message.name());
    }
    WireField value = message.valueField();
    TypeName valueType =
        switch (value.element()) {
          case ValueType.MessageRef _ -> type(wire.elementOf(value));
          case Scalar.BYTES -> BYTE_STRING;
          case Scalar scalar -> scalar.javaType();
          default -> TypeName.INT;
        };
    return ParameterizedTypeName.get(
        ClassName.get(Map.Entry.class), ClassName.get(String.class), valueType.box());
  }

  @Override
  public CodeBlock get(WireMessage message, WireField field) {
    if (field.arity() == Arity.COUNT) {
      return CodeBlock.of("message.get$LCount()", field.title());
    }
    return CodeBlock.of(
        "message.get$L()",
        message.isEntry() ? field.title() : ToProtobufClass.accessor(field, field));
  }

  @Override
  public Optional<CodeBlock> has(WireMessage message, WireField field) {
    boolean hasPresence =
        field.element() instanceof ValueType.MessageRef
            || (field.nullable() && field.element() instanceof Scalar);
    return hasPresence && !message.isEntry()
        ? Optional.of(CodeBlock.of("message.has$L()", field.title()))
        : Optional.empty();
  }

  @Override
  public boolean absentIsNull() {
    return false;
  }

  @Override
  public boolean limitsDepth() {
    return true;
  }

  @Override
  public Elements elements(WireField field, CodeBlock whenAbsent) {
    CodeBlock count = Code.statement("int count = message.get$LCount()", field.title());
    if (field.arity() == Arity.MAP) {
      WireMessage entry = wire.elementOf(field);
      CodeBlock loop =
          CodeBlock.of(
              "for ($T entry : message.get$LMap().entrySet())",
              type(entry),
              ToProtobufClass.accessor(field, entry.valueField()));
      return new Elements(Code.EMPTY, count, loop, CodeBlock.of("entry"));
    }
    return new Elements(
        Code.EMPTY,
        count,
        Elements.BY_INDEX,
        CodeBlock.of("message.get$L(i)", ToProtobufClass.accessor(field, field)));
  }
}
