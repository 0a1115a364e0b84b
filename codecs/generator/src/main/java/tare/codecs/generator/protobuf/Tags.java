package tare.codecs.generator.protobuf;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.Switch;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.runtime.protobuf.ProtobufReader;
import tare.codecs.runtime.protobuf.WireType;

/** Wire types and tags, spelled so that they can be checked against the {@code .proto} by eye. */
final class Tags {
  static final ParameterSpec IN = Code.parameter(ProtobufReader.class, "in");
  static final ParameterSpec SPAN = Code.parameter(long.class, "span");
  static final ParameterSpec TAG = Code.parameter(int.class, "tag");

  private Tags() {}

  static CodeBlock wireType(ValueType element) {
    return constant(
        switch (element) {
          case Scalar.BOOLEAN, Scalar.INT, Scalar.LONG -> "VARINT";
          case Scalar.FLOAT -> "I32";
          case Scalar.DOUBLE -> "I64";
          case Enumeration _ -> "VARINT";
          default -> "LEN";
        });
  }

  static CodeBlock constant(String name) {
    return CodeBlock.of("$T." + name, WireType.class);
  }

  static boolean isPacked(WireField field) {
    return !field.isSingle() && !field.hasSizedElements();
  }

  /** The word in {@code read...} and {@code write...} for a scalar or an enum. */
  static String title(ValueType element) {
    return element instanceof Scalar scalar ? scalar.title() : "Int";
  }

  /** A switch on the tag, to which {@link #addCase} adds fields. */
  static Switch newSwitch(WireMessage message) {
    return new Switch(
        CodeBlock.of("tag"), CodeBlock.of("(tag >>> 3)"), CodeBlock.of("in.skip(tag)"));
  }

  /** The tag that protobuf-java writes. */
  static CodeBlock usual(WireField field) {
    return tag(field, isPacked(field) ? constant("LEN") : wireType(field.element()));
  }

  private static CodeBlock tag(WireField field, CodeBlock wireType) {
    return CodeBlock.of("$L << 3 | $L", field.number(), wireType);
  }

  /** Numbers in a list may arrive packed or one by one. */
  static void addCase(Switch fields, WireField field, CodeBlock action) {
    fields.add(
        field.number(),
        isPacked(field)
            ? CodeBlock.of("$L, $L", usual(field), tag(field, wireType(field.element())))
            : usual(field),
        action);
  }

  static CodeBlock forEachTag(CodeBlock body) {
    return Code.block(
        CodeBlock.of("for (int tag = in.nextTag(); tag != 0; tag = in.nextTag())"), body);
  }
}
