package tare.codecs.generator.schema;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a message's fields become a Java record. A message with more fields than a constructor can
 * take puts some of them in parts, which are records of their own and invisible on the wire.
 */
public record Construction(TypeName type, List<Argument> arguments) {
  /** One of the constructor's parameters. */
  public sealed interface Argument {}

  /** The field with this number. */
  public record FieldValue(int number) implements Argument {}

  /** A record that holds further fields of the same message. */
  public record Part(String javaName, Construction construction) implements Argument {}

  /** One record that takes the fields in order. */
  public static Construction flat(TypeName type, List<Field> fields) {
    return new Construction(
        type, fields.stream().<Argument>map(field -> new FieldValue(field.number())).toList());
  }

  /** The expression that reads a field from an instance. */
  public CodeBlock access(CodeBlock instance, Field field) {
    return find(instance, field)
        .orElseThrow(() -> new IllegalStateException(type + " does not hold " + field.javaName()));
  }

  private Optional<CodeBlock> find(CodeBlock instance, Field field) {
    if (arguments.contains(new FieldValue(field.number()))) {
      return Optional.of(CodeBlock.of("$L.$N()", instance, field.javaName()));
    }
    return parts()
        .flatMap(part ->
            part
                .construction()
                .find(CodeBlock.of("$L.$N()", instance, part.javaName()), field)
                .stream())
        .findFirst();
  }

  public boolean isFlat() {
    return parts().findAny().isEmpty();
  }

  private Stream<Part> parts() {
    return arguments.stream().filter(Part.class::isInstance).map(Part.class::cast);
  }
}
