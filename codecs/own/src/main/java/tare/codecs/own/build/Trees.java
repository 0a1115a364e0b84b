package tare.codecs.own.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Writes and removes trees of files. */
final class Trees {
  private Trees() {}

  static void write(Path folder, Map<Path, String> files) throws IOException {
    for (Map.Entry<Path, String> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.getValue());
    }
  }

  /** Removes the chosen files under the folder, and the folders that are then empty. */
  static void delete(Path folder, Predicate<Path> chosen) throws IOException {
    if (!Files.exists(folder)) {
      return;
    }
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        if (Files.isDirectory(path)) {
          // This fails, as it should, unless the folder is empty.
          path.toFile().delete();
        } else if (chosen.test(folder.relativize(path))) {
          Files.delete(path);
        }
      }
    }
  }
}
