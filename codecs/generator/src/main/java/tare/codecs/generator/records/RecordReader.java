package tare.codecs.generator.records;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tare.codecs.generator.lock.LockFile;
import tare.codecs.generator.lock.LockUpdate;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.ClassInfo;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.GenerationException;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Problems;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.TypeNames;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.schema.ValueType.ListOf;
import tare.codecs.generator.schema.ValueType.MapOf;
import tare.codecs.generator.schema.ValueType.MessageRef;
import tare.codecs.runtime.OneOf;
import tare.codecs.runtime.WireNumber;
import tare.codecs.runtime.reflection.Annotations;
import tare.codecs.runtime.reflection.TypeFingerprint;

/** Reads a root record, and every type that it contains, into a {@link Schema}. */
public final class RecordReader {
  private static final String REMEDY =
      "declare a String, boolean, int, long, float, double, byte[], BigDecimal, Instant, LocalDate, UUID, enum, record, List or Map with String keys.";

  /** Stands in for a type that has been reported, so that the rest is still looked at. */
  private static final ValueType REPORTED = Scalar.STRING;

  final Problems problems = new Problems();
  final LockUpdate lock;
  private final TypeNames names = new TypeNames();
  private final Map<Class<?>, ValueType> seen = new HashMap<>();
  private final Map<String, @Nullable Message> messages = new LinkedHashMap<>();

  private final Set<MessageRef> choices = new HashSet<>();

  private final Set<Class<?>> classes = new LinkedHashSet<>();

  private RecordReader(LockUpdate lock) {
    this.lock = lock;
  }

  /** Reads {@code root} with no lock file, so that each member's number is its position or pin. */
  public static Schema read(Class<?> root) {
    return read(root, new LockUpdate(LockFile.EMPTY));
  }

  /**
   * Takes the projection from the root's nested record {@code Peek}, if it has one.
   *
   * @throws GenerationException naming every declaration that is not supported, and every change
   *     that {@code lock} does not allow
   */
  public static Schema read(Class<?> root, LockUpdate lock) {
    if (!root.isRecord()) {
      throw new GenerationException(root.getName() + " is not a record.");
    }
    RecordReader reader = new RecordReader(lock);
    MessageRef rootRef = reader.record(root, root.getSimpleName());
    if (!lock.wasLocked(root.getName())) {
      reader.problems.addNote(
          "The record's numbers are not locked yet. If it has existing bytes, pin its numbers with"
              + " @WireNumber before you remove or reorder a component.");
    }
    reader.problems.throwIfAny(root);
    MessageRef projection =
        Roots.projectionOf(root)
            .map(peek ->
                new ProjectionReader(reader).read(peek, rootRef, root.getSimpleName() + ".Peek"))
            .orElse(rootRef);
    reader.problems.throwIfAny(root);
    return Schema.of(
            reader.messages.keySet().stream().map(reader::message).toList(),
            rootRef.name(),
            projection.name())
        .withClasses(reader.describeClasses());
  }

  private Map<TypeName, ClassInfo> describeClasses() {
    Map<TypeName, ClassInfo> descriptions = new LinkedHashMap<>();
    for (Class<?> type : classes) {
      descriptions.put(
          ClassName.get(type),
          new ClassInfo(
              TypeFingerprint.compute(type),
              lock.getReservedNumbers(type.getName()),
              EnumReader.listDefaultConstants(type).stream()
                  .map(Enum::name)
                  .findFirst()
                  .orElse(null)));
    }
    return descriptions;
  }

  Message message(String name) {
    return Objects.requireNonNull(messages.get(name));
  }

  /** Names a message before its fields are read, since they may refer to it. */
  MessageRef declare(Class<?> type, String path) {
    checkUsable(type, path);
    MessageRef ref = new MessageRef(claimName(type), ClassName.get(type));
    messages.put(ref.name(), null);
    if (type.isAnnotationPresent(OneOf.class)) {
      choices.add(ref);
    }
    return ref;
  }

  void define(Message message) {
    messages.put(message.name(), message);
  }

  boolean isChoice(MessageRef ref) {
    return choices.contains(ref);
  }

  private String claimName(Class<?> type) {
    Class<?> owner = type.getEnclosingClass();
    return names.claim(
        owner != null && owner.isRecord()
            ? owner.getSimpleName() + type.getSimpleName()
            : type.getSimpleName());
  }

