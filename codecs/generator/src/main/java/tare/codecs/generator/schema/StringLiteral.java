package tare.codecs.generator.schema;

import com.palantir.javapoet.CodeBlock;
import java.util.stream.Stream;

/** Writes a user's text as a Java constant. JavaPoet's {@code $S} breaks the line at U+2028. */
public final class StringLiteral {
  private StringLiteral() {}

  public static CodeBlock of(String text) {
    return Stream.of(text.split("(?=[\\u2028\\u2029])|(?<=[\\u2028\\u2029])"))
        .map(part ->
            switch (part) {
              case "\u2028" -> CodeBlock.of("$L", "\"\\u2028\"");
              case "\u2029" -> CodeBlock.of("$L", "\"\\u2029\"");
              default -> CodeBlock.of("$S", part);
            })
        .collect(CodeBlock.joining(" + "));
  }
}
