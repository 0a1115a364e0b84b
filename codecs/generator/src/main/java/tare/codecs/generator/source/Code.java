package tare.codecs.generator.source;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import tare.codecs.generator.schema.StringLiteral;
import tare.codecs.runtime.Presence;
import tare.codecs.runtime.Refusal;

/** Statements that many writers emit. */
public final class Code {
  public static final CodeBlock EMPTY = CodeBlock.of("");

  /** For a record with no fields, where no accessor would trip over a null. */
  public static final CodeBlock REQUIRE_VALUE =
      statement("$T.requireNonNull(value)", Objects.class);

  private Code() {}

  public static CodeBlock statement(String format, Object... arguments) {
    return CodeBlock.builder().addStatement(format, arguments).build();
  }

  public static CodeBlock lines(CodeBlock... lines) {
    return CodeBlock.join(List.of(lines), "");
  }

  public static CodeBlock block(CodeBlock header, CodeBlock... body) {
    return CodeBlock.builder()
        .beginControlFlow("$L", header)
        .add(lines(body))
        .endControlFlow()
        .build();
  }

  public static CodeBlock when(CodeBlock condition, CodeBlock... body) {
    return block(CodeBlock.of("if ($L)", condition), body);
  }

  public static CodeBlock when(Optional<CodeBlock> condition, CodeBlock body) {
    return condition.map(present -> when(present, body)).orElse(body);
  }

  public static CodeBlock either(CodeBlock condition, CodeBlock then, CodeBlock otherwise) {
    return CodeBlock.builder()
        .beginControlFlow("if ($L)", condition)
        .add(then)
        .nextControlFlow("else")
        .add(otherwise)
        .endControlFlow()
        .build();
  }

  /** A loop whose variable is named "element". */
  public static CodeBlock forEach(TypeName type, CodeBlock elements, CodeBlock... body) {
    return block(CodeBlock.of("for ($T element : $L)", type.withoutAnnotations(), elements), body);
  }

  public static CodeBlock tryCatch(CodeBlock body, CodeBlock handler) {
    return CodeBlock.builder()
        .beginControlFlow("try")
        .add(body)
        .nextControlFlow("catch ($T e)", RuntimeException.class)
        .add(handler)
        .endControlFlow()
        .build();
  }

  /** Adds a step to the path of any failure, through {@code Refusal}'s method of this name. */
  public static CodeBlock located(String method, CodeBlock step, CodeBlock... body) {
    return tryCatch(lines(body), statement("throw $T.$L($L, e)", Refusal.class, method, step));
  }

  public static CodeBlock inField(String label, CodeBlock... body) {
    return label.isEmpty() ? lines(body) : located("inField", StringLiteral.of(label), body);
  }

  public static CodeBlock orEmpty(CodeBlock value) {
    return CodeBlock.of("$T.orEmpty($L)", Presence.class, value);
  }

  public static CodeBlock required(CodeBlock value, String label) {
    return CodeBlock.of("$T.required($L, $L)", Presence.class, value, StringLiteral.of(label));
  }

  public static CodeBlock ints(Stream<Integer> values) {
    return values
        .map(value -> CodeBlock.of("$L", value))
        .collect(CodeBlock.joining(",$W", "new int[] {", "}"));
  }

  /** What a variable of this type holds until something is read into it. */
  public static CodeBlock zero(TypeName type) {
    if (!type.isPrimitive()) {
      return CodeBlock.of("null");
    }
    return CodeBlock.of(type.equals(TypeName.BOOLEAN) ? "false" : "0");
  }

  public static ParameterSpec parameter(TypeName type, String name) {
    return ParameterSpec.builder(type, name).build();
  }

  public static ParameterSpec parameter(Class<?> type, String name) {
    return parameter(TypeName.get(type), name);
  }
}
