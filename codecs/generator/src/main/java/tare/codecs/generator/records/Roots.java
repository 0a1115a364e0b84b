package tare.codecs.generator.records;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import tare.codecs.generator.lock.LockFile;
import tare.codecs.generator.lock.LockUpdate;
import tare.codecs.generator.schema.GenerationException;
import tare.codecs.generator.schema.Schema;

/** Finds root records by the name of a class or of a package. */
public final class Roots {
  private Roots() {}

  /**
   * A package stands for each top-level record under it that has a nested {@code Peek} and is not
   * part of another such record.
   */
  public static List<Schema> read(String name, ClassLoader loader) throws IOException {
    if (loader.getResource(name.replace('.', '/') + ".class") != null) {
      return List.of(readRecord(name, loader, new LockUpdate(LockFile.EMPTY)));
    }
    List<Schema> candidates =
        classesUnder(name, loader).stream()
            .<Class<?>>map(className -> load(className, loader))
            .filter(type -> type.isRecord() && projectionOf(type).isPresent())
            .map(RecordReader::read)
            .toList();
    List<Schema> roots =
        candidates.stream()
            .filter(schema ->
                candidates.stream()
                    .noneMatch(other -> contains(other, schema) && !contains(schema, other)))
            .toList();
    if (roots.isEmpty()) {
      throw new GenerationException(
          name
              + " is neither a record on the class path, nor a package with a record that has a nested Peek.");
    }
    return roots;
  }

  /** Takes a record's binary name, such as {@code shop.Api$Order} for a nested one. */
  public static Schema readRecord(String name, ClassLoader loader, LockUpdate lock) {
    try {
      return RecordReader.read(load(name, loader), lock);
    } catch (LinkageError e) {
      throw new GenerationException(
          "%s cannot be read. Its types must load, and its enums initialise, during the build: %s"
              .formatted(name, e.getCause() == null ? e : e.getCause()));
    }
  }

  private static boolean contains(Schema outer, Schema inner) {
    return outer.messages().values().stream()
        .anyMatch(message -> message.javaType().equals(inner.root().javaType()));
  }

  static Optional<Class<?>> projectionOf(Class<?> root) {
    return Arrays.stream(root.getDeclaredClasses())
        .filter(nested -> nested.isRecord() && nested.getSimpleName().equals("Peek"))
        .findFirst();
  }

  private static Class<?> load(String name, ClassLoader loader) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException e) {
      String hint =
          name.matches(".*\\.\\p{Lu}\\w*\\..*") ? " A nested one is spelled Outer$Inner." : "";
      throw new GenerationException(name + " is not a class on the class path." + hint);
    }
  }

  private static Set<String> classesUnder(String packageName, ClassLoader loader)
      throws IOException {
    Set<String> names = new TreeSet<>();
    for (URL location : Collections.list(loader.getResources(packageName.replace('.', '/')))) {
      URI uri = toUri(location);
      try (var _ = uri.getScheme().equals("jar") ? FileSystems.newFileSystem(uri, Map.of()) : null;
          Stream<Path> files = Files.walk(Path.of(uri))) {
        Path folder = Path.of(uri);
        files
            .map(file ->
                folder
                    .relativize(file)
                    .toString()
                    .replace(folder.getFileSystem().getSeparator(), "."))
            .filter(file -> file.matches("[^$-]+\\.class"))
            .forEach(file -> names.add(packageName + "." + file.replaceFirst("\\.class$", "")));
      }
    }
    return names;
  }

  private static URI toUri(URL location) throws IOException {
    try {
      return location.toURI();
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }
}
