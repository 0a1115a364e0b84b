package tare.codecs.generator.schema;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.json.Carrier;
import tare.codecs.runtime.json.JsonChoice.Leaf;
import tare.codecs.runtime.json.JsonText;

/** The types that travel as a scalar. Each has the runtime's {@link Carrier} of the same name. */
public enum Carried implements ValueType {
  DECIMAL(BigDecimal.class, Scalar.STRING, Leaf.NUMBER, "an exact decimal"),
  JSON_TEXT(JsonText.class, Scalar.STRING, null, "JSON text"),
  INSTANT(Instant.class, Scalar.LONG, Leaf.STRING, "nanoseconds since 1970"),
  DATE(LocalDate.class, Scalar.INT, Leaf.STRING, "days since 1970"),
  UUID(UUID.class, Scalar.BYTES, Leaf.STRING, "a UUID's 16 bytes"),
  QUOTED_LONG(Long.class, Scalar.LONG, Leaf.STRING, "a string in JSON"),
  QUOTED_DECIMAL(BigDecimal.class, Scalar.STRING, Leaf.STRING, "an exact decimal");

  private final Class<?> javaClass;
  private final Scalar scalar;
  private final @Nullable Leaf inJson;
  private final String meaning;

  Carried(Class<?> javaClass, Scalar scalar, @Nullable Leaf inJson, String meaning) {
    this.javaClass = javaClass;
    this.scalar = scalar;
    this.inJson = inJson;
    this.meaning = meaning;
  }

  @Override
  public TypeName javaType() {
    return TypeName.get(javaClass);
  }

  public Scalar scalar() {
    return scalar;
  }

  /** Null if it can be anything. */
  @Nullable Leaf inJson() {
    return inJson;
  }

  /** What the scalar holds, for a comment in a schema file. */
  public String meaning() {
    return meaning;
  }

  /** Whether it is a number that JSON has in quotes. */
  public boolean isQuotedNumber() {
    return this == QUOTED_LONG || this == QUOTED_DECIMAL;
  }

  public CodeBlock carrier() {
    return CodeBlock.of("$T.$L", Carrier.class, name());
  }
}
