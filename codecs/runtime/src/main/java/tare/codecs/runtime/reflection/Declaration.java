package tare.codecs.runtime.reflection;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * An element of a record or an enum, or of a related class, on which Jackson looks for annotations.
 *
 * @param owner the class that declares {@code element}
 * @param memberName empty for the class itself, and followed by {@code ()} for a method, a
 *     constructor or their parameters. A component's field, accessor and canonical constructor
 *     parameter all have the component's name.
 */
public record Declaration(Class<?> owner, String memberName, AnnotatedElement element) {
  /** Lists the declarations of {@code type} and of the classes in its hierarchy outside the JDK. */
  public static List<Declaration> listAll(Class<?> type) {
    List<Declaration> declarations = new ArrayList<>();
    for (Class<?> owner : listHierarchy(type)) {
      if (!isJdkClass(owner)) {
        addDeclarations(owner, declarations);
      }
    }
    return declarations;
  }

  /** Returns {@code type}, the classes of its constants' bodies, and all its interfaces. */
  public static Set<Class<?>> listHierarchy(Class<?> type) {
    Set<Class<?>> hierarchy = new LinkedHashSet<>();
    addWithInterfaces(type, hierarchy);
    if (type.isEnum()) {
      Arrays.stream(type.getEnumConstants()).map(Object::getClass).forEach(hierarchy::add);
    }
    return hierarchy;
  }

  public static boolean isJdkClass(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }

  private static void addWithInterfaces(Class<?> type, Set<Class<?>> hierarchy) {
    if (hierarchy.add(type)) {
      Arrays.stream(type.getInterfaces()).forEach(parent -> addWithInterfaces(parent, hierarchy));
    }
  }

  private static void addDeclarations(Class<?> owner, List<Declaration> declarations) {
    List<RecordComponent> components =
        owner.isRecord() ? List.of(owner.getRecordComponents()) : List.of();
    declarations.add(new Declaration(owner, "", owner));
    components.forEach(each -> declarations.add(new Declaration(owner, each.getName(), each)));
    for (Field field : owner.getDeclaredFields()) {
      declarations.add(new Declaration(owner, field.getName(), field));
    }
    for (Method method : owner.getDeclaredMethods()) {
      // A bridge method has copies of its target's annotations.
      if (!method.isSynthetic()) {
        boolean isAccessor =
            components.stream().anyMatch(each -> each.getAccessor().equals(method));
        String name = method.getName() + (isAccessor ? "" : "()");
        declarations.add(new Declaration(owner, name, method));
        for (Parameter parameter : method.getParameters()) {
          declarations.add(new Declaration(owner, name, parameter));
        }
      }
    }
    Class<?>[] componentTypes =
        components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new);
    for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
      boolean isCanonical = Arrays.equals(constructor.getParameterTypes(), componentTypes);
      String name = owner.getSimpleName() + "()";
      declarations.add(new Declaration(owner, name, constructor));
      Parameter[] parameters = constructor.getParameters();
      for (int index = 0; index < parameters.length; index++) {
        declarations.add(
            new Declaration(
                owner, isCanonical ? components.get(index).getName() : name, parameters[index]));
      }
    }
  }

  /** Returns a name such as {@code Order}, {@code Order.id} or {@code Order.getTotal()}. */
  public String formatName() {
    Class<?> namedOwner = owner.isAnonymousClass() ? owner.getSuperclass() : owner;
    return namedOwner.getSimpleName() + (memberName.isEmpty() ? "" : "." + memberName);
  }
}
