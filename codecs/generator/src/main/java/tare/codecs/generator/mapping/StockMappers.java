package tare.codecs.generator.mapping;

import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import tare.codecs.generator.mapping.StockAccessors.Elements;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.ValueType.MessageRef;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.CodecClass;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.source.Variables;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireField.Arity;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;
import tare.codecs.runtime.Nesting;

/** Writes, for each message, {@code map} to the record and {@code readAll} without one. */
public final class StockMappers {
  private static final ClassName VALUES = Target.stockSupport("StockValues");
  private static final ClassName CHECKSUM = Target.stockSupport("Checksum");
  private static final ParameterSpec SUM = Code.parameter(long.class, "sum");

  private final WireSchema wire;
  private final Target target;
  private final StockAccessors accessors;
  private final boolean countsDepth;

  public StockMappers(WireSchema wire, Target target, StockAccessors accessors) {
    this.wire = wire;
    this.target = target;
    this.accessors = accessors;
    countsDepth = !accessors.limitsDepth() && wire.schema().canNestTooDeeply();
  }

  private ClassName name(WireMessage message) {
    return target.className(message.name() + "From" + wire.dialect().title());
  }

  public List<JavaFile> write() {
    Set<WireMessage> whole = wire.written();
    List<JavaFile> files = new ArrayList<>();
    for (WireMessage message : wire.read()) {
      SourceClass source =
          new SourceClass(
              name(message), "Reads " + message.name() + " from the stock library's class.");
      addMap(source, message);
      if (whole.contains(message)) {
        addReadAll(source, message);
      }
      files.add(source.toFile());
    }
    return files;
  }

  /** Gives a codec the methods that call these mappers. */
  public CodecClass addReads(CodecClass codec, CodecClass.Subject subject) {
    WireMessage message = wire.message(subject.message().name());
    WireMessage projection = wire.message(subject.projection().name());
    List<ParameterSpec> parsed = List.of(Code.parameter(accessors.type(message), "parsed"));
    String depth = countsDepth ? ", 1" : "";
    return codec
        .override(
            Modifier.PUBLIC,
            "readAll",
            TypeName.LONG,
            parsed,
            CodeBlock.of("$T.readAll(parsed)", name(message)))
        .override(
            Modifier.PUBLIC,
            "map",
            message.javaType(),
            parsed,
            CodeBlock.of("$T.map(parsed$L)", name(message), depth))
        .override(
            "project",
            projection.javaType(),
            List.of(Code.parameter(accessors.type(projection), "parsed")),
            CodeBlock.of("$T.map(parsed$L)", name(projection), depth));
  }

  private List<ParameterSpec> parameters(WireMessage message) {
    ParameterSpec parsed = Code.parameter(accessors.type(message), "message");
    return countsDepth ? List.of(parsed, Code.parameter(int.class, "depth")) : List.of(parsed);
  }

  private CodeBlock depthArgument() {
    return countsDepth ? CodeBlock.of(", $T.descend(depth)", Nesting.class) : Code.EMPTY;
  }

  private void addMap(SourceClass source, WireMessage message) {
    List<ParameterSpec> parameters = parameters(message);
    Function<WireField, CodeBlock> value = field -> mapField(source, message, field);
    if (message.isEntry()) {
      List<ParameterSpec> withMap =
          Stream.concat(parameters.stream(), Stream.of(Code.parameter(message.mapType(), "map")))
              .toList();
      source.addMethod(
          "map",
          TypeName.VOID,
          withMap,
          statement(
              "map.put($L, $L)",
              value.apply(message.keyField()),
              value.apply(message.valueField())));
    } else {
      Variables locals = new Variables(source, message.source(), "message");
      CodeBlock result =
          source.construct(message, parameters, field -> locals.keep(field, value.apply(field)));
      source.addMethod(
          "map", message.javaType(), parameters, locals.kept(), statement("return $L", result));
    }
  }

