package tare.codecs.generator.wire;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.StringLiteral;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.schema.Words;
import tare.codecs.runtime.Presence;

/**
 * A field with at most one list or map around a plain value or a message.
 *
 * @param element a scalar, an enum or a message; for a map, its entry
 * @param required whether absence is an error
 * @param label the field's step in the path of an error, which is empty where Java has none
 * @param carried Java's shape, where the field is the optional scalar that stands for it
 */
public record WireField(
    Field field,
    Arity arity,
    ValueType element,
    boolean required,
    String label,
    @Nullable Shape carried) {
  WireField(Field field, Arity arity, ValueType element, boolean required, String label) {
    this(field, arity, element, required, label, null);
  }

  /** How many elements the field has. */
  public enum Arity {
    SINGLE,
    LIST,
    MAP,
    /** A list of messages, of which a projection reads only the length. */
    COUNT
  }

  public int number() {
    return field.number();
  }

  /** The FlatBuffers id. */
  public int id() {
    return field.number() - 1;
  }

  public String name() {
    return field.schemaName();
  }

  /** The name as it follows {@code get} or {@code add}. */
  public String title() {
    return Words.pascal(name());
  }

  public boolean nullable() {
    return field.shape().nullable();
  }

  public boolean isSingle() {
    return arity == Arity.SINGLE;
  }

  /** The Java type of the whole field. */
  public TypeName javaType() {
    return field.shape().javaType();
  }

  /** The Java type of the whole field when it is not null. */
  public TypeName presentType() {
    return field.shape().type().javaType();
  }

  /** Whether an element has a size of its own: text, bytes or a message. */
  public boolean hasSizedElements() {
    return element == Scalar.STRING
        || element == Scalar.BYTES
        || element instanceof ValueType.MessageRef;
  }

  /** Whether it is a nullable number or boolean, which has no offset to show its presence. */
  public boolean isNullableInline() {
    return nullable() && element instanceof Scalar && !hasSizedElements();
  }

  /** The condition for writing the field, or nothing if it is always written. */
  Optional<CodeBlock> isWritten(CodeBlock value) {
    if (carried != null && !carried.nullable()) {
      return Optional.empty();
    }
    if (nullable()) {
      return Optional.of(CodeBlock.of("$L != null", value));
    }
    if (!isSingle()) {
      return Optional.of(CodeBlock.of("!$L.isEmpty()", value));
    }
    if (!(element instanceof Scalar scalar)) {
      return Optional.empty();
    }
    return Optional.of(
        switch (scalar) {
          case STRING -> CodeBlock.of("!$L.isEmpty()", value);
          case BYTES -> CodeBlock.of("$L.length != 0", value);
          case BOOLEAN -> value;
          case INT, LONG -> CodeBlock.of("$L != 0", value);
          case FLOAT, DOUBLE -> CodeBlock.of("!$T.isZero($L)", Presence.class, value);
        });
  }

  /** The value of a list or a map that is not there. */
  public CodeBlock whenAbsent() {
    return nullable()
        ? CodeBlock.of("null")
        : CodeBlock.of("new $T<>()", arity == Arity.MAP ? LinkedHashMap.class : ArrayList.class);
  }

  /** What a {@code for} loop runs over to get the elements. */
  public CodeBlock elementsOf(CodeBlock value) {
    return arity == Arity.MAP ? CodeBlock.of("$L.entrySet()", value) : value;
  }

  /** Turns Java's value, which is not null, into the field's. */
  CodeBlock fromJava(CodeBlock value) {
    return carried instanceof Shape(Carried type, _)
        ? CodeBlock.of("$L.toWire($L)", type.carrier(), value)
        : value;
  }

  /** Turns the field's value into Java's. */
  public CodeBlock toJava(CodeBlock value) {
    return carried instanceof Shape(Carried type, boolean nullable)
        ? CodeBlock.of(
            "$L.$L($L, $L)",
            type.carrier(),
            nullable ? "nullable" : "required",
            value,
            StringLiteral.of(label))
        : value;
  }

  /** What a schema file says after the field. */
  public String comment() {
    return carried instanceof Shape(Carried type, _) ? " // " + type.meaning() : "";
  }
}
