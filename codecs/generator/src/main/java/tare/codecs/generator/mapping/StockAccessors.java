package tare.codecs.generator.mapping;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Optional;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireMessage;

/** How a stock library's classes give up their fields, from a variable named {@code message}. */
public interface StockAccessors {
  TypeName type(WireMessage message);

  /** A single field's value or a list's length. An enum comes as its number. */
  CodeBlock get(WireMessage message, WireField field);

  /** The test for a single field's presence, where {@link #get} does not tell. */
  Optional<CodeBlock> has(WireMessage message, WireField field);

  /** Whether {@link #get} gives null for absent text, bytes and messages. */
  boolean absentIsNull();

  /** Whether the library refuses a message that would overflow the mapper's stack. */
  boolean limitsDepth();

  /** Takes the statement to run if the library says that there is no list at all. */
  Elements elements(WireField field, CodeBlock whenAbsent);

  /**
   * A loop over a list or a map.
   *
   * @param count declares {@code count}, after {@code setUp}
   */
  record Elements(CodeBlock setUp, CodeBlock count, CodeBlock loop, CodeBlock element) {
    public static final CodeBlock BY_INDEX = CodeBlock.of("for (int i = 0; i < count; i++)");
  }
}
