package tare.codecs.generator.flatbuffers;

import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import java.util.function.Function;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;
import tare.codecs.runtime.flatbuffers.FlatBuffersReader;

/** The checked steps through a table, which the direct reader and the verifier both take. */
final class TableWalk {
  static final ParameterSpec IN = Code.parameter(FlatBuffersReader.class, "in");
  static final ParameterSpec TABLE = Code.parameter(long.class, "table");
  static final CodeBlock IS_ABSENT = CodeBlock.of("slot == $T.ABSENT", FlatBuffersReader.class);

  private TableWalk() {}

  /** Opens the table in {@code slot}. A projection with no fields is only checked. */
  static CodeBlock open(WireMessage message) {
    CodeBlock open = statement("long table = in.table(slot)");
    if (message.isProjection()) {
      return message.fields().isEmpty() ? statement("in.table(slot)") : open;
    }
    return Code.lines(open, checkUnknownIds(message));
  }

  /** Covers each gap between the ids of {@code message}, and all ids after the last. */
  private static CodeBlock checkUnknownIds(WireMessage message) {
    CodeBlock.Builder checks = CodeBlock.builder();
    int nextId = 0;
    for (WireField field : message.fields()) {
      if (field.id() > nextId) {
        checks.add(statement("in.checkUnknownIds(table, $L, $L)", nextId, field.id() - 1));
      }
      nextId = field.id() + 1;
    }
    return checks.add(statement("in.checkUnknownIds(table, $L)", nextId)).build();
  }

  /** Guards the stack around the statements, if the schema needs it. */
  static CodeBlock guarded(WireSchema wire, CodeBlock... statements) {
    CodeBlock body = Code.lines(statements);
    return wire.schema().canNestTooDeeply()
        ? Code.lines(statement("in.descend()"), body, statement("in.ascend()"))
        : body;
  }

  static CodeBlock findSlot(WireField field) {
    return statement("int slot = in.slot(table, $L)", field.id());
  }

  /** Declares {@code first} and {@code count} for the vector in {@code slot}. */
  static CodeBlock openVector(WireField field) {
    return Code.lines(
        statement("int first = in.vector(slot, $L)", Layout.elementSize(field)),
        statement("int count = in.count(first)"));
  }

  /** Runs over the vector, giving the body each element's position. */
  static CodeBlock forEachElement(WireField field, Function<CodeBlock, CodeBlock> body) {
    CodeBlock step = body.apply(CodeBlock.of("first + $L * i", Layout.elementSize(field)));
    boolean hasIndex = field.arity() == WireField.Arity.LIST;
    return Code.block(
        CodeBlock.of("for (int i = 0; i < count; i++)"),
        hasIndex ? Code.located("atIndex", CodeBlock.of("i"), step) : step);
  }
}
