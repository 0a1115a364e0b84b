package tare.codecs.generator.source;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.Words;
import tare.codecs.generator.wire.WireField;

/**
 * Variables for the fields of a message. They are locals, or in a wide message the fields of a
 * holder, which the parts of a split method can share.
 */
public final class Variables {
  // The writers' own variables, and the starts of qualified names, which a variable would hide.
  private static final List<String> RESERVED =
      List.of(
          "in out e tag span outer index depth map fields result builder java com org tare"
              .split(" "));

  private final SourceClass source;
  private final boolean held;
  private final NameAllocator names = new NameAllocator();
  private final List<FieldSpec> declared = new ArrayList<>();
  private final CodeBlock.Builder kept = CodeBlock.builder();

  /** Takes null for a wrapper or an entry. */
  public Variables(SourceClass source, @Nullable Message message, String... alsoReserved) {
    this.source = source;
    held =
        message != null
            && (message.fields().size() > SourceClass.FIELDS_PER_METHOD
                || !message.construction().isFlat());
    String packageRoot = source.name().packageName().replaceFirst("\\..*", "");
    Stream.of(RESERVED, List.of(alsoReserved), List.of(packageRoot))
        .flatMap(List::stream)
        .distinct()
        .forEach(names::newName);
  }

  /** Declares a variable that starts as zero or null, and returns the expression for it. */
  public CodeBlock declare(String wantedName, TypeName type) {
    String name = names.newName(Words.camel(wantedName));
    declared.add(FieldSpec.builder(type.isPrimitive() ? type : Shape.orNull(type), name).build());
    return CodeBlock.of(held ? "fields.$N" : "$N", name);
  }

  /** The statement that gives the latest variable its only value. For a local it declares it. */
  public CodeBlock initialize(CodeBlock variable, CodeBlock value) {
    if (held) {
      return Code.statement("$L = $L", variable, value);
    }
    return Code.statement("$T $L = $L", declared.removeLast().type(), variable, value);
  }

  /** The statements that declare them all. Call it once, after the last {@link #declare}. */
  public CodeBlock declarations() {
    if (held && !declared.isEmpty()) {
      source.addNested(
          TypeSpec.classBuilder(holder())
              .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
              .addFields(declared)
              .build());
      return Code.statement("$1T fields = new $1T()", holder());
    }
    return declared.stream()
        .map(variable ->
            Code.statement(
                "$T $N = $L",
                variable.type().withoutAnnotations(),
                variable,
                Code.zero(variable.type())))
        .collect(CodeBlock.joining(""));
  }

  /**
   * Moves a constructor's argument into a local, and returns what to pass in its place. A record
   * that is allocated before its fields are read costs the collector a barrier for each.
   */
  public CodeBlock keep(WireField field, CodeBlock value) {
    if (held || field.label().isEmpty()) {
      return value;
    }
    String name = names.newName(Words.camel(field.name()));
    kept.addStatement("$T $N = $L", field.javaType().withoutAnnotations(), name, value);
    return CodeBlock.of("$N", name);
  }

  /** The same, but it assigns the value back to the variable that it is made from. */
  public CodeBlock keepIn(CodeBlock variable, CodeBlock value) {
    if (held || value.equals(variable)) {
      return value;
    }
    kept.addStatement("$L = $L", variable, value);
    return variable;
  }

  /** The statements behind {@link #keep} and {@link #keepIn}. */
  public CodeBlock kept() {
    return kept.build();
  }

  /** These parameters and the holder, for the parts of a split method. */
  public List<ParameterSpec> with(ParameterSpec... parameters) {
    return Stream.concat(
            Stream.of(parameters),
            held ? Stream.of(Code.parameter(holder(), "fields")) : Stream.empty())
        .toList();
  }

  private ClassName holder() {
    return source.name().nestedClass("Fields");
  }
}
