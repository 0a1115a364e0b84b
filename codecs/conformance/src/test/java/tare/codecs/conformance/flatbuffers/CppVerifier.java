package tare.codecs.conformance.flatbuffers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import tare.codecs.conformance.Subject;
import tare.codecs.conformance.Subjects;
import tare.testing.Program;

/** The FlatBuffers project's own verifier, built from flatc's C++ output. */
final class CppVerifier {

  private final Program program;
  private final Path input;

  CppVerifier(SchemaFiles schemas, Path folder) throws IOException, InterruptedException {
    Path headers = Program.flatc().file().toRealPath().getParent().resolveSibling("include");
    Program.need(
        Files.isDirectory(headers.resolve("flatbuffers")), "flatc's headers are not in " + headers);
    Path source = Files.writeString(folder.resolve("verifier.cpp"), source(schemas));
    program = new Program(folder.resolve("verifier"));
    input = folder.resolve("buffers");
    Program.require("g++")
        .run("-std=c++23", "-I", headers, "-I", folder, "-o", program.file(), source);
  }

  /** Returns the buffers that it refuses. */
  List<byte[]> refused(Subject<?> subject, List<byte[]> buffers)
      throws IOException, InterruptedException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(input))) {
      for (byte[] buffer : buffers) {
        out.write((subject + " " + buffer.length + "\n").getBytes(UTF_8));
        out.write(buffer);
      }
    }
    String verdicts = program.run(input);
    assertThat(verdicts).hasSize(buffers.size());
    return IntStream.range(0, buffers.size())
        .filter(i -> verdicts.charAt(i) != '1')
        .mapToObj(buffers::get)
        .toList();
  }

  private static String source(SchemaFiles schemas) throws IOException {
    StringBuilder includes = new StringBuilder();
    StringBuilder cases = new StringBuilder();
    for (Subject<?> root : Subjects.ROOTS) {
      String table = schemas.schema(root).rootTable().name().replace(".", "::");
      String verifyRoot = table.replaceFirst("\\w+$", "Verify$0Buffer");
      includes.append("#include \"%s\"\n".formatted(schemas.header(root).getFileName()));
      cases.append("  if (type == \"%s\") return %s(verifier);\n".formatted(root, verifyRoot));
      cases.append(
          "  if (type == \"%sPage\") return verifier.VerifyBuffer<%sPage>();\n"
              .formatted(root, table));
    }
    return """
    #include <fstream>
    #include <iostream>
    #include <string>
    #include <vector>
    %s
    static bool verify(const std::string &type, flatbuffers::Verifier &verifier) {
    %s
      std::abort();
    }

    // Reads buffers, each after a line with its type and size, and prints 1 or 0 for each.
    int main(int, char **arguments) {
      std::ifstream in(arguments[1], std::ios::binary);
      std::string type;
      size_t size;
      while (in >> type >> size) {
        std::vector<uint8_t> buffer(size);
        in.ignore().read(reinterpret_cast<char *>(buffer.data()), size);
        flatbuffers::Verifier verifier(buffer.data(), size);
        std::cout << verify(type, verifier);
      }
    }
    """
        .formatted(includes, cases);
  }
}
