package tare.codecs.generator.idl;

import java.util.List;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.NameScope;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Service;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.schema.Words;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.wire.Dialect;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;

/** Writes the {@code .proto}. */
public final class ProtoFile {
  private final WireSchema wire;
  private final Target target;
  private final StringBuilder text = new StringBuilder();

  private ProtoFile(WireSchema wire, Target target) {
    this.wire = wire;
    this.target = target;
  }

  public static String write(WireSchema wire, Target target) {
    return new ProtoFile(wire, target).write();
  }

  private String write() {
    text.append(
        """
        // %s
        syntax = "proto3";

        package %s;

        option java_package = "%s";
        option java_outer_classname = "SchemaDescriptor";
        option java_multiple_files = true;
        """
            .formatted(Target.NOTICE, target.javaPackage(), target.stockPackage(Dialect.PROTOBUF)));
    wire.messages().stream().filter(message -> !message.isEntry()).forEach(this::message);
    // Constants share the package's scope, so each takes its enum's name in front.
    NameScope constants = new NameScope(wire.messages().stream().map(WireMessage::name).toList());
    wire.schema().enums().forEach(enumeration -> constants.claim(enumeration.name(), ""));
    wire.schema().enums().forEach(enumeration -> enumeration(enumeration, constants));
    service(wire.schema().service());
    return text.toString();
  }

  private void message(WireMessage message) {
    text.append('\n');
    if (message.isProjection()) {
      text.append("// Reads part of a %s.\n".formatted(message.projectedName()));
    }
    text.append(message.comment());
    text.append("message %s {\n".formatted(message.name()));
    for (WireField field : message.fields()) {
      text.append(
          "  %s %s = %s;%s\n"
              .formatted(
                  declaration(message, field), field.name(), field.number(), field.comment()));
    }
    appendReserved(wire.getReservedNumbers(message));
    text.append("}\n");
  }

  private String declaration(WireMessage message, WireField field) {
    return switch (field.arity()) {
      case SINGLE ->
          (field.nullable() && field.element() instanceof Scalar ? "optional " : "")
              + type(message, field.element());
      case LIST, COUNT -> "repeated " + type(message, field.element());
      case MAP ->
          "map<string, " + type(message, wire.elementOf(field).valueField().element()) + ">";
    };
  }

  private String type(WireMessage within, ValueType type) {
    return switch (type) {
      case Scalar.STRING -> "string";
      case Scalar.BOOLEAN -> "bool";
      case Scalar.INT -> "int32";
      case Scalar.LONG -> "int64";
      case Scalar.FLOAT -> "float";
      case Scalar.DOUBLE -> "double";
      case Scalar.BYTES -> "bytes";
      case Enumeration enumeration -> qualifyIfHidden(within, enumeration.name());
      case ValueType.MessageRef ref -> qualifyIfHidden(within, ref.name());
      case Carried _, ValueType.Container _, ValueType.Count _ ->
          throw new IllegalArgumentException(type + " is not the type of a wire element.");
    };
  }

  private String qualifyIfHidden(WireMessage within, String name) {
    // protoc nests a type named after each map, which hides an outer type of that name.
    boolean hidden =
        within.fields().stream()
            .anyMatch(field ->
                field.arity() == WireField.Arity.MAP && name.equals(field.title() + "Entry"));
    return hidden ? "." + target.javaPackage() + "." + name : name;
  }

  private void enumeration(Enumeration enumeration, NameScope constants) {
    text.append("\nenum %s {\n".formatted(enumeration.name()));
    String prefix = Words.constant(enumeration.name()) + "_";
    for (Enumeration.Constant constant : enumeration.byNumber()) {
      text.append(
          "  %s = %s;\n"
              .formatted(
                  constants.claim(prefix + constant.schemaName(), "_CONSTANT"), constant.number()));
    }
    appendReserved(wire.schema().getClassInfo(enumeration.javaType()).reservedNumbers());
    text.append("}\n");
  }

  private void appendReserved(List<Integer> numbers) {
    numbers.forEach(number -> text.append("  reserved ").append(number).append(";\n"));
  }

  private void service(Service service) {
    text.append("\nservice %s {\n".formatted(service.name()));
    for (Service.Method method : service.methods()) {
      text.append(
          "  rpc %s(%s%s) returns (%s%s);\n"
              .formatted(
                  method.name(),
                  method.streaming().streamsRequests() ? "stream " : "",
                  method.request(),
                  method.streaming().streamsReplies() ? "stream " : "",
                  method.reply()));
    }
    text.append("}\n");
  }
}
