package tare.codecs.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import tare.codecs.runtime.Codec;

/** Sources compiled by the real javac, and loaded. */
final class Compiled implements AutoCloseable {
  private final Path classes;
  private final URLClassLoader loader;

  Compiled(Path folder, Map<Path, String> sources) throws IOException {
    classes = Files.createDirectories(folder.resolve("classes"));
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-d",
                classes.toString(),
                "-encoding",
                "UTF-8",
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path")));
    for (Map.Entry<Path, String> source : sources.entrySet()) {
      Path file = folder.resolve(source.getKey());
      Files.createDirectories(file.getParent());
      arguments.add(Files.writeString(file, source.getValue()).toString());
    }
    run("javac", arguments);
    loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader());
  }

  private static String run(String tool, List<String> arguments) {
    StringWriter output = new StringWriter();
    PrintWriter out = new PrintWriter(output);
    int status =
        ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments.toArray(String[]::new));
    assertThat(status).withFailMessage(output::toString).isZero();
    return output.toString();
  }

  Class<?> loadClass(String className) throws ClassNotFoundException {
    return loader.loadClass(className);
  }

  @SuppressWarnings("unchecked")
  Codec<Object> codec(String className) throws ReflectiveOperationException {
    return (Codec<Object>) loader.loadClass(className).getConstructor().newInstance();
  }

  /** The size of the longest method, in bytes of bytecode. Static initializers run only once. */
  int longestMethod() throws IOException {
    try (Stream<Path> files = Files.walk(classes)) {
      List<String> arguments =
          Stream.concat(
                  Stream.of("-c", "-p"), files.filter(Files::isRegularFile).map(Path::toString))
              .toList();
      Pattern instruction = Pattern.compile("(?m)^ +(\\d+): [a-z]");
      return Pattern.compile("\\R\\R|\\R}\\R")
          .splitAsStream(run("javap", arguments))
          .filter(method -> !method.contains("static {};"))
          .flatMap(method -> instruction.matcher(method).results())
          .mapToInt(match -> Integer.parseInt(match.group(1)))
          .max()
          .orElseThrow();
    }
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }
}