  private CodeBlock mapField(SourceClass source, WireMessage message, WireField field) {
    if (field.arity() == Arity.COUNT) {
      return accessors.get(message, field);
    }
    if (!field.isSingle()) {
      return source.extract(
          "map" + field.title(), field.javaType(), parameters(message), mapElements(field));
    }
    CodeBlock raw = getOrNull(message, field);
    boolean mayBeNull =
        accessors.has(message, field).isPresent()
            || (accessors.absentIsNull() && field.hasSizedElements());
    if (field.element() instanceof MessageRef && mayBeNull) {
      if (field.required()) {
        return convert(field, Code.required(raw, field.label()));
      }
      CodeBlock child = statement("$T child = $L", accessors.type(wire.elementOf(field)), raw);
      return source.extract(
          "map" + field.title(),
          field.javaType(),
          parameters(message),
          child,
          statement("return child == null ? null : $L", convert(field, CodeBlock.of("child"))));
    }
    CodeBlock value = convert(field, raw);
    return !field.nullable() && mayBeNull && field.element() == Scalar.STRING
        ? Code.orEmpty(value)
        : value;
  }

  private CodeBlock getOrNull(WireMessage message, WireField field) {
    CodeBlock get = accessors.get(message, field);
    return accessors
        .has(message, field)
        .map(has -> CodeBlock.of("$L ? $L : null", has, get))
        .orElse(get);
  }

  private CodeBlock convert(WireField field, CodeBlock raw) {
    if (field.element() instanceof MessageRef) {
      return CodeBlock.of("$T.map($L$L)", name(wire.elementOf(field)), raw, depthArgument());
    }
    if (field.element() == Scalar.BYTES) {
      CodeBlock bytes = CodeBlock.of("$T.toArray($L)", VALUES, raw);
      return field.isSingle() && field.nullable() ? bytes : Code.orEmpty(bytes);
    }
    return target.fromWire(field, raw);
  }

  private CodeBlock mapElements(WireField field) {
    boolean isMap = field.arity() == Arity.MAP;
    Elements elements = accessors.elements(field, statement("return $L", field.whenAbsent()));
    CodeBlock fill =
        isMap
            ? Code.lines(
                statement(
                    "$T map = $T.newLinkedHashMap(count)",
                    field.presentType(),
                    LinkedHashMap.class),
                Code.block(
                    elements.loop(),
                    statement(
                        "$T.map($L$L, map)",
                        name(wire.elementOf(field)),
                        elements.element(),
                        depthArgument())),
                statement("return map"))
            : Code.lines(
                statement("$T list = new $T<>(count)", field.presentType(), ArrayList.class),
                Code.block(
                    elements.loop(), statement("list.add($L)", convert(field, elements.element()))),
                statement("return list"));
    return Code.lines(elements.setUp(), elements.count(), fill);
  }

  private void addReadAll(SourceClass source, WireMessage message) {
    List<ParameterSpec> parsed = List.of(Code.parameter(accessors.type(message), "message"));
    List<CodeBlock> steps = new ArrayList<>();
    for (WireField field : message.fields()) {
      CodeBlock sum;
      if (field.isSingle()) {
        sum =
            checksum(
                field,
                field.element() instanceof MessageRef
                    ? getOrNull(message, field)
                    : accessors.get(message, field));
      } else {
        Elements elements = accessors.elements(field, statement("return 0"));
        CodeBlock count = elements.loop().equals(Elements.BY_INDEX) ? elements.count() : Code.EMPTY;
        CodeBlock loop =
            Code.block(
                elements.loop(), statement("sum += $L", checksum(field, elements.element())));
        sum =
            source.extract(
                "read" + field.title(),
                TypeName.LONG,
                parsed,
                elements.setUp(),
                count,
                statement("long sum = 0"),
                loop,
                statement("return sum"));
      }
      steps.add(statement("sum += $L", sum));
    }
    source.addMethod(
        "readAll",
        TypeName.LONG,
        List.of(Code.parameter(Shape.orNull(accessors.type(message)), "message")),
        Code.when(CodeBlock.of("message == null"), statement("return 0")),
        statement("long sum = 1"),
        source.accumulate("readPart", parsed, SUM, steps),
        statement("return sum"));
  }

  private CodeBlock checksum(WireField field, CodeBlock raw) {
    return field.element() instanceof MessageRef
        ? CodeBlock.of("$T.readAll($L)", name(wire.elementOf(field)), raw)
        : CodeBlock.of("$T.of($L)", CHECKSUM, raw);
  }
}
