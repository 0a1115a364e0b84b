package tare.codecs.generator.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known about a compiled record or enum beyond its members.
 *
 * @param fingerprint what a codec compares the class with when it is loaded
 * @param reservedNumbers the numbers of removed members, in ascending order
 * @param defaultConstant the Java name of the enum constant that an unknown one is read as
 */
public record ClassInfo(
    List<String> fingerprint, List<Integer> reservedNumbers, @Nullable String defaultConstant) {
  /** For a type that was not read from a class. */
  static final ClassInfo NONE = new ClassInfo(List.of(), List.of(), null);
}
