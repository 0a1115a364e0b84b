package tare.codecs.generator.idl;

import java.util.List;
import java.util.Locale;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.NameScope;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Service;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.wire.Dialect;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;

/** Writes the {@code .fbs}. A projection needs no table, since it reads the message's own. */
public final class FbsFile {
  private final StringBuilder text = new StringBuilder();

  private final WireSchema wire;

  private FbsFile(WireSchema wire) {
    this.wire = wire;
  }

  public static String write(WireSchema wire, Target target) {
    FbsFile file = new FbsFile(wire);
    file.text.append(
        "// %s\nnamespace %s;\n"
            .formatted(Target.NOTICE, target.stockPackage(Dialect.FLATBUFFERS)));
    wire.schema().enums().forEach(file::enumeration);
    wire.messages().stream().filter(message -> !message.isProjection()).forEach(file::table);
    file.service(wire.schema().service());
    return file.text + "\nroot_type " + wire.schema().root().name() + ";\n";
  }

  private void enumeration(Enumeration enumeration) {
    text.append("\nenum %s : ushort {\n".formatted(enumeration.name()));
    enumeration
        .byNumber()
        .forEach(constant ->
            text.append("  %s = %s,\n".formatted(constant.schemaName(), constant.number())));
    // FlatBuffers has no syntax to reserve an enum value.
    wire.schema()
        .getClassInfo(enumeration.javaType())
        .reservedNumbers()
        .forEach(number -> text.append("  // reserved ").append(number).append('\n'));
    text.append("}\n");
  }

  private void table(WireMessage message) {
    text.append('\n');
    if (message.isEntry()) {
      text.append("// A map is a vector of these, in the map's own order and not sorted by key.\n");
    }
    text.append(message.comment());
    text.append("table %s {\n".formatted(message.name()));
    NameScope names = new NameScope(message.fields().stream().map(WireField::name).toList());
    int nextId = 0;
    for (WireField field : message.fields()) {
      appendDeprecatedFields(nextId, field.id(), names);
      nextId = field.id() + 1;
      boolean required = field.required() && field.element() instanceof ValueType.MessageRef;
      text.append(
          "  %s:%s (id: %s%s);%s\n"
              .formatted(
                  field.name(),
                  declaration(field),
                  field.id(),
                  required ? ", required" : "",
                  field.comment()));
    }
    List<Integer> reserved = wire.getReservedNumbers(message);
    appendDeprecatedFields(nextId, reserved.isEmpty() ? 0 : reserved.getLast(), names);
    text.append("}\n");
  }

  /** Declares the ids from {@code fromId} to before {@code toId}, since ids may have no gaps. */
  private void appendDeprecatedFields(int fromId, int toId, NameScope names) {
    for (int id = fromId; id < toId; id++) {
      text.append(
          "  %s:bool (id: %s, deprecated);\n".formatted(names.claim("unused" + id, "_field"), id));
    }
  }

  private static String declaration(WireField field) {
    if (!field.isSingle()) {
      return "[" + type(field.element()) + "]";
    }

    return type(field.element()) + (field.isNullableInline() ? " = null" : "");
  }

  private static String type(ValueType type) {
    return switch (type) {
      case Scalar.STRING -> "string";
      case Scalar.BOOLEAN -> "bool";
      case Scalar.BYTES -> "[ubyte]";
      case Scalar.INT -> "int";
      case Scalar.LONG -> "long";
      case Scalar.FLOAT -> "float";
      case Scalar.DOUBLE -> "double";
      case Enumeration enumeration -> enumeration.name();
      case ValueType.MessageRef ref -> ref.name();
      case Carried _, ValueType.Container _, ValueType.Count _ ->
          throw new IllegalArgumentException(type + " is not the type of a wire element.");
    };
  }

  private void service(Service service) {
    text.append("\nrpc_service %s {\n".formatted(service.name()));
    for (Service.Method method : service.methods()) {
      String streaming = method.streaming().name().toLowerCase(Locale.ROOT);
      text.append(
          "  %s(%s):%s (streaming: \"%s\");\n"
              .formatted(method.name(), method.request(), method.reply(), streaming));
    }
    text.append("}\n");
  }
}
