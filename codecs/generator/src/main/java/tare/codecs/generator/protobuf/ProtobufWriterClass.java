package tare.codecs.generator.protobuf;

import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;
import tare.codecs.runtime.protobuf.ProtobufWriter;
import tare.codecs.runtime.protobuf.WireType;

/** Writes the class that writes one message straight to the bytes that protobuf-java would. */
final class ProtobufWriterClass {
  static final ParameterSpec OUT = Code.parameter(ProtobufWriter.class, "out");

  private final WireSchema wire;
  private final Target target;
  private final WireMessage message;
  private final SourceClass source;

  private ProtobufWriterClass(WireSchema wire, Target target, WireMessage message) {
    this.wire = wire;
    this.target = target;
    this.message = message;
    source =
        new SourceClass(
            name(target, message), "Writes " + message.name() + " as Protocol Buffers.");
    source.importConstantsOf(WireType.class);
  }

  static ClassName name(Target target, WireMessage message) {
    return target.className(message.name() + "ProtobufWriter");
  }

  static JavaFile write(WireSchema wire, Target target, WireMessage message) {
    return new ProtobufWriterClass(wire, target, message).write();
  }

  private JavaFile write() {
    List<ParameterSpec> parameters = List.of(OUT, Code.parameter(message.javaType(), "value"));
    source.addMethod(
        "write",
        TypeName.VOID,
        parameters,
        statement("int start = out.start()"),
        statement("writeFields(out, value)"),
        statement("out.end(start)"));
    List<CodeBlock> steps = message.fields().stream().map(this::writeField).toList();
    source.addMethod(
        "writeFields",
        TypeName.VOID,
        parameters,
        steps.isEmpty() ? Code.REQUIRE_VALUE : source.sequence("writePart", parameters, steps));
    return source.toFile();
  }

  private CodeBlock writeField(WireField field) {
    CodeBlock value = message.access(field);
    if (field.isSingle()) {
      CodeBlock write = writeElement(field, tagged(field), value);
      // An entry always has both its key and its value.
      return message.isEntry() ? write : Code.when(message.isWritten(field), write);
    }
    CodeBlock element = CodeBlock.of("element");
    TypeName elementType = field.element().javaType().box();
    CodeBlock elements = field.elementsOf(CodeBlock.of("value"));
    CodeBlock body =
        Tags.isPacked(field)
            ? Code.lines(
                statement(
                    "int start = out.tag($L, $L).start()", field.number(), Tags.constant("LEN")),
                Code.forEach(
                    elementType, elements, writeElement(field, CodeBlock.of("out"), element)),
                statement("out.end(start)"))
            : Code.forEach(elementType, elements, writeElement(field, tagged(field), element));
    String helper =
        source.addHelper(
            "write" + field.title(),
            TypeName.VOID,
            List.of(OUT, Code.parameter(field.presentType(), "value")),
            body);
    return Code.when(message.isWritten(field), statement("$N(out, $L)", helper, value));
  }

  private static CodeBlock tagged(WireField field) {
    return CodeBlock.of("out.tag($L, $L)", field.number(), Tags.wireType(field.element()));
  }

  private CodeBlock writeElement(WireField field, CodeBlock out, CodeBlock value) {
    if (field.element() instanceof ValueType.MessageRef) {
      return statement("$T.write($L, $L)", name(target, wire.elementOf(field)), out, value);
    }
    return statement(
        "$L.write$L($L)", out, Tags.title(field.element()), target.toWire(field.element(), value));
  }
}
