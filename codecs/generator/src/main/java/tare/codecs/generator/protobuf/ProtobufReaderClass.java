package tare.codecs.generator.protobuf;

import static tare.codecs.generator.protobuf.Tags.IN;
import static tare.codecs.generator.protobuf.Tags.SPAN;
import static tare.codecs.generator.protobuf.Tags.TAG;
import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Modifier;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.StringLiteral;
import tare.codecs.generator.schema.ValueType.MessageRef;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Switch;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.source.Variables;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireField.Arity;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;
import tare.codecs.runtime.protobuf.FieldLabels;
import tare.codecs.runtime.protobuf.ProtobufReader;
import tare.codecs.runtime.protobuf.WireType;

/** Writes the class that reads one message straight from protobuf bytes. */
final class ProtobufReaderClass {
  private static final CodeBlock LEAVE = statement("in.leave(outer)");

  private final WireSchema wire;
  private final Target target;
  private final WireMessage message;
  private final SourceClass source;
  private final Variables variables;
  private final Map<WireField, CodeBlock> variableOf = new HashMap<>();

  private ProtobufReaderClass(WireSchema wire, Target target, WireMessage message) {
    this.wire = wire;
    this.target = target;
    this.message = message;
    source =
        new SourceClass(
            name(target, message), "Reads " + message.name() + " from Protocol Buffers.");
    source.importConstantsOf(WireType.class);
    variables = new Variables(source, message.source());
  }

  static ClassName name(Target target, WireMessage message) {
    return target.className(message.name() + "ProtobufReader");
  }

  static JavaFile write(WireSchema wire, Target target, WireMessage message) {
    return new ProtobufReaderClass(wire, target, message).write();
  }

  private JavaFile write() {
    Switch fields = Tags.newSwitch(message);
    List<CodeBlock> inOrder = new ArrayList<>();
    for (WireField field : message.fields()) {
      CodeBlock variable = variables.declare(variableName(field), variableType(field));
      variableOf.put(field, variable);
      UnaryOperator<CodeBlock> readAfter = read(field, variable);
      Tags.addCase(fields, field, readAfter.apply(CodeBlock.of("tag")));
      inOrder.add(readIfNext(field, readAfter));
    }
    CodeBlock dispatch = fields.emit(source, "readPart", variables.with(IN, TAG));
    CodeBlock loop =
        Code.lines(
            variables.declarations(),
            statement("long outer = in.enter(span)"),
            source.sequence("readInOrder", variables.with(IN), inOrder),
            Tags.forEachTag(message.source() == null ? dispatch : located(dispatch)));
    if (message.isEntry()) {
      source.addMethod(
          "read",
          TypeName.VOID,
          List.of(IN, SPAN, Code.parameter(message.mapType(), "map")),
          loop,
          putEntry(),
          LEAVE);
    } else {
      CodeBlock result =
          statement(
              "$T result = $L",
              message.javaType().withoutAnnotations(),
              source.construct(message, variables.with(IN), this::argument));
      source.addMethod(
          "read",
          message.javaType(),
          List.of(IN, SPAN),
          loop,
          variables.kept(),
          result,
          LEAVE,
          statement("return result"));
    }
    return source.toFile();
  }

  /** Writers keep to the fields' order, so the loop over tags seldom runs and is not compiled. */
  private CodeBlock readIfNext(WireField field, UnaryOperator<CodeBlock> readAfter) {
    CodeBlock tag = Tags.usual(field);
    return Code.when(
        CodeBlock.of("in.takes($L)", tag),
        Code.inField(
            message.source() == null ? "" : field.label(), statement("$L", readAfter.apply(tag))));
  }

  private CodeBlock located(CodeBlock dispatch) {
    if (message.fields().isEmpty()) {
      return dispatch;
    }
    CodeBlock numbers = Code.ints(message.fields().stream().map(WireField::number));
    CodeBlock names =
        message.fields().stream()
            .map(field -> StringLiteral.of(field.label()))
            .collect(CodeBlock.joining(",$W"));
    source.addConstant(
        ClassName.get(FieldLabels.class),
        "FIELDS",
        CodeBlock.of("new $T($L,$W$L)", FieldLabels.class, numbers, names),
        Modifier.PRIVATE);
    return Code.located("inField", CodeBlock.of("FIELDS.name(tag)"), dispatch);
  }

  /**
   * An enum is kept as its number and a message as its span, until no later field can change it.
   */
  private static boolean isDeferred(WireField field) {
    return field.isSingle() && !(field.element() instanceof Scalar);
  }

  private static TypeName variableType(WireField field) {
    if (isDeferred(field)) {
      return field.element() instanceof Enumeration ? TypeName.INT : TypeName.LONG;
    }
    return field.javaType();
  }

  private static String variableName(WireField field) {
    if (isDeferred(field)) {
      return field.name() + (field.element() instanceof Enumeration ? "_number" : "_span");
    }
    return field.name();
  }