  /** Checks a record or an enum that the codecs will use, and registers it for fingerprinting. */
  void checkUsable(Class<?> type, String path) {
    if (!classes.add(type)) {
      return;
    }
    AnnotationAllowList.check(type, path, problems);
    InvisibleAnnotations.check(type, path, problems);
    if (Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getEnclosingClass)
            .anyMatch(c -> !Modifier.isPublic(c.getModifiers()))
        || type.getPackageName().isEmpty()) {
      problems.add(
          path,
          "generated code cannot see "
              + type.getSimpleName()
              + "; make it public, in a named package.");
    }
    if (type.getTypeParameters().length > 0) {
      problems.add(
          path, type.getSimpleName() + " has type parameters; declare a record without them.");
    }
  }

  private MessageRef record(Class<?> type, String path) {
    MessageRef ref = declare(type, path);
    ImplicitJacksonRules.check(type, path, problems);
    seen.put(type, ref);
    define(MessageReader.read(this, type, ref.name(), path));
    return ref;
  }

  static @Nullable Integer getPinnedNumber(AnnotatedElement member) {
    WireNumber pin = member.getAnnotation(WireNumber.class);
    return pin == null ? null : pin.value();
  }

  static TypeName declaredType(RecordComponent component, Shape shape) {
    return component.getType().isPrimitive()
        ? TypeName.get(component.getType())
        : shape.javaType().box();
  }

  static boolean isNullable(RecordComponent component) {
    return !component.getType().isPrimitive()
        && (isNullable(component.getAnnotatedType()) || saysNullable(component.getAccessor()));
  }

  static boolean isNonNullReference(RecordComponent component) {
    return !component.getType().isPrimitive() && !isNullable(component);
  }

  static boolean isNullable(AnnotatedType type) {
    // In "@Nullable byte[]" the annotation lands on byte, where it can only be meant for the array.
    return saysNullable(type)
        || (type instanceof AnnotatedArrayType array
            && saysNullable(array.getAnnotatedGenericComponentType()));
  }

  private static boolean saysNullable(AnnotatedElement element) {
    return Arrays.stream(element.getAnnotations())
        .map(Annotation::annotationType)
        .anyMatch(type -> Annotations.isNullable(type.getName()));
  }

  ValueType type(RecordComponent component, String path) {
    ValueType type = type(component.getAnnotatedType(), path);
    if (!JsonAnnotations.isQuoted(component)) {
      return type;
    }
    return switch (type) {
      case Scalar.LONG -> Carried.QUOTED_LONG;
      case Carried.DECIMAL -> Carried.QUOTED_DECIMAL;
      // These are strings in JSON already.
      case Scalar.STRING, Carried.INSTANT, Carried.DATE, Carried.UUID -> type;
      case Enumeration _ -> type;
      default -> {
        problems.add(
            path, "@JsonFormat(shape = STRING) is supported only on a long or a BigDecimal.");
        yield type;
      }
    };
  }

  ValueType type(AnnotatedType annotated, String path) {
    if (annotated instanceof AnnotatedParameterizedType generic
        && generic.getType() instanceof ParameterizedType type) {
      AnnotatedType[] arguments = generic.getAnnotatedActualTypeArguments();
      if (type.getRawType().equals(List.class)) {
        return new ListOf(shape(arguments[0], path + "[]"));
      }
      if (type.getRawType().equals(Map.class)
          && arguments[0].getType().equals(String.class)
          && !isNullable(arguments[0])) {
        return new MapOf(shape(arguments[1], path + "[]"));
      }
    } else if (annotated.getType() instanceof Class<?> type) {
      Optional<ValueType> scalar =
          Stream.<ValueType>concat(Stream.of(Scalar.values()), Stream.of(Carried.values()))
              .filter(s -> s.javaType().box().equals(TypeName.get(type).box()))
              .findFirst();
      if (scalar.isPresent()) {
        return scalar.get();
      }
      ValueType known = seen.get(type);
      if (known != null) {
        return known;
      }
      if (type.isRecord()) {
        return record(type, path);
      }
      if (type.isEnum()) {
        return enumeration(type, path);
      }
    }
    problems.addInvalidType(
        path,
        annotated.getType().getTypeName().replaceAll("\\b[a-z][\\w]*\\.", "")
            + " has no wire type; "
            + REMEDY);
    return REPORTED;
  }

  private Shape shape(AnnotatedType annotated, String path) {
    return new Shape(type(annotated, path), isNullable(annotated));
  }

  private Enumeration enumeration(Class<?> type, String path) {
    checkUsable(type, path);
    ImplicitJacksonRules.check(type, path, problems);
    Enumeration enumeration = EnumReader.read(this, type, claimName(type));
    seen.put(type, enumeration);
    return enumeration;
  }
}
