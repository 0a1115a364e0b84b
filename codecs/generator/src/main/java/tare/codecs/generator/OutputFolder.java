package tare.codecs.generator;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tare.codecs.generator.schema.GenerationException;

/** A folder that holds generated files of some kinds, and may hold others. */
final class OutputFolder {
  private final Path folder;
  private final String notice;
  private final List<String> extensions;

  /** Knows its own files by the notice in their first line. */
  OutputFolder(Path folder, String notice, String... extensions) {
    this.notice = notice;
    this.folder = folder;
    this.extensions = List.of(extensions);
  }

  /**
   * Writes the files, and removes earlier output that is not among them. An unchanged file is not
   * touched, so that it is not compiled again.
   */
  void update(Map<Path, String> files) throws IOException {
    Files.createDirectories(folder);
    for (Path existing : generatedFiles()) {
      if (!files.containsKey(folder.relativize(existing))) {
        Files.delete(existing);
      }
    }
    for (Map.Entry<Path, String> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      if (Files.exists(path) && !isGenerated(path)) {
        throw new GenerationException(
            path + " exists and was not generated; move it, or choose another folder.");
      }
      if (!Files.exists(path) || !Files.readString(path).equals(file.getValue())) {
        Files.createDirectories(path.getParent());
        Files.writeString(path, file.getValue());
      }
    }
  }

  private List<Path> generatedFiles() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths
          .filter(path -> extensions.stream().anyMatch(path.toString()::endsWith))
          .filter(Files::isRegularFile)
          .filter(this::isGenerated)
          .toList();
    }
  }

  private boolean isGenerated(Path file) {
    // Any bytes at all decode in this charset, and the notices are ASCII.
    try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
      return lines.limit(1).anyMatch(line -> line.startsWith("// " + notice));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
