package tare.codecs.generator.schema;

import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A message type.
 *
 * @param name from {@link TypeNames}
 * @param fields in the order that JSON writes them
 * @param projects for a projection, the name of the message that it is read from
 * @param isChoice whether it holds exactly one of its fields, and is that bare value in JSON
 */
public record Message(
    String name,
    List<Field> fields,
    Construction construction,
    @Nullable String projects,
    boolean isChoice) {
  /** A message that Tare itself adds. */
  static Message plain(String name, TypeName javaType, Field... fields) {
    return new Message(
        name, List.of(fields), Construction.flat(javaType, List.of(fields)), null, false);
  }

  public Field field(int number) {
    return fields.stream().filter(field -> field.number() == number).findFirst().orElseThrow();
  }

  public TypeName javaType() {
    return construction.type();
  }

  /** A projection of this message, which has some of its fields or narrower forms of them. */
  public Message projection(ValueType.MessageRef ref, List<Field> kept) {
    return new Message(
        ref.name(), List.copyOf(kept), Construction.flat(ref.javaType(), kept), name, isChoice);
  }

  public boolean isProjection() {
    return projects != null;
  }

  /** Whether it is a choice that has something to choose between. */
  public boolean hasAlternatives() {
    return isChoice && fields.size() > 1;
  }

  public ValueType.MessageRef ref() {
    return new ValueType.MessageRef(name, javaType());
  }
}
