package tare.codecs.own.build;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.TypeNames;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.schema.ValueType.MessageRef;
import tare.codecs.own.input.Notes;
import tare.codecs.own.input.PayloadException;

/** Gives a schema the projection that reads some of its fields. */
final class Peeks {
  private static final int MOST_PATHS = 40;
  private static final int DEEPEST_DEFAULT = 6;

  private final Schema schema;
  private final TypeNames names;
  private final List<Message> projections = new ArrayList<>();

  /** A schema with the projection, its new messages, and what it reads in words. */
  record Projected(Schema schema, List<Message> projections, String description) {}

  private Peeks(Schema schema) {
    this.schema = schema;
    names = schema.freeNames();
  }

  /** With no paths it takes an early, a late and a nested field. */
  static Projected project(Schema whole, List<String> wanted) {
    if (wanted.size() > MOST_PATHS) {
      throw new PayloadException("-Dpeek takes at most " + MOST_PATHS + " fields.");
    }
    Peeks peeks = new Peeks(whole);
    List<List<Field>> paths =
        wanted.isEmpty()
            ? peeks.usualPaths()
            : wanted.stream().map(path -> peeks.resolve(whole.root(), path, path)).toList();
    if (paths.isEmpty()) {
      return new Projected(whole, List.of(), "the whole message");
    }
    Message projection = peeks.narrow(whole.root(), paths);

    return new Projected(
        Schema.of(
            Stream.concat(whole.ownMessages().stream(), peeks.projections.stream()).toList(),
            whole.root().name(),
            projection.name()),
        peeks.projections,
        paths.stream().map(peeks::describe).distinct().collect(Collectors.joining(", ")));
  }

  /** The message inside a field, if part of it can be read. */
  private Optional<Message> inside(Field field) {
    return field.shape().innermost() instanceof MessageRef ref
        ? Optional.of(schema.message(ref)).filter(Peeks::canNarrow)
        : Optional.empty();
  }

  private static boolean canNarrow(Message message) {
    return !message.hasAlternatives() && !message.fields().isEmpty();
  }

  private List<List<Field>> usualPaths() {
    Message root = schema.root();
    if (!canNarrow(root)) {
      return List.of();
    }
    List<Field> early = descend(root, List::getFirst);
    List<Field> late = descend(root, List::getLast);
    List<Field> nested = descend(root, this::nestingOrMiddle);
    return Stream.of(early, nested, late).distinct().toList();
  }

  /** Prefers a record to a list of them, whose every element would be read. */
  private Field nestingOrMiddle(List<Field> fields) {
    return fields.stream()
        .filter(field -> inside(field).isPresent())
        .min(Comparator.comparingInt(field -> field.shape().containerLevels()))
        .orElse(fields.get(fields.size() / 2));
  }

  /**
   * Goes down to a plain value. It passes over lists and choices where a record has other fields.
   */
  private List<Field> descend(Message root, Function<List<Field>, Field> pick) {
    List<Field> path = new ArrayList<>();
    Set<Message> open = new HashSet<>();
    for (Optional<Message> at = Optional.of(root);
        at.isPresent() && path.size() < DEEPEST_DEFAULT;
        at = inside(path.getLast())) {
      open.add(at.get());
      List<Field> fields = at.get().fields();
      List<Field> small =
          fields.stream()
              .filter(field ->
                  field.shape().isLeaf()
                      || inside(field).filter(inner -> !open.contains(inner)).isPresent())
              .toList();
      path.add(pick.apply(small.isEmpty() ? fields : small));
    }
    return path;
  }

  /** A key may hold dots itself, so the longest key that starts the path wins. */
  private List<Field> resolve(Message message, String rest, String whole) {
    String path = rest.replaceFirst("^(\\[]|\\*|\\.(?=.))+", "");
    if (!canNarrow(message)) {
      throw new PayloadException(
          "-Dpeek=" + whole + " leads into a value that can only be read whole.");
    }
    Field field =
        message.isChoice()
            ? message.fields().getFirst()
            : message.fields().stream()
                .filter(each ->
                    Pattern.compile(Pattern.quote(each.jsonKey()) + "($|\\.|\\[])")
                        .matcher(path)
                        .lookingAt())
                .max(Comparator.comparingInt(each -> each.jsonKey().length()))
                .orElseThrow(() -> unknown(message, whole));
    String after = message.isChoice() ? path : path.substring(field.jsonKey().length());
    if (after.matches("(\\[]|\\.?\\*)*")) {
      return List.of(field);
    }
    Message inner =
        inside(field)
            .orElseThrow(() ->
                new PayloadException(
                    "-Dpeek=" + whole + " leads into a value that can only be read whole."));
    return Stream.concat(Stream.of(field), resolve(inner, after, whole).stream()).toList();
  }

  private static PayloadException unknown(Message message, String path) {
    return new PayloadException(
        "-Dpeek=%s names no field. %s has: %s."
            .formatted(
                path,
                message.name(),
                message.fields().stream()
                    .limit(MOST_PATHS)
                    .map(field -> Notes.field("", field.jsonKey()))
                    .collect(Collectors.joining(", "))));
  }

  private Message narrow(Message message, List<List<Field>> paths) {
    List<Field> kept = new ArrayList<>();
    for (Field field : message.fields()) {
      List<List<Field>> below =
          paths.stream()
              .filter(path -> path.getFirst().equals(field))
              .map(path -> path.subList(1, path.size()))
              .toList();
      if (below.stream().anyMatch(List::isEmpty)) {
        kept.add(field);
      } else if (!below.isEmpty()) {
        kept.add(
            field.withShape(
                field.shape().around(narrow(inside(field).orElseThrow(), below).ref())));
      }
    }
    String name = names.claim(message.name() + "Peek");
    Message projection =
        message.projection(new MessageRef(name, ClassName.get("tare.own.peek", name)), kept);
    projections.add(projection);
    return projection;
  }

  private String describe(List<Field> fields) {
    String path = "";
    Optional<Message> owner = Optional.of(schema.root());
    for (Field field : fields) {
      path = owner.orElseThrow().isChoice() ? path : Notes.field(path, field.jsonKey());
      for (Shape level = field.shape();
          level.type() instanceof ValueType.Container container;
          level = container.element()) {
        path = container instanceof ValueType.ListOf ? Notes.element(path) : Notes.entry(path);
      }
      owner = inside(field);
    }
    return Notes.name(path);
  }
}
