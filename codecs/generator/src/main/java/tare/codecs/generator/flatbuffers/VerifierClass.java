package tare.codecs.generator.flatbuffers;

import static tare.codecs.generator.flatbuffers.TableWalk.IN;
import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.StringLiteral;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;
import tare.codecs.runtime.flatbuffers.FlatBuffersReader;

/** Writes the class that checks one table, so that flatc's unchecked classes can read it safely. */
final class VerifierClass {
  private static final List<ParameterSpec> VARIABLES = List.of(IN, TableWalk.TABLE);

  private final WireSchema wire;
  private final Target target;

  VerifierClass(WireSchema wire, Target target) {
    this.wire = wire;
    this.target = target;
  }

  ClassName name(WireMessage message) {
    return target.className(message.name() + "Verifier");
  }

  JavaFile write(WireMessage message) {
    SourceClass source =
        new SourceClass(name(message), "Checks the FlatBuffers table of " + message.name() + ".");
    List<CodeBlock> steps = new ArrayList<>();
    for (WireField field : message.fields()) {
      steps.add(
          Layout.isOffset(field)
              ? statement(
                  "$L",
                  source.extract(
                      "verify" + field.title(),
                      TypeName.VOID,
                      VARIABLES,
                      Code.inField(field.label(), verifyOffset(field))))
              : statement(
                  "in.field(table, $L, $L, $L)",
                  field.id(),
                  Layout.inlineSize(field),
                  StringLiteral.of(field.label())));
    }
    source.addMethod(
        "verify",
        TypeName.VOID,
        List.of(IN, FlatBuffersWriterClass.SLOT),
        TableWalk.open(message),
        TableWalk.guarded(wire, source.sequence("verifyPart", VARIABLES, steps)));
    return source.toFile();
  }

  private CodeBlock verifyOffset(WireField field) {
    CodeBlock find = TableWalk.findSlot(field);
    if (field.required()) {
      return Code.lines(
          find, verifyElement(field, CodeBlock.of("$T.required(slot)", FlatBuffersReader.class)));
    }
    CodeBlock verify;
    if (field.isSingle()) {
      verify = verifyElement(field, CodeBlock.of("slot"));
    } else if (field.hasSizedElements()) {
      verify =
          Code.lines(
              TableWalk.openVector(field),
              TableWalk.forEachElement(field, at -> verifyElement(field, at)));
    } else {
      verify = statement("in.vector(slot, $L)", Layout.elementSize(field));
    }
    return Code.lines(
        find, Code.when(CodeBlock.of("slot != $T.ABSENT", FlatBuffersReader.class), verify));
  }

  private CodeBlock verifyElement(WireField field, CodeBlock slot) {
    if (field.element() instanceof Scalar) {
      return statement(
          field.element() == Scalar.STRING ? "in.string($L)" : "in.vector($L, 1)", slot);
    }
    return statement("$T.verify(in, $L)", name(wire.elementOf(field)), slot);
  }
}
