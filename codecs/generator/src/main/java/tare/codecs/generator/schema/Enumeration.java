package tare.codecs.generator.schema;

import com.palantir.javapoet.ClassName;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** An enum, with its constants in their order of declaration. */
public record Enumeration(String name, ClassName javaType, List<Constant> constants)
    implements ValueType {
  /** The name of number 0, which means "not given". */
  public static final String UNSPECIFIED = "UNSPECIFIED";

  /** FlatBuffers carries every enum as a {@code ushort}, so that adding constants is safe. */
  public static final int MAX_NUMBER = 65_535;

  /** One constant. */
  public record Constant(int number, String schemaName, String jsonName) {}

  /** The constants as a schema file lists them, from {@link #UNSPECIFIED} up. */
  public List<Constant> byNumber() {
    return Stream.concat(Stream.of(new Constant(0, UNSPECIFIED, "")), constants.stream())
        .sorted(Comparator.comparingInt(Constant::number))
        .toList();
  }
}
