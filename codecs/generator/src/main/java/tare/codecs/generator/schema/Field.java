package tare.codecs.generator.schema;

import com.palantir.javapoet.TypeName;

/**
 * One field of a message.
 *
 * @param number from 1, with gaps allowed; the FlatBuffers id is one less
 * @param jsonKey any text at all
 * @param javaName the accessor's name
 * @param schemaName the name in {@code .proto} and {@code .fbs}, from {@link FieldNames}
 * @param javaType as declared, which may be a box where the shape has a primitive
 */
public record Field(
    int number,
    String jsonKey,
    String javaName,
    String schemaName,
    Shape shape,
    TypeName javaType,
    NullStyle nullStyle) {
  /** Keeps a FlatBuffers table under 32 KiB, beyond which flatc's Java classes misread it. */
  public static final int MAX_NUMBER = 4000;

  /** What JSON does with a null. */
  public enum NullStyle {
    WRITTEN,
    LEFT_OUT,
    /** For text, a list or a map. A null is left out too. */
    LEFT_OUT_IF_EMPTY
  }

  public Field withShape(Shape other) {
    return new Field(number, jsonKey, javaName, schemaName, other, other.javaType(), nullStyle);
  }

  /** A field of a message that Tare itself adds, whose names need no care. */
  public static Field plain(int number, String name, Shape shape) {
    return new Field(
        number, name, name, Words.snake(name), shape, shape.javaType(), NullStyle.LEFT_OUT);
  }
}
