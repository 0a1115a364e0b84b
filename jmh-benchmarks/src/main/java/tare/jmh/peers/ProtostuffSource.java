package tare.jmh.peers;

import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Writes protostuff schemas for a record, numbered as Tare's {@code .proto} numbers it.
 * protostuff's own {@code RuntimeSchema} cannot set a record's fields, and its compiler's beans
 * would need a mapper.
 */
final class ProtostuffSource {
  private static final Map<Class<?>, String> SCALARS =
      Map.ofEntries(
          Map.entry(String.class, "String"),
          Map.entry(byte[].class, "ByteArray"),
          Map.entry(boolean.class, "Bool"),
          Map.entry(Boolean.class, "Bool"),
          Map.entry(int.class, "Int32"),
          Map.entry(Integer.class, "Int32"),
          Map.entry(long.class, "Int64"),
          Map.entry(Long.class, "Int64"),
          Map.entry(float.class, "Float"),
          Map.entry(Float.class, "Float"),
          Map.entry(double.class, "Double"),
          Map.entry(Double.class, "Double"));

  private static final String METHODS =
      """
      public void writeTo(io.protostuff.Output out, Object message) throws IOException {
        %s
      }
      public void mergeFrom(io.protostuff.Input in, Object into) throws IOException {
        tare.jmh.peers.RecordSchema.Slot slot = (tare.jmh.peers.RecordSchema.Slot) into;
        %s
        for (int field = in.readFieldNumber(this); field != 0; field = in.readFieldNumber(this)) {
          switch (field) {
            %s
            default: in.handleUnknownField(field, this);
          }
        }
        %s
      }
      """;

  private final GeneratedClass generated = new GeneratedClass();

  private ProtostuffSource() {}

  /** Throws {@link UnsupportedType} for what protobuf has no plain field for. */
  static RecordSchema compile(Class<?> message) {
    var source = new ProtostuffSource();
    var _ = source.generated.numberOf(message);
    return source.generated.instantiate(
        RecordSchema.class, source.recordMethods(message), source::constantFor);
  }

  /** {@code Tn}: an enum's constants, or the schema of a record or of a map's entry. */
  private String constantFor(Type type) {
    String constant = constant(type);
    if (Types.raw(type).isEnum()) {
      return "static final %1$s[] %2$s = %1$s.values();\n".formatted(Types.name(type), constant);
    }
    return """
    static final Schema%1$s %1$s = new Schema%1$s();
    static final class Schema%1$s extends tare.jmh.peers.RecordSchema { %2$s }
    """
        .formatted(
            constant,
            Types.raw(type) == Map.class ? entryMethods(type) : recordMethods(Types.raw(type)));
  }

  private String recordMethods(Class<?> record) {
    var writes = new StringBuilder("%1$s from = (%1$s) message;\n".formatted(Types.name(record)));
    var locals = new StringBuilder();
    var cases = new StringBuilder();
    var made = new StringJoiner(", ", "slot.value = new " + Types.name(record) + "(", ");");
    int number = 0;
    for (RecordComponent component : record.getRecordComponents()) {
      Type type = component.getGenericType();
      String local = "f" + ++number;
      writes.append(
          "%s %s = from.%s(); if (%s) { %s }\n"
              .formatted(
                  Types.name(type),
                  local,
                  component.getName(),
                  isGiven(type, local),
                  write(type, number, local, false)));
      locals.append(declare(type, local));
      cases.append("case %s: %s break;\n".formatted(number, read(type, local)));
      made.add(local);
    }
    return METHODS.formatted(writes, locals, cases, made);
  }

  private String entryMethods(Type map) {
    Type value = single(map);
    return METHODS.formatted(
        "Map.Entry entry = (Map.Entry) message;"
            + write(String.class, 1, "entry.getKey()", false)
            + write(value, 2, "entry.getValue()", false),
        declare(String.class, "key") + declare(value, "value"),
        "case 1: %s break; case 2: %s break;"
            .formatted(read(String.class, "key"), read(value, "value")),
        "slot.key = key; slot.value = value;");
  }

  private static String isGiven(Type type, String value) {
    if (type == float.class || type == double.class) {
      return "Double.doubleToRawLongBits((double) " + value + ") != 0L";
    }
    return value + " != " + zero(type);
  }

  private static String zero(Type type) {
    return type == boolean.class ? "false" : Types.raw(type).isPrimitive() ? "0" : "null";
  }

  private static String declare(Type type, String local) {
    Class<?> raw = Types.raw(type);
    String first =
        raw == List.class
            ? "new ArrayList()"
            : raw == Map.class ? "new LinkedHashMap()" : zero(type);
    return "%s %s = %s;\n".formatted(Types.name(type), local, first);
  }

  private String write(Type type, int number, String value, boolean repeated) {
    Class<?> raw = Types.raw(type);
    if (raw == List.class) {
      return "for (int i = 0, n = %s.size(); i < n; i++) { %s }"
          .formatted(value, write(single(type), number, value + ".get(i)", true));
    }
    if (raw == Map.class) {
      return "for (Object entry : %s.entrySet()) { out.writeObject(%s, entry, %s, true); }"
          .formatted(value, number, constant(type));
    }
    if (raw.isRecord()) {
      return "out.writeObject(%s, %s, %s, %s);".formatted(number, value, constant(type), repeated);
    }
    String typed = "((%s) %s)".formatted(Types.name(type), value);
    return raw.isEnum()
        ? "out.writeEnum(%s, %s.ordinal() + 1, %s);".formatted(number, typed, repeated)
        : "out.write%s(%s, %s, %s);".formatted(scalar(type), number, typed, repeated);
  }

  private String read(Type type, String local) {
    if (Types.raw(type) == Map.class) {
      return "in.mergeObject(slot, %s); %s.put(slot.key, slot.value);"
          .formatted(constant(type), local);
    }
    return Types.raw(type) == List.class
        ? "%s.add(%s);".formatted(local, readOne(single(type)))
        : "%s = %s;".formatted(local, readOne(type));
  }

  private String readOne(Type type) {
    if (Types.raw(type).isRecord()) {
      return "(%s) ((tare.jmh.peers.RecordSchema.Slot) in.mergeObject(slot, %s)).value"
          .formatted(Types.name(type), constant(type));
    }
    return Types.raw(type).isEnum()
        ? constant(type) + "[in.readEnum() - 1]"
        : "in.read" + scalar(type) + "()";
  }

  private String constant(Type type) {
    return "T" + generated.numberOf(type);
  }

  private static Type single(Type container) {
    if (Types.isContainer(Types.element(container))) {
      throw new UnsupportedType(container);
    }
    return Types.element(container);
  }

  private static String scalar(Type type) {
    String scalar = SCALARS.get(Types.raw(type));
    if (scalar == null) {
      throw new UnsupportedType(type);
    }
    return scalar;
  }
}
