package tare.jmh.peers;

import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes the floor's two walks over a message type: {@code outN} and {@code inN} for each part. */
final class FloorSource {
  private static final String CONTENT = Content.class.getName();

  private final GeneratedClass generated = new GeneratedClass();

  private FloorSource() {}

  static Floor.Walks compile(Class<?> message) {
    var source = new FloorSource();
    String members =
        """
        public void copyOut(Object v, %1$s c) { %2$s }
        public Object copyIn(Object v, %1$s c) { return %3$s; }
        """
            .formatted(CONTENT, source.out(message, "v"), source.in(message, "v"));
    return source.generated.instantiate(Floor.Walks.class, members, source::methodsFor);
  }

  private record Bodies(String out, String in) {}

  private String methodsFor(Type type) {
    Class<?> raw = Types.raw(type);
    Bodies bodies =
        raw == List.class
            ? list(Types.element(type))
            : raw == Map.class ? map(Types.element(type)) : record(raw);
    return """
    static void out%1$s(%2$s v, %3$s c) { if (v == null) return; %4$s }
    static %2$s in%1$s(%2$s v, %3$s c) { if (v == null) return null; %5$s }
    """
        .formatted(generated.numberOf(type), Types.name(type), CONTENT, bodies.out(), bodies.in());
  }

  private Bodies record(Class<?> record) {
    var out = new StringBuilder();
    var in = new StringJoiner(", ", "return new " + Types.name(record) + "(", ");");
    for (RecordComponent component : record.getRecordComponents()) {
      String value = "v." + component.getName() + "()";
      out.append(out(component.getGenericType(), value));
      in.add(in(component.getGenericType(), value));
    }
    return new Bodies(out.toString(), in.toString());
  }

  private Bodies list(Type element) {
    if (isShared(element)) {
      return new Bodies("", "return new ArrayList(v);");
    }
    String loop = "for (int i = 0, n = v.size(); i < n; i++) { %s }";
    return new Bodies(
        loop.formatted(out(element, "v.get(i)")),
        "List made = new ArrayList(v.size()); %s return made;"
            .formatted(loop.formatted("made.add(" + in(element, "v.get(i)") + ");")));
  }

  private Bodies map(Type value) {
    String loop = "for (Object each : v.entrySet()) { Map.Entry e = (Map.Entry) each; %s }";
    String put =
        "made.put(%s, %s);".formatted(in(String.class, "e.getKey()"), in(value, "e.getValue()"));
    return new Bodies(
        loop.formatted(out(String.class, "e.getKey()") + out(value, "e.getValue()")),
        "Map made = new LinkedHashMap((v.size() * 4 + 2) / 3); %s return made;"
            .formatted(loop.formatted(put)));
  }

  private String out(Type type, String value) {
    return isShared(type) ? "" : call("out", "c.put", type, value) + ";";
  }

  private String in(Type type, String value) {
    return isShared(type) ? value : call("in", "c.take", type, value);
  }

  private String call(String walk, String copy, Type type, String value) {
    String typed = "(" + Types.name(type) + ") " + value;
    return isCopied(type)
        ? copy + "(" + typed + ")"
        : walk + generated.numberOf(type) + "(" + typed + ", c)";
  }

  private static boolean isCopied(Type type) {
    return type == String.class || type == byte[].class;
  }

  /** Numbers, enums, times and the like, which the copy has in common with the original. */
  private static boolean isShared(Type type) {
    return !isCopied(type) && !Types.isContainer(type) && !Types.raw(type).isRecord();
  }
}