  /** Adds the field's helper, if it needs one, and gives its read for an expression of its tag. */
  private UnaryOperator<CodeBlock> read(WireField field, CodeBlock variable) {
    if (field.arity() == Arity.COUNT) {
      return tag -> CodeBlock.of("$L += in.skipRun($L)", variable, tag);
    }
    if (field.isSingle()) {
      return tag ->
          field.element() instanceof MessageRef
              ? CodeBlock.of("$1L = in.readSpan($1L)", variable)
              : CodeBlock.of("$L = in.read$L()", variable, Tags.title(field.element()));
    }
    List<ParameterSpec> parameters =
        List.of(IN, TAG, Code.parameter(Shape.orNull(field.javaType()), "earlier"));
    String helper =
        source.addHelper(
            "read" + field.title(),
            field.javaType(),
            parameters,
            field.arity() == Arity.MAP ? readMap(field) : readList(field));
    return tag -> CodeBlock.of("$1L = $2N(in, $3L, $1L)", variable, helper, tag);
  }

  private CodeBlock readList(WireField field) {
    CodeBlock element =
        field.element() instanceof MessageRef
            ? CodeBlock.of("$T.read(in, in.readSpan())", name(target, wire.elementOf(field)))
            : target.fromWire(field, CodeBlock.of("in.read$L()", Tags.title(field.element())));
    CodeBlock add = statement("list.add($L)", element);
    CodeBlock index = CodeBlock.of("list.size()");
    if (Tags.isPacked(field)) {
      return Code.lines(
          statement("int outer = in.startNumbers(tag)"),
          statement(
              "$T list = in.listForNumbers(earlier, $L)",
              field.javaType(),
              Tags.wireType(field.element())),
          Code.located("atIndex", index, Code.block(CodeBlock.of("while (in.hasNumber())"), add)),
          statement("in.endNumbers(outer)"),
          statement("return list"));
    }
    return Code.lines(
        statement("$T list = in.listForRun(earlier, tag)", field.javaType()),
        Code.located("atIndex", index, whileRepeated(add)),
        statement("return list"));
  }

  private CodeBlock readMap(WireField field) {
    return Code.lines(
        statement("$T map = in.mapForRun(earlier, tag)", field.javaType()),
        whileRepeated(
            statement("$T.read(in, in.readSpan(), map)", name(target, wire.elementOf(field)))),
        statement("return map"));
  }

  /** The JIT would compile the body of a do-while loop twice, and run out of inlining budget. */
  private static CodeBlock whileRepeated(CodeBlock body) {
    return Code.block(
        CodeBlock.of("for (boolean more = true; more; more = in.repeats(tag))"), body);
  }

  private CodeBlock variable(WireField field) {
    return Objects.requireNonNull(variableOf.get(field));
  }

  private CodeBlock argument(WireField field) {
    CodeBlock value = finish(field);
    if (isDeferred(field)) {
      return variables.keep(field, value);
    }
    return variables.keepIn(variable(field), value);
  }

  private CodeBlock finish(WireField field) {
    CodeBlock variable = variable(field);
    if (field.arity() == Arity.MAP) {
      return CodeBlock.of("in.finishMap($L, $L)", variable, StringLiteral.of(field.label()));
    }
    if (field.isSingle() && field.element() instanceof MessageRef) {
      return finishMessage(field, variable);
    }
    if (field.isSingle() && field.element() instanceof Enumeration) {
      return target.fromWire(field, variable);
    }
    return field.nullable() || field.javaType().isPrimitive() ? variable : Code.orEmpty(variable);
  }

  private CodeBlock finishMessage(WireField field, CodeBlock span) {
    ClassName reader = name(target, wire.elementOf(field));
    if (message.isEntry()) {
      return CodeBlock.of("$T.read(in, $L)", reader, span);
    }
    CodeBlock read =
        field.required()
            ? CodeBlock.of("$T.read(in, $T.required(span))", reader, ProtobufReader.class)
            : CodeBlock.of(
                "span == $T.ABSENT ? null : $T.read(in, span)", ProtobufReader.class, reader);
    return CodeBlock.of(
        "$N(in, $L)",
        source.addHelper(
            "read" + field.title(),
            field.javaType(),
            List.of(IN, SPAN),
            Code.inField(field.label(), statement("return $L", read))),
        span);
  }

  private CodeBlock putEntry() {
    WireField value = message.valueField();
    CodeBlock key = finish(message.keyField());
    return switch (value.element()) {
      case Scalar _ -> statement("map.put($L, $L)", key, finish(value));
      case Enumeration _ ->
          Code.tryCatch(put(key, value), statement("in.postpone(map, $L, e)", key));
      default -> putMessage(key, value);
    };
  }

  private CodeBlock put(CodeBlock key, WireField value) {
    return statement("in.put(map, $L, $L)", key, finish(value));
  }

  private CodeBlock putMessage(CodeBlock key, WireField value) {
    ClassName syntax = ProtobufSyntaxClass.name(target, wire.elementOf(value));
    return Code.lines(
        statement("int depth = in.depth()"),
        Code.tryCatch(
            put(key, value),
            statement(
                "in.postpone(map, $L, e, depth, $L, $T::check)", key, variable(value), syntax)));
  }
}
