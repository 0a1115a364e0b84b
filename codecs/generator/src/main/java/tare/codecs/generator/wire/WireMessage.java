package tare.codecs.generator.wire;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.ValueType;

/**
 * A protobuf message or a FlatBuffers table.
 *
 * @param fields by number
 * @param source the schema's message, or null for a wrapper or an entry
 * @param projects for a projection, the name of the message that it is read from
 */
public record WireMessage(
    String name,
    Role role,
    TypeName javaType,
    List<WireField> fields,
    @Nullable Message source,
    @Nullable String projects) {
  /** What the message is in Java. */
  public enum Role {
    RECORD,
    /** Nothing: Java has its one field's value in its place. */
    WRAPPER,
    /** A {@code Map.Entry}, with the fields key and value. */
    ENTRY
  }

  public boolean isProjection() {
    return projects != null;
  }

  public boolean isEntry() {
    return role == Role.ENTRY;
  }

  /** The message that a projection is read from, or this one. */
  public String projectedName() {
    return projects == null ? name : projects;
  }

  /** What a schema file says before the message. */
  public String comment() {
    return source != null && source.hasAlternatives() ? "// Exactly one field is set.\n" : "";
  }

  public WireField keyField() {
    return fields.getFirst();
  }

  public WireField valueField() {
    return fields.getLast();
  }

  /** For an entry, the type of its map. */
  public TypeName mapType() {
    return new ValueType.MapOf(valueField().field().shape()).javaType();
  }

  /** The expression that reads a field from the message's Java value, in the variable "value". */
  public CodeBlock access(WireField field) {
    return field.fromJava(inJava(field));
  }

  /** The condition for writing the field, or nothing if it is always written. */
  public Optional<CodeBlock> isWritten(WireField field) {
    return field.isWritten(inJava(field));
  }

  private CodeBlock inJava(WireField field) {
    CodeBlock value = CodeBlock.of("value");
    if (source != null) {
      return source.construction().access(value, field.field());
    }
    return isEntry() ? CodeBlock.of("$L.get$L()", value, field.title()) : value;
  }

  ValueType.MessageRef ref() {
    return new ValueType.MessageRef(name, javaType);
  }
}
