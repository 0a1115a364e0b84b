package tare.codecs.conformance.flatbuffers;

import com.google.flatbuffers.reflection.Schema;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import tare.codecs.conformance.Subject;
import tare.codecs.conformance.Subjects;
import tare.testing.Program;

/** Has flatc compile the .fbs of every root. */
final class SchemaFiles {
  private static final List<Path> FOLDERS =
      List.of(Path.of("..", "schemas"), Path.of("target", "schemas"));

  private final Path output;

  /** Writes a C++ header and a binary schema for each root. */
  SchemaFiles(Path output) throws IOException, InterruptedException {
    this.output = output;
    Program flatc = Program.flatc();
    for (Subject<?> root : Subjects.ROOTS) {
      Path source =
          FOLDERS.stream()
              .map(folder -> folder.resolve(stem(root) + ".fbs"))
              .filter(Files::exists)
              .findFirst()
              .orElseThrow();
      flatc.run("--cpp", "--binary", "--schema", "-o", output, source);
    }
  }

  Path header(Subject<?> root) {
    return output.resolve(stem(root) + "_generated.h");
  }

  Schema schema(Subject<?> root) throws IOException {
    return Schema.getRootAsSchema(
        ByteBuffer.wrap(Files.readAllBytes(output.resolve(stem(root) + ".bfbs"))));
  }

  private static String stem(Subject<?> root) {
    return root.toString().toLowerCase(Locale.ROOT);
  }
}
