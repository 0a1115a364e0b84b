package tare.codecs.own.build;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tare.codecs.generator.records.RecordReader;
import tare.codecs.generator.schema.Schema;
import tare.codecs.own.input.PayloadException;

/** Finds the root among the records that the user supplies. */
final class UserModel {
  private UserModel() {}

  /**
   * Takes the one top-level record that no other contains, or else the one named.
   *
   * @param classNames of all the model's top-level classes
   */
  static Schema read(List<String> classNames, @Nullable String rootName, ClassLoader loader)
      throws ClassNotFoundException {
    List<Class<?>> records = new ArrayList<>();
    for (String name : classNames) {
      Class<?> type = Class.forName(name, false, loader);
      if (type.isRecord()) {
        records.add(type);
      }
    }
    List<Class<?>> roots =
        records.stream()
            .filter(type ->
                rootName == null
                    ? records.stream().noneMatch(other -> other != type && holds(other, type))
                    : type.getSimpleName().equals(rootName) || type.getName().equals(rootName))
            .toList();
    if (roots.size() != 1) {
      throw new PayloadException(
          "Say which of the model's records is the message, with -Droot=NAME. It has: "
              + (records.isEmpty()
                  ? "none"
                  : records.stream().map(Class::getSimpleName).collect(Collectors.joining(", ")))
              + ".");
    }
    return RecordReader.read(roots.getFirst());
  }

  private static boolean holds(Class<?> outer, Class<?> inner) {
    Pattern name = Pattern.compile("(?<![\\w.])" + Pattern.quote(inner.getName()) + "(?![\\w.])");
    return (outer.isRecord()
            && Stream.of(outer.getRecordComponents())
                .anyMatch(
                    component -> name.matcher(component.getGenericType().getTypeName()).find()))
        || Stream.of(outer.getDeclaredClasses()).anyMatch(nested -> holds(nested, inner));
  }
}
