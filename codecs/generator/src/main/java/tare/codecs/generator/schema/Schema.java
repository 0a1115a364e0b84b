package tare.codecs.generator.schema;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import tare.codecs.generator.schema.ValueType.ListOf;
import tare.codecs.generator.schema.ValueType.MessageRef;
import tare.codecs.runtime.Nesting;
import tare.codecs.runtime.Page;

/**
 * One root with all that it needs. It settles every name, number and nullness, so that each writer
 * is a pure function of it.
 *
 * @param projection what {@code peek} reads, which may be the root itself
 * @param messages by name, with the root, the page and the projections
 * @param classes the records and enums that the schema was read from, if any
 */
public record Schema(
    Message root,
    Message projection,
    Message page,
    Service service,
    Map<String, Message> messages,
    Map<TypeName, ClassInfo> classes) {
  /** Adds the page and the service to a root's own messages. */
  public static Schema of(List<Message> ownMessages, String rootName, String projectionName) {
    Map<String, Message> messages = new LinkedHashMap<>();
    ownMessages.forEach(message -> messages.put(message.name(), message));
    TypeNames names = TypeNames.besides(messages.values(), enumsOf(ownMessages));
    Message root = Objects.requireNonNull(messages.get(rootName));
    Message page =
        Message.plain(
            names.claim(rootName + "Page"),
            ParameterizedTypeName.get(ClassName.get(Page.class), root.javaType()),
            Field.plain(1, "items", Shape.of(new ListOf(Shape.of(root.ref())))),
            Field.plain(2, "ids", Shape.of(new ListOf(Shape.of(Scalar.STRING)))),
            Field.plain(3, "nextOffset", Shape.nullable(Scalar.LONG)));
    messages.put(page.name(), page);
    return new Schema(
        root,
        Objects.requireNonNull(messages.get(projectionName)),
        page,
        Service.of(rootName, page.name(), names),
        Collections.unmodifiableMap(messages),
        Map.of());
  }

  public Schema withClasses(Map<TypeName, ClassInfo> classes) {
    return new Schema(
        root,
        projection,
        page,
        service,
        messages,
        Collections.unmodifiableMap(new LinkedHashMap<>(classes)));
  }

  public ClassInfo getClassInfo(TypeName type) {
    return classes.getOrDefault(type, ClassInfo.NONE);
  }

  public Message message(MessageRef ref) {
    return Objects.requireNonNull(messages.get(ref.name()), ref.name());
  }

  /** The messages that a root is made of: not its page or its projections. */
  public List<Message> ownMessages() {
    return messages.values().stream()
        .filter(message -> !message.isProjection() && !message.equals(page))
        .toList();
  }

  public List<Enumeration> enums() {
    return enumsOf(messages.values());
  }

  private static List<Enumeration> enumsOf(Collection<Message> messages) {
    return messages.stream()
        .flatMap(message -> message.fields().stream())
        .map(field -> field.shape().innermost())
        .filter(Enumeration.class::isInstance)
        .map(Enumeration.class::cast)
        .distinct()
        .toList();
  }

  /** An allocator for further names, which clash with none in this schema. */
  public TypeNames freeNames() {
    TypeNames names =
        TypeNames.besides(
            Stream.concat(messages.values().stream(), service.messages().stream()).toList(),
            enums());
    names.claim(service.name());
    return names;
  }

  /** Whether some value of the root passes the nesting limit. If none can, nothing checks it. */
  public boolean canNestTooDeeply() {
    return height() > Nesting.MAX_LEVELS;
  }

  /** The most levels that a value of the root can have, or more than the limit if it recurses. */
  public int height() {
    return height(root, new HashMap<>());
  }

  private int height(Message message, Map<String, Integer> known) {
    // Meeting this entry again on the way down means that the type contains itself.
    Integer height = known.putIfAbsent(message.name(), Nesting.MAX_LEVELS);
    if (height != null) {
      return height;
    }
    int below = 0;
    for (Field field : message.fields()) {
      int inner =
          field.shape().innermost() instanceof MessageRef ref ? height(message(ref), known) : 0;
      below = Math.max(below, field.shape().containerLevels() + inner);
    }
    known.put(message.name(), 1 + below);
    return 1 + below;
  }
}
