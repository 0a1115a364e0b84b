package tare.codecs.own.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file or a directory of messages.
 *
 * @param each a JSON Pointer to a list whose elements are the messages
 */
public record Payload(Path path, @Nullable String each) {
  private static final Pattern JSON_FILE_NAME =
      Pattern.compile("(?is).*\\.(json|jsonl|ndjson)(\\.gz)?");

  /** Gives {@code sink} each message whose ordinal passes {@code filter}, and counts them all. */
  public int read(IntPredicate filter, Consumer<Sample> sink, Notes notes) {
    List<Path> files;
    ByteLimit limit = new ByteLimit(path);
    try {
      files = listFiles(notes);
      limit.checkFileSizes(files);
    } catch (IOException e) {
      throw new PayloadException("Cannot read " + path + ": " + e);
    }
    int messageCount = 0;
    int emptyFileCount = 0;
    for (Path file : files) {
      FileReader reader = new FileReader(file, each, filter, sink, notes);
      messageCount = reader.read(messageCount, limit);
      if (reader.isEmpty()) {
        emptyFileCount++;
        notes.add("Empty files were skipped", file.toString());
      }
    }
    if (emptyFileCount == files.size()) {
      throw new PayloadException(
          path + (Files.isDirectory(path) ? " has only empty JSON files." : " is empty."));
    } else if (messageCount == 0) {
      throw new PayloadException("The list at -Deach=" + each + " is empty.");
    }
    return messageCount;
  }

  /** The name without its extension. */
  public String stem() {
    return String.valueOf(path.getFileName()).replaceFirst("\\..*", "");
  }

  private List<Path> listFiles(Notes notes) throws IOException {
    if (!Files.exists(path)) {
      throw new PayloadException(path + " does not exist.");
    } else if (Files.isRegularFile(path)) {
      return List.of(path);
    } else if (!Files.isDirectory(path)) {
      throw new PayloadException(
          path + " is not a file. It is read more than once, so save it first.");
    }
    List<Path> files = new ArrayList<>();
    collectFiles(path, List.of(), files, notes);
    if (files.isEmpty()) {
      throw new PayloadException(path + " holds no .json, .jsonl or .ndjson file.");
    }
    return List.copyOf(files);
  }

  private static void collectFiles(
      Path directory, List<Path> ancestors, List<Path> files, Notes notes) throws IOException {
    Path realPath = directory.toRealPath();
    if (ancestors.contains(realPath)) {
      throw new PayloadException(directory + " is a symbolic link to a directory that holds it.");
    }
    List<Path> lineage = Stream.concat(ancestors.stream(), Stream.of(realPath)).toList();
    try (Stream<Path> entries = Files.list(directory)) {
      for (Path entry : entries.sorted().toList()) {
        String name = String.valueOf(entry.getFileName());
        if (name.startsWith(".")) {
          notes.add("Hidden files and directories were skipped", entry.toString());
        } else if (Files.isDirectory(entry)) {
          collectFiles(entry, lineage, files, notes);
        } else if (Files.isRegularFile(entry) && JSON_FILE_NAME.matcher(name).matches()) {
          files.add(entry);
        } else {
          notes.add(
              "Entries that are not .json, .jsonl or .ndjson files were skipped", entry.toString());
        }
      }
    }
  }
}
