package tare.codecs.generator.protobuf;

import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterSpec;
import java.util.List;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.wire.Dialect;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireField.Arity;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;

/** Writes the half of the stock mapper that fills protoc's builders. */
final class ToProtobufClass {
  private static final ClassName BYTES =
      ClassName.get("com.google.protobuf", "UnsafeByteOperations");

  private final WireSchema wire;
  private final Target target;

  ToProtobufClass(WireSchema wire, Target target) {
    this.wire = wire;
    this.target = target;
  }

  ClassName name(WireMessage message) {
    return target.className(message.name() + "ToProtobuf");
  }

  JavaFile write(WireMessage message) {
    SourceClass source =
        new SourceClass(name(message), "Builds protoc's message from " + message.name() + ".");
    ClassName built = target.stockClass(Dialect.PROTOBUF, message.name());
    ParameterSpec value = Code.parameter(message.javaType(), "value");
    ParameterSpec builder = Code.parameter(built.nestedClass("Builder"), "builder");
    List<CodeBlock> steps = message.fields().stream().map(field -> set(message, field)).toList();
    source.addMethod(
        "build",
        built,
        List.of(value),
        statement("$T builder = $T.newBuilder()", builder.type(), built),
        steps.isEmpty()
            ? Code.REQUIRE_VALUE
            : source.sequence("buildPart", List.of(builder, value), steps),
        statement("return builder.build()"));
    return source.toFile();
  }

  private CodeBlock set(WireMessage message, WireField field) {
    CodeBlock value = message.access(field);
    if (field.isSingle()) {
      CodeBlock set = add("set", field, value);
      return field.nullable() ? Code.when(message.isWritten(field), set) : set;
    }
    boolean isMap = field.arity() == Arity.MAP;
    WireField content = isMap ? wire.elementOf(field).valueField() : field;
    if (content.element() instanceof Scalar
        && content.element() != Scalar.BYTES
        && (isMap || content.element() != Scalar.STRING)) {
      return Code.when(
          message.isWritten(field),
          statement("builder.$LAll$L($L)", isMap ? "put" : "add", field.title(), value));
    }
    CodeBlock add =
        isMap
            ? statement(
                "builder.put$L(element.getKey(), $L)",
                accessor(field, content),
                convert(content, CodeBlock.of("element.getValue()")))
            : add("add", field, CodeBlock.of("element"));
    return Code.forEach(field.element().javaType(), field.elementsOf(value), add);
  }

  private CodeBlock add(String verb, WireField field, CodeBlock value) {
    CodeBlock set =
        statement("builder.$L$L($L)", verb, accessor(field, field), convert(field, value));
    // A logical type's text would be formatted twice.
    if (field.element() != Scalar.STRING || field.carried() != null) {
      return set;
    }
    return Code.either(
        CodeBlock.of("$T.isLongText($L)", Target.stockSupport("StockValues"), value),
        statement(
            "builder.$L$LBytes($T.copyFromUtf8($L))",
            verb,
            field.title(),
            ProtocAccessors.BYTE_STRING,
            value),
        set);
  }

  /** Enums go by number, which spares a look-up of protoc's constant. */
  static String accessor(WireField field, WireField content) {
    return field.title() + (content.element() instanceof Enumeration ? "Value" : "");
  }

  private CodeBlock convert(WireField field, CodeBlock value) {
    if (field.element() instanceof ValueType.MessageRef) {
      return CodeBlock.of("$T.build($L)", name(wire.elementOf(field)), value);
    }
    // The message is gone before the caller can touch the array again, so it needs no copy.
    return field.element() == Scalar.BYTES
        ? CodeBlock.of("$T.unsafeWrap($L)", BYTES, value)
        : target.toWire(field.element(), value);
  }
}
