package tare.codecs.own.build;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tare.codecs.own.input.PayloadException;

/**
 * Runs javac and protoc.
 *
 * @param classes where compiled classes go, and earlier ones are found
 */
record Compiler(Path classes, String classPath, Path protoc) {
  private static final int MOST_LINES = 20;

  static List<Path> sourcesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(
              file -> String.valueOf(file.getFileName()).matches("(?!module-info)[^.].*\\.java"))
          .sorted()
          .toList();
    }
  }

  void javac(List<Path> sources) {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "--release",
                "25",
                "-encoding",
                "UTF-8",
                "-proc:none",
                "-nowarn",
                "-g",
                "-d",
                classes.toString()));
    arguments.addAll(List.of("-cp", classes + File.pathSeparator + classPath));
    sources.forEach(source -> arguments.add(source.toString()));
    StringWriter output = new StringWriter();
    PrintWriter out = new PrintWriter(output);
    if (ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new))
        != 0) {
      String remedy =
          output.toString().contains("code too large")
              ? "A type has too many lists and maps for one Java class. Nest some of them, or make it a Map in -Dmodel.\n"
              : "";
      throw new PayloadException(remedy + "javac failed:\n" + firstLines(output.toString()));
    }
  }

  void protoc(Path schema, Path sources) throws IOException, InterruptedException {
    // Maven's repository keeps no permissions.
    protoc.toFile().setExecutable(true);
    Process process =
        new ProcessBuilder(
                protoc.toString(),
                "--java_out=" + sources,
                "--proto_path=" + schema.getParent(),
                schema.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new PayloadException("protoc failed:\n" + firstLines(output));
    }
  }

  private static String firstLines(String output) {
    return output.lines().limit(MOST_LINES).collect(Collectors.joining("\n"));
  }

  List<String> topLevelClasses() throws IOException {
    try (Stream<Path> files = Files.walk(classes)) {
      return files
          .map(file -> classes.relativize(file).toString().replace(File.separatorChar, '.'))
          .filter(name -> name.matches("[^$-]+\\.class"))
          .map(name -> name.replaceFirst("\\.class$", ""))
          .sorted()
          .toList();
    }
  }

  /** Sees what has been compiled, whatever this JVM has loaded or failed to find before. */
  URLClassLoader newLoader() throws IOException {
    return new URLClassLoader(new URL[] {classes.toUri().toURL()}, Compiler.class.getClassLoader());
  }
}
