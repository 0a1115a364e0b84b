package tare.codecs.generator.flatbuffers;

import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.ListIterator;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.source.Variables;
import tare.codecs.generator.wire.Dialect;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;

/** Writes the half of the stock mapper that drives a {@code FlatBufferBuilder}. */
final class ToFlatBuffersClass {
  static final ParameterSpec BUILDER =
      Code.parameter(ClassName.get("com.google.flatbuffers", "FlatBufferBuilder"), "builder");

  private final WireSchema wire;
  private final Target target;

  ToFlatBuffersClass(WireSchema wire, Target target) {
    this.wire = wire;
    this.target = target;
  }

  ClassName name(WireMessage message) {
    return target.className(message.name() + "ToFlatBuffers");
  }

  JavaFile write(WireMessage message) {
    SourceClass source =
        new SourceClass(
            name(message), "Adds " + message.name() + " to a builder, and returns its offset.");
    ClassName table = target.stockClass(Dialect.FLATBUFFERS, message.name());
    Variables offsets = new Variables(source, message.source(), "value");
    List<CodeBlock> children = new ArrayList<>();
    List<CodeBlock> fields = new ArrayList<>();
    for (WireField field : Layout.widestFirst(message)) {
      CodeBlock value = message.access(field);
      if (Layout.isOffset(field)) {
        // The builder leaves out an offset of 0.
        CodeBlock offset = offsets.declare(field.name(), TypeName.INT);
        CodeBlock create =
            field.isSingle() ? create(field, value) : createVector(source, field, value);
        children.add(
            offsets.initialize(
                offset,
                message
                    .isWritten(field)
                    .map(written -> CodeBlock.of("$L ? $L : 0", written, create))
                    .orElse(create)));
        fields.add(statement("$T.add$L(builder, $L)", table, field.title(), offset));
      } else {
        fields.add(addScalar(table, message, field));
      }
    }
    ParameterSpec value = Code.parameter(message.javaType(), "value");
    List<ParameterSpec> variables = offsets.with(BUILDER, value);
    source.addMethod(
        "add",
        TypeName.INT,
        List.of(BUILDER, value),
        fields.isEmpty() ? Code.REQUIRE_VALUE : offsets.declarations(),
        source.sequence("createPart", variables, children),
        statement("$T.start$L(builder)", table, message.name()),
        source.sequence("addPart", variables, fields),
        statement("return $T.end$L(builder)", table, message.name()));
    return source.toFile();
  }

  /** flatc's own methods would drop -0.0, and a nullable number that is 0. */
  private CodeBlock addScalar(ClassName table, WireMessage message, WireField field) {
    CodeBlock value = message.access(field);
    if (field.nullable() || field.element() == Scalar.FLOAT || field.element() == Scalar.DOUBLE) {
      return Code.when(
          message.isWritten(field),
          Code.lines(addInline(field, value), statement("builder.slot($L)", field.id())));
    }
    return statement(
        "$T.add$L(builder, $L)", table, field.title(), target.toWire(field.element(), value));
  }

  private CodeBlock addInline(WireField field, CodeBlock value) {
    return statement(
        "builder.add$L($L$L)",
        Layout.title(field),
        field.element() instanceof Enumeration ? "(short) " : "",
        target.toWire(field.element(), value));
  }

  private CodeBlock create(WireField field, CodeBlock value) {
    if (field.element() instanceof Scalar) {
      return field.element() == Scalar.STRING
          ? CodeBlock.of("$T.createString(builder, $L)", Target.stockSupport("StockValues"), value)
          : CodeBlock.of("builder.createByteVector($L)", value);
    }
    return CodeBlock.of("$T.add(builder, $L)", name(wire.elementOf(field)), value);
  }

  private CodeBlock createVector(SourceClass source, WireField field, CodeBlock value) {
    CodeBlock body;
    if (field.hasSizedElements()) {
      body =
          Code.lines(
              statement("int[] offsets = new int[value.size()]"),
              statement("int count = 0"),
              Code.forEach(
                  field.element().javaType(),
                  field.elementsOf(CodeBlock.of("value")),
                  statement("offsets[count++] = $L", create(field, CodeBlock.of("element")))),
              statement("return builder.createVectorOfTables(offsets)"));
    } else {
      body =
          Code.lines(
              statement("builder.startVector($1L, value.size(), $1L)", Layout.elementSize(field)),
              Code.block(
                  CodeBlock.of(
                      "for ($T<$T> back = value.listIterator(value.size()); back.hasPrevious(); )",
                      ListIterator.class,
                      field.element().javaType().box()),
                  addInline(field, CodeBlock.of("back.previous()"))),
              statement("return builder.endVector()"));
    }
    String helper =
        source.addHelper(
            "create" + field.title(),
            TypeName.INT,
            List.of(BUILDER, Code.parameter(field.presentType(), "value")),
            body);
    return CodeBlock.of("$N(builder, $L)", helper, value);
  }
}
