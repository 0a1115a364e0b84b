package tare.codecs.generator.protobuf;

import static tare.codecs.generator.protobuf.Tags.IN;
import static tare.codecs.generator.source.Code.statement;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Set;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Switch;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;
import tare.codecs.runtime.protobuf.ProtobufReader;
import tare.codecs.runtime.protobuf.WireType;

/**
 * Writes the class that checks a message's bytes without the model's rules. protobuf-java does just
 * that to a map's value which a later entry replaces.
 */
final class ProtobufSyntaxClass {
  private ProtobufSyntaxClass() {}

  static ClassName name(Target target, WireMessage message) {
    return target.className(message.name() + "ProtobufSyntax");
  }

  /** The messages that can lie inside a map's value. */
  static Set<WireMessage> needed(WireSchema wire) {
    return wire.reachable(
        wire.read().stream()
            .filter(WireMessage::isEntry)
            .map(WireMessage::valueField)
            .filter(value -> value.element() instanceof ValueType.MessageRef)
            .map(wire::elementOf));
  }

  static JavaFile write(WireSchema wire, Target target, WireMessage message) {
    SourceClass source =
        new SourceClass(
            name(target, message),
            "Checks that the bytes of " + message.name() + " are well formed.");
    source.importConstantsOf(WireType.class);
    Switch fields = Tags.newSwitch(message);
    for (WireField field : message.fields()) {
      CodeBlock check;
      if (field.element() instanceof ValueType.MessageRef) {
        check = CodeBlock.of("$T.check(in, in.readSpan())", name(target, wire.elementOf(field)));
      } else if (Tags.isPacked(field)) {
        check =
            CodeBlock.of(
                "in.checkNumbers(tag, $T::read$L)",
                ProtobufReader.class,
                Tags.title(field.element()));
      } else {
        check = CodeBlock.of("in.read$L()", Tags.title(field.element()));
      }
      Tags.addCase(fields, field, check);
    }
    source.addMethod(
        "check",
        TypeName.VOID,
        List.of(IN, Tags.SPAN),
        statement("long outer = in.enter(span)"),
        Tags.forEachTag(fields.emit(source, "checkPart", List.of(IN, Tags.TAG))),
        statement("in.leave(outer)"));
    return source.toFile();
  }
}
