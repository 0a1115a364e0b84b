package tare.codecs.generator.records;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tare.codecs.generator.schema.Problems;
import tare.codecs.runtime.reflection.Annotations;
import tare.codecs.runtime.reflection.Declaration;

/**
 * Rejects every annotation that Jackson reads, unless a rule here says that the generator
 * implements it at that location and with those attributes.
 */
final class AnnotationAllowList {
  private enum Location {
    RECORD,
    COMPONENT,
    ENUM_CONSTANT,
    /** A method that Jackson would write as an additional property. */
    COMPUTED_PROPERTY,
    OTHER
  }

  /** The attributes that may be set, each with its accepted values, or none if all are. */
  private record Rule(
      Class<? extends Annotation> annotation,
      Set<Location> locations,
      Map<String, Set<?>> attributes) {}

  private static final List<Rule> RULES =
      List.of(
          new Rule(
              JsonProperty.class,
              EnumSet.of(Location.COMPONENT, Location.ENUM_CONSTANT),
              Map.of("value", Set.of())),
          new Rule(
              JsonInclude.class,
              EnumSet.of(Location.COMPONENT, Location.RECORD),
              Map.of(
                  "value",
                  EnumSet.of(
                      JsonInclude.Include.NON_NULL,
                      JsonInclude.Include.NON_ABSENT,
                      JsonInclude.Include.NON_EMPTY))),
          new Rule(
              JsonFormat.class,
              EnumSet.of(Location.COMPONENT),
              Map.of("shape", EnumSet.of(JsonFormat.Shape.STRING))),
          new Rule(JsonUnwrapped.class, EnumSet.of(Location.COMPONENT), Map.of()),
          new Rule(JsonEnumDefaultValue.class, EnumSet.of(Location.ENUM_CONSTANT), Map.of()),
          new Rule(JsonIgnore.class, EnumSet.of(Location.COMPUTED_PROPERTY), Map.of()));

  private static final String SUMMARY =
      "Remove what is not supported, or leave this record to Jackson. The supported annotations"
          + " are: @JsonProperty(\"name\") on a component or an enum constant;"
          + " @JsonInclude(NON_NULL, NON_ABSENT or NON_EMPTY) on a component or a record;"
          + " @JsonFormat(shape = STRING) and @JsonUnwrapped on a component; @JsonEnumDefaultValue"
          + " on an enum constant; @JsonIgnore on a getter that is unrelated to the components.";

  private final Class<?> type;
  private final String path;
  private final Problems problems;

  private AnnotationAllowList(Class<?> type, String path, Problems problems) {
    this.type = type;
    this.path = path;
    this.problems = problems;
  }

  /** Checks the record or enum {@code type}, which the model reaches at {@code path}. */
  static void check(Class<?> type, String path, Problems problems) {
    var allowList = new AnnotationAllowList(type, path, problems);
    for (Declaration declaration : Declaration.listAll(type)) {
      for (Annotation annotation : declaration.element().getDeclaredAnnotations()) {
        if (Annotations.isReadByJackson(annotation.annotationType())) {
          allowList.checkAnnotation(declaration, annotation);
        } else if (Annotations.isNullable(annotation.annotationType().getName())) {
          findComponent(declaration)
              .filter(RecordReader::isNonNullReference)
              .ifPresent(each -> allowList.reportMissingFromAccessor(declaration, annotation));
        }
      }
    }
  }

  private void checkAnnotation(Declaration declaration, Annotation annotation) {
    String name = formatName(annotation);
    Location location = getLocation(declaration);
    Rule rule =
        RULES.stream()
            .filter(each -> each.annotation().equals(annotation.annotationType()))
            .filter(each -> each.locations().contains(location))
            .findFirst()
            .orElse(null);
    if (rule == null) {
      reportUnsupported(name, declaration);
      return;
    }
    Annotations.getExplicitAttributes(annotation)
        .forEach((attribute, value) -> {
          Set<?> accepted = rule.attributes().get(attribute);
          if (accepted == null || !(accepted.isEmpty() || accepted.contains(value))) {
            String text =
                value instanceof Object[] array ? Arrays.toString(array) : value.toString();
            reportUnsupported("%s(%s = %s)".formatted(name, attribute, text), declaration);
          }
        });
    findComponent(declaration)
        .map(RecordComponent::getAccessor)
        .ifPresent(accessor -> checkComponentAnnotation(declaration, annotation, accessor));
  }

  /** The generator reads the accessor, whereas Jackson merges it with the field and parameter. */
  private void checkComponentAnnotation(
      Declaration declaration, Annotation annotation, Method accessor) {
    if (!annotation.equals(accessor.getAnnotation(annotation.annotationType()))) {
      reportMissingFromAccessor(declaration, annotation);
    } else if (accessor.isAnnotationPresent(JsonUnwrapped.class)
        && !(annotation instanceof JsonUnwrapped)) {
      reportUnsupported(formatName(annotation) + " with @JsonUnwrapped", declaration);
    }
  }

  private void reportMissingFromAccessor(Declaration declaration, Annotation annotation) {
    problems.add(
        path,
        "%s on %s is missing from its accessor, or differs there. Put the same annotation on %s()."
            .formatted(formatName(annotation), declaration.formatName(), declaration.memberName()));
  }

  private static String formatName(Annotation annotation) {
    return "@" + annotation.annotationType().getSimpleName();
  }

  private Location getLocation(Declaration declaration) {
    if (findComponent(declaration).isPresent()) {
      return Location.COMPONENT;
    }
    return switch (declaration.element()) {
      case Class<?> owner when owner.isRecord() -> Location.RECORD;
      case Field field when field.isEnumConstant() -> Location.ENUM_CONSTANT;
      case Method method when ImplicitJacksonRules.isUnrelatedGetter(type, method) ->
          Location.COMPUTED_PROPERTY;
      default -> Location.OTHER;
    };
  }

  private static Optional<RecordComponent> findComponent(Declaration declaration) {
    return declaration.owner().isRecord()
        ? Arrays.stream(declaration.owner().getRecordComponents())
            .filter(component -> component.getName().equals(declaration.memberName()))
            .findFirst()
        : Optional.empty();
  }

  private void reportUnsupported(String annotation, Declaration declaration) {
    problems.add(
        path, "%s on %s is not supported.".formatted(annotation, declaration.formatName()));
    problems.addNote(SUMMARY);
  }
}
