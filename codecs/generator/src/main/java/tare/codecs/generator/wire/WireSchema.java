package tare.codecs.generator.wire;

import com.palantir.javapoet.TypeName;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.TypeNames;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.schema.ValueType.Container;
import tare.codecs.generator.schema.ValueType.ListOf;
import tare.codecs.generator.schema.ValueType.MapOf;
import tare.codecs.generator.schema.ValueType.MessageRef;
import tare.codecs.generator.schema.Words;
import tare.codecs.generator.wire.WireField.Arity;
import tare.codecs.generator.wire.WireMessage.Role;

/**
 * A schema with wrappers and entries added wherever a binary format cannot say a shape directly.
 * The format's schema file and both its codecs are written from this, so they cannot disagree.
 */
public final class WireSchema {
  private record Synthetic(Role role, Shape content) {}

  private final Schema schema;
  private final Dialect dialect;
  private final TypeNames names;
  private final Map<String, WireMessage> messages = new LinkedHashMap<>();
  private final Map<Synthetic, WireMessage> synthetic = new LinkedHashMap<>();

  public WireSchema(Schema schema, Dialect dialect) {
    this.schema = schema;
    this.dialect = dialect;
    names = schema.freeNames();
    Stream.concat(schema.messages().values().stream(), schema.service().messages().stream())
        .forEach(message -> messages.put(message.name(), lower(message)));
    synthetic.values().forEach(message -> messages.put(message.name(), message));
  }

  public Schema schema() {
    return schema;
  }

  public Dialect dialect() {
    return dialect;
  }

  /** Everything that a schema file declares. */
  public Collection<WireMessage> messages() {
    return messages.values();
  }

  public WireMessage message(String name) {
    return Objects.requireNonNull(messages.get(name), name);
  }

  /** Returns the numbers of the removed fields of {@code message}, in ascending order. */
  public List<Integer> getReservedNumbers(WireMessage message) {
    return message.role() == Role.RECORD && !message.isProjection()
        ? schema.getClassInfo(message.javaType()).reservedNumbers()
        : List.of();
  }

  /** The message that a field holds, or the entry of a map. */
  public WireMessage elementOf(WireField field) {
    return message(((MessageRef) field.element()).name());
  }

  /** What encoding can meet. */
  public Set<WireMessage> written() {
    return reachable(Stream.of(message(schema.page().name())));
  }

  /** What decoding and peeking can meet. */
  public Set<WireMessage> read() {
    return reachable(
        Stream.of(schema.page(), schema.projection()).map(start -> message(start.name())));
  }

  public Set<WireMessage> reachable(Stream<WireMessage> starts) {
    Set<WireMessage> found = new LinkedHashSet<>();
    Deque<WireMessage> open = starts.collect(Collectors.toCollection(ArrayDeque::new));
    while (!open.isEmpty()) {
      WireMessage message = open.remove();
      if (found.add(message)) {
        message.fields().stream()
            .filter(field -> field.element() instanceof MessageRef)
            .map(this::elementOf)
            .forEach(open::add);
      }
    }
    return found;
  }

  private WireMessage lower(Message message) {
    List<WireField> fields =
        message.fields().stream()
            .sorted(Comparator.comparingInt(Field::number))
            .map(field -> lower(field, field.jsonKey()))
            .toList();
    return new WireMessage(
        message.name(), Role.RECORD, message.javaType(), fields, message, message.projects());
  }

  private WireField lower(Field field, String label) {
    Shape shape = field.shape();
    ValueType type = shape.type();
    return switch (type) {
      case ValueType.Count _ -> new WireField(field, Arity.COUNT, Scalar.BYTES, false, label);
      case Carried carried -> {
        Shape plain = Shape.nullable(carried.scalar());
        yield new WireField(
            field.withShape(plain), Arity.SINGLE, plain.type(), false, label, shape);
      }
      case Container _ when shape.nullable() && dialect == Dialect.PROTOBUF ->
          new WireField(field, Arity.SINGLE, wrapper(Shape.of(type)), false, label);
      case ListOf(Shape element) -> new WireField(field, Arity.LIST, bare(element), false, label);
      case MapOf(Shape element) -> new WireField(field, Arity.MAP, entry(element), false, label);
      case Scalar _, Enumeration _, MessageRef _ ->
          new WireField(field, Arity.SINGLE, type, shape.required(), label);
    };
  }

  /** A type for a place that has no presence and no repetition of its own. */
  private ValueType bare(Shape shape) {
    boolean needsWrapper =
        switch (shape.type()) {
          case Container _, Carried _ -> true;
          case Scalar.BYTES -> shape.nullable() || dialect == Dialect.FLATBUFFERS;
          case Scalar _, Enumeration _, MessageRef _, ValueType.Count _ -> shape.nullable();
        };
    return needsWrapper ? wrapper(shape) : shape.type();
  }

  private MessageRef wrapper(Shape content) {
    String name = content.type() instanceof Container && !content.nullable() ? "values" : "value";
    return synthesize(
        Role.WRAPPER,
        content,
        content.javaType().box(),
        () -> List.of(lower(Field.plain(1, name, content), "")));
  }

  private MessageRef entry(Shape content) {
    return synthesize(
        Role.ENTRY,
        content,
        content.entryType(),
        () ->
            List.of(
                lower(Field.plain(1, "key", Shape.of(Scalar.STRING)), ""), entryValue(content)));
  }

  private WireField entryValue(Shape content) {
    boolean flat = dialect == Dialect.FLATBUFFERS;
    if (flat && !(content.type() instanceof Carried)) {
      return lower(Field.plain(2, "value", content), "");
    }
    // A protobuf entry with no value has an empty message, and enum number 0.
    ValueType element = bare(content);
    return new WireField(
        Field.plain(2, "value", content),
        Arity.SINGLE,
        element,
        flat || element instanceof Enumeration,
        "");
  }

  private MessageRef synthesize(
      Role role, Shape content, TypeName javaType, Supplier<List<WireField>> fields) {
    Synthetic key = new Synthetic(role, content);
    WireMessage message = synthetic.get(key);
    if (message == null) {
      String name = names.claim(describe(content) + (role == Role.ENTRY ? "Entry" : ""));
      Shape whole = unprojected(content);
      String projects =
          whole.equals(content)
              ? null
              : (role == Role.ENTRY ? entry(whole) : wrapper(whole)).name();
      message = new WireMessage(name, role, javaType, fields.get(), null, projects);
      synthetic.put(key, message);
    }
    return message.ref();
  }

  /** The shape that a projection's shape is read from. */
  private Shape unprojected(Shape shape) {
    if (shape.innermost() instanceof MessageRef ref) {
      String whole = schema.message(ref).projects();
      return whole == null
          ? shape
          : shape.around(Objects.requireNonNull(schema.messages().get(whole)).ref());
    }
    return shape;
  }

  private static String describe(Shape shape) {
    String name =
        switch (shape.type()) {
          case ListOf(Shape element) -> "ListOf" + describe(element);
          case MapOf(Shape element) -> "MapOf" + describe(element);
          case MessageRef ref -> ref.name();
          case Carried carried -> Words.pascal(carried.name());
          case Enumeration enumeration -> enumeration.name();
          case Scalar scalar -> scalar.title();
          case ValueType.Count _ -> throw new IllegalArgumentException("A count has no wrapper.");
        };
    return shape.nullable() ? "Nullable" + name : name;
  }
}
