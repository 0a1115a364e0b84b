package tare.codecs.generator.flatbuffers;

import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;
import javax.lang.model.element.Modifier;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;
import tare.codecs.runtime.flatbuffers.FlatBuffersWriter;
import tare.codecs.runtime.flatbuffers.TableLayout;

/** Writes the class that writes one table straight to the buffer. */
final class FlatBuffersWriterClass {
  static final ParameterSpec OUT = Code.parameter(FlatBuffersWriter.class, "out");
  static final ParameterSpec SLOT = Code.parameter(int.class, "slot");

  private static final ParameterSpec NEXT = Code.parameter(int.class, "next");
  private static final CodeBlock RETURN_NEXT_SLOT =
      statement("return slot + $T.OFFSET_BYTES", FlatBuffersWriter.class);

  private final WireSchema wire;
  private final Target target;
  private final WireMessage message;
  private final SourceClass source;

  private FlatBuffersWriterClass(WireSchema wire, Target target, WireMessage message) {
    this.wire = wire;
    this.target = target;
    this.message = message;
    source =
        new SourceClass(
            name(target, message), "Writes " + message.name() + " as a FlatBuffers table.");
  }

  static ClassName name(Target target, WireMessage message) {
    return target.className(message.name() + "FlatBuffersWriter");
  }

  static JavaFile write(WireSchema wire, Target target, WireMessage message) {
    return new FlatBuffersWriterClass(wire, target, message).write();
  }

  private JavaFile write() {
    ParameterSpec value = Code.parameter(message.javaType(), "value");
    List<ParameterSpec> variables = List.of(OUT, value);
    List<WireField> fields = Layout.widestFirst(message);
    List<CodeBlock> wide =
        fields.stream()
            .filter(field -> Layout.inlineSize(field) == Long.BYTES)
            .map(this::addField)
            .toList();
    List<CodeBlock> narrow = fields.stream().skip(wide.size()).map(this::addField).toList();
    List<WireField> children = fields.stream().filter(Layout::isOffset).toList();
    source.addConstant(
        ClassName.get(TableLayout.class),
        "LAYOUT",
        CodeBlock.of(
            "$T.of(/* ids= */ $L,$W/* sizes= */ $L)",
            TableLayout.class,
            Code.ints(fields.stream().map(WireField::id)),
            Code.ints(fields.stream().map(Layout::inlineSize))),
        Modifier.PRIVATE);
    source.addMethod(
        "write",
        TypeName.INT,
        List.of(OUT, SLOT, value),
        fields.isEmpty() ? Code.REQUIRE_VALUE : Code.EMPTY,
        statement("out.startTable(slot, LAYOUT)"),
        source.sequence("addWidePart", variables, wide),
        children.isEmpty() ? Code.EMPTY : statement("int next = out.nextSlot()"),
        source.sequence("addPart", variables, narrow),
        statement("out.endTable(LAYOUT)"),
        children.isEmpty() ? Code.EMPTY : writeChildren(children, variables),
        RETURN_NEXT_SLOT);
    return source.toFile();
  }

  private CodeBlock addField(WireField field) {
    CodeBlock add =
        Layout.isOffset(field)
            ? statement("out.addOffset($L)", field.id())
            : writeInline(field, CodeBlock.of("out.field($L)", field.id()), message.access(field));
    return Code.when(message.isWritten(field), add);
  }

  private CodeBlock writeInline(WireField field, CodeBlock out, CodeBlock value) {
    return statement(
        "$L.write$L($L)", out, Layout.title(field), target.toWire(field.element(), value));
  }

  private CodeBlock writeChildren(List<WireField> children, List<ParameterSpec> variables) {
    int last = children.size() - 1;
    List<CodeBlock> leading =
        children.stream().limit(last).map(field -> writeChild(field, "next = $L")).toList();
    return Code.lines(
        source.accumulate("writePart", variables, NEXT, leading),
        writeChild(children.get(last), "$L"));
  }

  private CodeBlock writeChild(WireField field, String format) {
    CodeBlock value = message.access(field);
    CodeBlock fill;
    if (field.isSingle()) {
      fill = fillNextSlot(field, value);
    } else {
      List<ParameterSpec> parameters =
          List.of(OUT, SLOT, Code.parameter(field.presentType(), "value"));
      fill =
          CodeBlock.of(
              "$N(out, next, $L)",
              source.addHelper(
                  "write" + field.title(), TypeName.INT, parameters, writeVector(field)),
              value);
    }
    return Code.when(message.isWritten(field), statement(format, fill));
  }

  private CodeBlock fillNextSlot(WireField field, CodeBlock value) {
    return field.element() instanceof Scalar
        ? CodeBlock.of("out.write$L(next, $L)", Layout.title(field), value)
        : CodeBlock.of("$T.write(out, next, $L)", name(target, wire.elementOf(field)), value);
  }

  private CodeBlock writeVector(WireField field) {
    TypeName type = field.element().javaType().box();
    CodeBlock elements = field.elementsOf(CodeBlock.of("value"));
    CodeBlock element = CodeBlock.of("element");
    if (field.hasSizedElements()) {
      return Code.lines(
          statement("int next = out.startOffsets(slot, value.size())"),
          Code.forEach(type, elements, statement("next = $L", fillNextSlot(field, element))),
          RETURN_NEXT_SLOT);
    }
    return Code.lines(
        statement("out.startScalars(slot, value.size(), $L)", Layout.elementSize(field)),
        Code.forEach(type, elements, writeInline(field, CodeBlock.of("out"), element)),
        statement("return out.endScalars(slot)"));
  }
}
