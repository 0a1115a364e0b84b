package tare.codecs.generator.records;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tare.codecs.generator.lock.DeclaredMember;
import tare.codecs.generator.lock.LockedType;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Choices;
import tare.codecs.generator.schema.Construction;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.FieldNames;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Shape;
import tare.codecs.runtime.OneOf;

/** Reads one record's fields, with those of its parts. */
final class MessageReader {
  private final RecordReader reader;
  private final String path;
  private final FieldNames names = new FieldNames();
  private final List<Field> fields = new ArrayList<>();

  private MessageReader(RecordReader reader, String path) {
    this.reader = reader;
    this.path = path;
  }

  static Message read(RecordReader reader, Class<?> type, String name, String path) {
    return new MessageReader(reader, path).read(type, name);
  }

  private Message read(Class<?> type, String name) {
    List<RecordComponent> components = flatten(type, List.of()).toList();
    List<Shape> shapes = components.stream().map(this::readShape).toList();
    List<Integer> numbers = assignNumbers(type, components, shapes);
    boolean isChoice = type.isAnnotationPresent(OneOf.class);
    Set<String> keys = new HashSet<>();
    Set<String> javaNames = new HashSet<>();
    for (RecordComponent component : components) {
      Field field =
          field(component, shapes.get(fields.size()), numbers.get(fields.size()), isChoice);
      if (!keys.add(field.jsonKey()) || !javaNames.add(field.javaName())) {
        reader.problems.add(
            pathOf(component), "has the name or the JSON key of an earlier component.");
      }
      fields.add(field);
    }
    if (isChoice) {
      checkChoice(type);
    }
    return new Message(name, List.copyOf(fields), construction(type, components), null, isChoice);
  }

  private Shape readShape(RecordComponent component) {
    Shape shape =
        new Shape(reader.type(component, pathOf(component)), RecordReader.isNullable(component));
    TypeName declaredType = TypeName.get(component.getType());
    if (declaredType.isBoxedPrimitive() && !shape.nullable()) {
      // Inferring @Nullable would turn each zero that a binary format has left out into null.
      reader.problems.add(
          pathOf(component),
          ("Jackson reads null into this %s, but it is not @Nullable. Declare it %s, which keeps"
                  + " the meaning of existing bytes, or annotate it with"
                  + " org.jspecify.annotations.Nullable, which reads a zero in them as null.")
              .formatted(component.getType().getSimpleName(), declaredType.unbox()));
    }
    if (JsonAnnotations.getInclusion(component) == JsonInclude.Include.NON_EMPTY
        && (shape.type() == Scalar.BYTES || shape.type() == Carried.UUID)) {
      reader.problems.add(
          pathOf(component),
          "@JsonInclude(NON_EMPTY) is not supported for a byte[] or a UUID. Annotate the component"
              + " with @JsonInclude(NON_NULL).");
    }
    return shape;
  }

  private List<Integer> assignNumbers(
      Class<?> type, List<RecordComponent> components, List<Shape> shapes) {
    List<DeclaredMember> members = new ArrayList<>();
    for (RecordComponent component : components) {
      members.add(
          new DeclaredMember(
              component.getName(),
              pathOf(component),
              shapes.get(members.size()),
              RecordReader.getPinnedNumber(component)));
    }
    return reader.lock.assignNumbers(
        type.getName(), LockedType.Kind.RECORD, members, reader.problems);
  }

  private String pathOf(RecordComponent component) {
    return path + "." + component.getName();
  }

  private Stream<RecordComponent> flatten(Class<?> type, List<Class<?>> outer) {
    List<Class<?>> open = Stream.concat(outer.stream(), Stream.<Class<?>>of(type)).toList();
    List<RecordComponent> flat = new ArrayList<>();
    for (RecordComponent component : type.getRecordComponents()) {
      Class<?> part = component.getType();
      if (JsonAnnotations.isPart(component)
          && (!part.isRecord()
              || part.isAnnotationPresent(OneOf.class)
              || RecordReader.isNullable(component)
              || open.contains(part))) {
        reader.problems.add(
            pathOf(component),
            "@JsonUnwrapped needs another record, which is not @Nullable or @OneOf.");
      } else if (JsonAnnotations.isPart(component)) {
        reader.checkUsable(part, pathOf(component));
        ImplicitJacksonRules.check(part, pathOf(component), reader.problems);
        flatten(part, open).forEach(flat::add);
        continue;
      }
      flat.add(component);
    }
    return flat.stream();
  }

  private Construction construction(Class<?> type, List<RecordComponent> flat) {
    List<Construction.Argument> arguments = new ArrayList<>();
    for (RecordComponent component : type.getRecordComponents()) {
      int index =
          flat.stream().map(RecordComponent::getAccessor).toList().indexOf(component.getAccessor());
      arguments.add(
          index >= 0
              ? new Construction.FieldValue(fields.get(index).number())
              : new Construction.Part(
                  component.getName(), construction(component.getType(), flat)));
    }
    return new Construction(ClassName.get(type), List.copyOf(arguments));
  }

  private Field field(RecordComponent component, Shape shape, int number, boolean inChoice) {
    return new Field(
        number,
        JsonAnnotations.key(component),
        component.getName(),
        names.claim(component.getName(), shape),
        shape,
        RecordReader.declaredType(component, shape),
        inChoice ? Field.NullStyle.LEFT_OUT : JsonAnnotations.nullStyle(component, shape));
  }

  private void checkChoice(Class<?> type) {
    boolean several = fields.size() > 1;
    if (fields.isEmpty()
        || fields.stream().anyMatch(field -> field.shape().nullable() != several)
        || Stream.of(type.getRecordComponents()).anyMatch(JsonAnnotations::isPart)) {
      reader.problems.add(
          path, "@OneOf needs one component that is not @Nullable, or several that all are.");
    } else if (!Choices.canBeToldApart(
        fields.stream().map(field -> Choices.formOf(field.shape(), reader::isChoice)).toList())) {
      reader.problems.add(
          path,
          "JSON cannot tell this @OneOf's components apart; give them different kinds, or lists of different depths.");
    }
  }
}
