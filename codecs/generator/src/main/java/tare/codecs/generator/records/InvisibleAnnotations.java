package tare.codecs.generator.records;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.Annotation;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.TypeAnnotation;
import java.lang.classfile.attribute.RuntimeInvisibleAnnotationsAttribute;
import java.lang.classfile.attribute.RuntimeInvisibleTypeAnnotationsAttribute;
import java.lang.classfile.attribute.RuntimeVisibleAnnotationsAttribute;
import java.lang.classfile.attribute.RuntimeVisibleParameterAnnotationsAttribute;
import java.lang.classfile.attribute.RuntimeVisibleTypeAnnotationsAttribute;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import tare.codecs.generator.schema.Problems;
import tare.codecs.runtime.reflection.Annotations;
import tare.codecs.runtime.reflection.Declaration;

/**
 * Finds the annotations that are in a class file but that reflection omits: those of class
 * retention, and those whose library is not on the compile class path.
 */
final class InvisibleAnnotations {
  private final Class<?> owner;
  private final String path;
  private final Problems problems;

  private InvisibleAnnotations(Class<?> owner, String path, Problems problems) {
    this.owner = owner;
    this.path = path;
    this.problems = problems;
  }

  static void check(Class<?> type, String path, Problems problems) {
    for (Class<?> owner : Declaration.listHierarchy(type)) {
      if (!Declaration.isJdkClass(owner)) {
        new InvisibleAnnotations(owner, path, problems).checkClassFile();
      }
    }
  }

  private void checkClassFile() {
    ClassModel model = readClassFile();
    checkElement(model, "");
    model.fields().forEach(field -> checkElement(field, field.fieldName().stringValue()));
    model
        .methods()
        .forEach(method -> {
          boolean hasParameters = method.methodTypeSymbol().parameterCount() > 0;
          checkElement(method, method.methodName().stringValue() + (hasParameters ? "()" : ""));
        });
  }

  private ClassModel readClassFile() {
    String resource = "/" + owner.getName().replace('.', '/') + ".class";
    try (InputStream input =
        Objects.requireNonNull(owner.getResourceAsStream(resource), resource)) {
      return ClassFile.of().parse(input.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void checkElement(AttributedElement element, String memberName) {
    String declaration = owner.getSimpleName() + (memberName.isEmpty() ? "" : "." + memberName);
    for (String annotation : listInvisibleAnnotations(element)) {
      if (Annotations.isJacksonClass(annotation)) {
        problems.add(
            path,
            "@%s on %s cannot be checked, since it is not on the compile class path."
                .formatted(annotation, declaration));
      } else if (Annotations.isNullable(annotation) && isNonNullComponent(memberName)) {
        problems.add(
            path,
            ("@%s on %s is not visible at run time, so a null would be read as empty or zero."
                    + " Use org.jspecify.annotations.Nullable.")
                .formatted(annotation, declaration));
      }
    }
  }

  private boolean isNonNullComponent(String memberName) {
    RecordComponent[] components =
        owner.isRecord() ? owner.getRecordComponents() : new RecordComponent[0];
    return Arrays.stream(components)
        .filter(component -> component.getName().equals(memberName))
        .anyMatch(RecordReader::isNonNullReference);
  }

  private List<String> listInvisibleAnnotations(AttributedElement element) {
    return element.attributes().stream()
        .flatMap(attribute ->
            switch (attribute) {
              case RuntimeInvisibleAnnotationsAttribute each ->
                  getClassNames(each.annotations().stream());
              case RuntimeInvisibleTypeAnnotationsAttribute each ->
                  getClassNames(each.annotations().stream().map(TypeAnnotation::annotation));
              case RuntimeVisibleAnnotationsAttribute each ->
                  getUnloadableNames(each.annotations().stream());
              case RuntimeVisibleTypeAnnotationsAttribute each ->
                  getUnloadableNames(each.annotations().stream().map(TypeAnnotation::annotation));
              case RuntimeVisibleParameterAnnotationsAttribute each ->
                  getUnloadableNames(each.parameterAnnotations().stream().flatMap(List::stream));
              default -> Stream.<String>empty();
            })
        .toList();
  }

  private Stream<String> getUnloadableNames(Stream<Annotation> annotations) {
    return getClassNames(annotations).filter(name -> !Annotations.isLoadable(name, owner));
  }

  private static Stream<String> getClassNames(Stream<Annotation> annotations) {
    return annotations
        .map(annotation -> annotation.className().stringValue())
        .map(descriptor -> descriptor.substring(1, descriptor.length() - 1).replace('/', '.'));
  }
}
