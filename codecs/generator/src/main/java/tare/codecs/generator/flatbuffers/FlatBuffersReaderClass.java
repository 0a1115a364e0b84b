package tare.codecs.generator.flatbuffers;

import static tare.codecs.generator.flatbuffers.FlatBuffersWriterClass.SLOT;
import static tare.codecs.generator.flatbuffers.TableWalk.IN;
import static tare.codecs.generator.flatbuffers.TableWalk.IS_ABSENT;
import static tare.codecs.generator.flatbuffers.TableWalk.TABLE;
import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.StringLiteral;
import tare.codecs.generator.schema.ValueType.MessageRef;
import tare.codecs.generator.schema.Words;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.source.Variables;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireField.Arity;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;
import tare.codecs.runtime.Presence;
import tare.codecs.runtime.flatbuffers.FlatBuffersReader;

/** Writes the class that reads one table into a record, checking every step. */
final class FlatBuffersReaderClass {
  private static final List<ParameterSpec> VARIABLES = List.of(IN, TABLE);

  private final WireSchema wire;
  private final Target target;
  private final SourceClass source;

  private FlatBuffersReaderClass(WireSchema wire, Target target, WireMessage message) {
    this.wire = wire;
    this.target = target;
    source =
        new SourceClass(
            name(target, message), "Reads " + message.name() + " from a FlatBuffers table.");
  }

  static ClassName name(Target target, WireMessage message) {
    return target.className(message.name() + "FlatBuffersReader");
  }

  static JavaFile write(WireSchema wire, Target target, WireMessage message) {
    return new FlatBuffersReaderClass(wire, target, message).write(message);
  }

  private JavaFile write(WireMessage message) {
    CodeBlock open = TableWalk.open(message);
    if (message.isEntry()) {
      CodeBlock key = statement("$T key = $L", String.class, readField(message.keyField()));
      CodeBlock put =
          Code.located(
              "atKey",
              CodeBlock.of("key"),
              statement("map.put(key, $L)", readField(message.valueField())));
      source.addMethod(
          "read",
          TypeName.VOID,
          List.of(IN, SLOT, Code.parameter(message.mapType(), "map")),
          open,
          key,
          TableWalk.guarded(wire, put));
      return source.toFile();
    }
    Variables locals = new Variables(source, message.source(), "table", "slot");
    CodeBlock value =
        source.construct(message, VARIABLES, field -> locals.keep(field, readField(field)));
    CodeBlock body =
        wire.schema().canNestTooDeeply()
            ? Code.lines(
                TableWalk.guarded(
                    wire,
                    locals.kept(),
                    statement("$T result = $L", message.javaType().withoutAnnotations(), value)),
                statement("return result"))
            : Code.lines(locals.kept(), statement("return $L", value));
    source.addMethod("read", message.javaType(), List.of(IN, SLOT), open, body);
    return source.toFile();
  }

  private CodeBlock readField(WireField field) {
    CodeBlock where = CodeBlock.of("table, $L, $L", field.id(), StringLiteral.of(field.label()));
    if (field.arity() == Arity.COUNT) {
      return CodeBlock.of("in.readCount($L)", where);
    }
    if (!field.isSingle() || field.element() instanceof MessageRef) {
      CodeBlock body =
          Code.inField(
              field.label(),
              TableWalk.findSlot(field),
              field.isSingle() ? readTable(field) : readVector(field));
      return source.extract("read" + field.title(), field.javaType(), VARIABLES, body);
    }
    CodeBlock read = CodeBlock.of("in.read$L($L)", Layout.title(field), where);
    if (field.element() instanceof Enumeration) {
      return target.fromWire(field, read);
    }
    if (field.hasSizedElements()) {
      return field.nullable() ? read : Code.orEmpty(read);
    }
    if (!field.nullable()) {
      return read;
    }
    // Inline, a constructor call with 250 of these would pass the JIT's limit.
    return source.extract(
        "read" + field.title(),
        field.javaType(),
        VARIABLES,
        statement("return in.has($L) ? $L : null", where, read));
  }

  private CodeBlock readTable(WireField field) {
    ClassName reader = name(target, wire.elementOf(field));
    return field.required()
        ? statement("return $T.read(in, $T.required(slot))", reader, FlatBuffersReader.class)
        : statement("return $L ? null : $T.read(in, slot)", IS_ABSENT, reader);
  }

  private CodeBlock readVector(WireField field) {
    CodeBlock ifAbsent = Code.when(IS_ABSENT, statement("return $L", field.whenAbsent()));
    if (field.element() instanceof Scalar scalar && !field.hasSizedElements()) {
      return Code.lines(
          ifAbsent, statement("return in.numbersAt(slot, $T.class)", scalar.javaType().box()));
    }
    CodeBlock open = Code.lines(ifAbsent, TableWalk.openVector(field));
    if (field.arity() == Arity.MAP) {
      return Code.lines(
          open,
          statement("$T map = $T.mapFor(count)", field.presentType(), Presence.class),
          TableWalk.forEachElement(
              field,
              at -> statement("$T.read(in, $L, map)", name(target, wire.elementOf(field)), at)),
          statement("return map"));
    }
    return Code.lines(
        open,
        statement("$T list = new $T<>(count)", field.presentType(), ArrayList.class),
        TableWalk.forEachElement(field, at -> statement("list.add($L)", readElement(field, at))),
        statement("return list"));
  }

  private CodeBlock readElement(WireField field, CodeBlock at) {
    if (field.element() instanceof MessageRef) {
      return CodeBlock.of("$T.read(in, $L)", name(target, wire.elementOf(field)), at);
    }
    return target.fromWire(
        field, CodeBlock.of("in.$LAt($L)", Words.camel(Layout.title(field)), at));
  }
}
