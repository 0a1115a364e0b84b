package tare.codecs.generator.schema;

import com.palantir.javapoet.TypeName;
import java.util.Locale;

/** The plain values. */
public enum Scalar implements ValueType {
  STRING(String.class),
  BOOLEAN(boolean.class),
  INT(int.class),
  LONG(long.class),
  FLOAT(float.class),
  DOUBLE(double.class),
  BYTES(byte[].class);

  private final Class<?> javaClass;

  Scalar(Class<?> javaClass) {
    this.javaClass = javaClass;
  }

  @Override
  public TypeName javaType() {
    return TypeName.get(javaClass);
  }

  /** The word in method and type names, such as {@code Int} in {@code readInt}. */
  public String title() {
    return Words.pascal(name().toLowerCase(Locale.ROOT));
  }
}
