package tare.codecs.generator.flatbuffers;

import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.Optional;
import tare.codecs.generator.mapping.StockAccessors;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.schema.Words;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.wire.Dialect;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;

/** How flatc's classes give up their fields. */
record FlatcAccessors(WireSchema wire, Target target) implements StockAccessors {
  @Override
  public ClassName type(WireMessage message) {
    return target.stockClass(Dialect.FLATBUFFERS, message.projectedName());
  }

  @Override
  public CodeBlock get(WireMessage message, WireField field) {
    String suffix =
        field.arity() == WireField.Arity.COUNT
            ? "Length"
            : field.element() == Scalar.BYTES ? "AsByteBuffer" : "";
    return CodeBlock.of("message.$L$L()", Words.camel(field.name()), suffix);
  }

  @Override
  public Optional<CodeBlock> has(WireMessage message, WireField field) {

    return field.isNullableInline()
        ? Optional.of(CodeBlock.of("message.has$L()", field.title()))
        : Optional.empty();
  }

  @Override
  public boolean absentIsNull() {
    return true;
  }

  @Override
  public boolean limitsDepth() {
    return false;
  }

  /** Finds the vector once, and moves one accessor object along a vector of tables. */
  @Override
  public Elements elements(WireField field, CodeBlock whenAbsent) {
    boolean holdsTables = field.element() instanceof ValueType.MessageRef;
    ClassName vector =
        holdsTables
            ? type(wire.elementOf(field)).nestedClass("Vector")
            : ClassName.get("com.google.flatbuffers", Layout.title(field) + "Vector");
    CodeBlock setUp =
        Code.lines(
            statement("$T vector = message.$LVector()", vector, Words.camel(field.name())),
            Code.when(CodeBlock.of("vector == null"), whenAbsent),
            holdsTables
                ? statement("$1T cursor = new $1T()", vector.enclosingClassName())
                : Code.EMPTY);
    String element =
        holdsTables
            ? "vector.get(cursor, i)"
            : field.element() instanceof Enumeration ? "vector.getAsUnsigned(i)" : "vector.get(i)";
    return new Elements(
        setUp,
        statement("int count = $T.length(vector, message)", Target.stockSupport("StockValues")),
        Elements.BY_INDEX,
        CodeBlock.of(element));
  }
}
