package tare.codecs.runtime.reflection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.CRC32;
import tare.codecs.runtime.EmptyKey;
import tare.codecs.runtime.OneOf;
import tare.codecs.runtime.WireNumber;

/**
 * Detects a record or an enum that was changed after its codecs were generated.
 *
 * <p>A fingerprint is a list of checksums. The first covers the members' order, names and types.
 * Each other one covers the uses of one annotation, and is prefixed with its class name. They are
 * separate because an annotation's library may be absent at run time, which is not a change.
 */
public final class TypeFingerprint {
  private static final Set<Class<?>> TARE_ANNOTATIONS =
      Set.of(EmptyKey.class, OneOf.class, WireNumber.class);

  private final Map<String, SortedSet<String>> usesByAnnotation = new TreeMap<>();

  private TypeFingerprint() {}

  /** Computes the fingerprint of a record or an enum. */
  public static List<String> compute(Class<?> type) {
    var fingerprint = new TypeFingerprint();
    for (Declaration declaration : Declaration.listAll(type)) {
      fingerprint.addAnnotations(declaration.formatName(), declaration.element());
      if (declaration.element() instanceof RecordComponent component) {
        fingerprint.addTypeAnnotations(declaration.formatName(), component.getAnnotatedType());
      }
    }
    List<String> checksums = new ArrayList<>(List.of(computeChecksum(describeMembers(type))));
    fingerprint.usesByAnnotation.forEach(
        (annotation, uses) -> checksums.add(annotation + "=" + computeChecksum(uses.toString())));
    return List.copyOf(checksums);
  }

  /**
   * Compares {@code type} with the fingerprint that it had when its codecs were generated.
   *
   * @throws IncompatibleClassChangeError if they differ
   */
  public static void verify(Class<?> type, String... generatedFingerprint) {
    List<String> expected =
        Arrays.stream(generatedFingerprint)
            .filter(checksum ->
                !checksum.contains("=")
                    || Annotations.isLoadable(checksum.substring(0, checksum.indexOf('=')), type))
            .toList();
    if (!compute(type).equals(expected)) {
      throw new IncompatibleClassChangeError(
          type.getName()
              + " has changed since its codecs were generated. Run the Maven build to generate them again.");
    }
  }

  private static String describeMembers(Class<?> type) {
    if (type.isRecord()) {
      // Package names are dropped, so that a jar whose packages were relocated still loads.
      return Arrays.stream(type.getRecordComponents())
          .map(each -> each.getGenericType().getTypeName() + " " + each.getName())
          .map(member -> member.replaceAll("[^.<, ]+\\.", ""))
          .collect(joining(",", "record ", ""));
    }
    return type.isEnum()
        ? Arrays.stream(type.getEnumConstants())
            .map(constant -> ((Enum<?>) constant).name())
            .collect(joining(",", "enum ", ""))
        : "class";
  }

  /** The uses are a set, since compilers copy a component's annotation to different elements. */
  private void addAnnotations(String location, AnnotatedElement element) {
    for (Annotation annotation : element.getDeclaredAnnotations()) {
      Class<? extends Annotation> type = annotation.annotationType();
      boolean hasAttributes =
          Annotations.isJacksonClass(type.getName()) || TARE_ANNOTATIONS.contains(type);
      // An annotation processor may add methods with a @Nullable after the codecs are generated.
      boolean isNullableMember = Annotations.isNullable(type.getName()) && !location.endsWith("()");
      if (hasAttributes || isNullableMember || Annotations.isReadByJackson(type)) {
        usesByAnnotation
            .computeIfAbsent(type.getName(), _ -> new TreeSet<>())
            .add(location + (hasAttributes ? Annotations.getExplicitAttributes(annotation) : ""));
      }
    }
  }

  private void addTypeAnnotations(String location, AnnotatedType type) {
    addAnnotations(location, type);
    switch (type) {
      case AnnotatedParameterizedType generic -> {
        for (AnnotatedType argument : generic.getAnnotatedActualTypeArguments()) {
          addTypeAnnotations(location + "[]", argument);
        }
      }
      case AnnotatedArrayType array ->
          addTypeAnnotations(location, array.getAnnotatedGenericComponentType());
      default -> {}
    }
  }

  private static String computeChecksum(String description) {
    var checksum = new CRC32();
    checksum.update(description.getBytes(UTF_8));
    return Long.toHexString(checksum.getValue());
  }
}
