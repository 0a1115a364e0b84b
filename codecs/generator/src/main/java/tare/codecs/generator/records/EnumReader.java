package tare.codecs.generator.records;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.palantir.javapoet.ClassName;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tare.codecs.generator.lock.DeclaredMember;
import tare.codecs.generator.lock.LockedType;
import tare.codecs.generator.schema.ConstantNames;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Problems;

/** Reads an enum's constants, with their numbers and names. */
final class EnumReader {
  private EnumReader() {}

  static Enumeration read(RecordReader reader, Class<?> type, String name) {
    List<Enum<?>> values = listConstants(type);
    List<Integer> numbers =
        reader.lock.assignNumbers(
            type.getName(),
            LockedType.Kind.ENUM,
            values.stream()
                .map(value ->
                    new DeclaredMember(
                        value.name(),
                        getPath(value),
                        null,
                        RecordReader.getPinnedNumber(getField(value))))
                .toList(),
            reader.problems);
    ConstantNames schemaNames = new ConstantNames();
    Set<String> jsonNames = new HashSet<>();
    List<Enumeration.Constant> constants = new ArrayList<>();
    for (Enum<?> value : values) {
      String jsonName = readJsonName(value, reader.problems);
      if (!jsonNames.add(jsonName)) {
        reader.problems.add(getPath(value), "has the JSON name of an earlier constant.");
      }
      constants.add(
          new Enumeration.Constant(
              numbers.get(constants.size()), schemaNames.claim(value.name()), jsonName));
    }
    listDefaultConstants(type).stream()
        .skip(1)
        .forEach(value ->
            reader.problems.add(
                getPath(value), "only one constant may have @JsonEnumDefaultValue."));
    return new Enumeration(name, ClassName.get(type), List.copyOf(constants));
  }

  /** Lists the constants that have {@link JsonEnumDefaultValue}. A record has none. */
  static List<Enum<?>> listDefaultConstants(Class<?> type) {
    return listConstants(type).stream()
        .filter(value -> getField(value).isAnnotationPresent(JsonEnumDefaultValue.class))
        .toList();
  }

  private static List<Enum<?>> listConstants(Class<?> type) {
    return type.isEnum()
        ? Arrays.stream(type.getEnumConstants()).<Enum<?>>map(Enum.class::cast).toList()
        : List.of();
  }

  /** Jackson 3 writes the value of {@link JsonProperty}, even an empty one, or else toString(). */
  private static String readJsonName(Enum<?> value, Problems problems) {
    JsonProperty property = getField(value).getAnnotation(JsonProperty.class);
    if (property == null && overridesToString(value)) {
      problems.add(
          getPath(value),
          "overrides toString(), which Jackson 3 writes in place of the name. Annotate the constant"
              + " with @JsonProperty(\"%s\"), or with the text that JSON should have."
                  .formatted(value.name()));
    } else if (property != null && property.value().isEmpty()) {
      problems.add(
          getPath(value), "@JsonProperty on a constant requires a name that is not empty.");
    }
    return JsonAnnotations.name(getField(value), value.name());
  }

  @SuppressWarnings("GetClassOnEnum") // The body of a constant may override the method too.
  private static boolean overridesToString(Enum<?> value) {
    try {
      return !value.getClass().getMethod("toString").getDeclaringClass().equals(Enum.class);
    } catch (NoSuchMethodException e) {
      throw new LinkageError(value.name(), e);
    }
  }

  private static String getPath(Enum<?> value) {
    return value.getDeclaringClass().getSimpleName() + "." + value.name();
  }

  private static Field getField(Enum<?> value) {
    try {
      return value.getDeclaringClass().getDeclaredField(value.name());
    } catch (NoSuchFieldException e) {
      throw new LinkageError(value.name(), e);
    }
  }
}
