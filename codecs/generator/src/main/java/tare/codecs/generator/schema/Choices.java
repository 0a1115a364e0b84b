package tare.codecs.generator.schema;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tare.codecs.runtime.json.JsonChoice;
import tare.codecs.runtime.json.JsonChoice.Form;
import tare.codecs.runtime.json.JsonChoice.Leaf;

/** How the members of a choice look in JSON, which is all that tells them apart there. */
public final class Choices {
  private Choices() {}

  /** The leaf is null where the innermost value can be of several kinds. */
  public static Form formOf(Shape shape, Predicate<ValueType.MessageRef> isChoice) {
    return switch (shape.type()) {
      case ValueType.ListOf(Shape element) -> {
        Form inner = formOf(element, isChoice);
        yield new Form(inner.lists() + 1, inner.leaf());
      }
      case Carried carried -> new Form(0, carried.inJson());
      case ValueType.MessageRef ref -> new Form(0, isChoice.test(ref) ? null : Leaf.OBJECT);
      case ValueType.MapOf _ -> new Form(0, Leaf.OBJECT);
      case Scalar.BOOLEAN -> new Form(0, Leaf.BOOLEAN);
      case Scalar.STRING, Scalar.BYTES -> new Form(0, Leaf.STRING);
      case Enumeration _ -> new Form(0, Leaf.STRING);
      case Scalar _, ValueType.Count _ -> new Form(0, Leaf.NUMBER);
    };
  }

  /** A lone member needs no telling apart, and nor do the elements of a lone list. */
  public static boolean canBeToldApart(List<Form> members) {
    boolean loneList = members.stream().filter(member -> member.lists() > 0).count() == 1;
    return members.size() == 1
        || (Set.copyOf(members).size() == members.size()
            && members.stream()
                .allMatch(member -> member.leaf() != null || (loneList && member.lists() > 0)));
  }

  public static Stream<Form> formsOf(Schema schema, Message choice) {
    return choice.fields().stream()
        .map(field -> formOf(field.shape(), ref -> schema.message(ref).isChoice()));
  }

  /** The expression that makes the message's {@link JsonChoice}. */
  public static CodeBlock chooser(Schema schema, Message choice) {
    return formsOf(schema, choice)
        .map(form ->
            form.leaf() == null
                ? CodeBlock.of("new $T($L, null)", Form.class, form.lists())
                : CodeBlock.of(
                    "new $T($L, $T.$L)", Form.class, form.lists(), Leaf.class, form.leaf()))
        .collect(
            Collectors.collectingAndThen(
                CodeBlock.joining(",$W"),
                forms -> CodeBlock.of("new $T($L)", JsonChoice.class, forms)));
  }
}
