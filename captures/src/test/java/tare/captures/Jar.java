package tare.captures;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tare.rig.JvmOptions;

/** One run of the packaged jar, as a user makes it. */
record Jar(Process process, Path out, Path err) implements AutoCloseable {
  static final Path FILE = Path.of("target", "captures.jar").toAbsolutePath();

  /** The directory is also its temporary one, so that it takes no real measurement's lock. */
  static Jar start(Path directory, Map<String, String> environment, String... arguments)
      throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                JvmOptions.JAVA,
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + directory,
                "-jar",
                FILE.toString()));
    command.addAll(List.of(arguments));
    Path out = Files.createTempFile(directory, "out", ".txt");
    Path err = Files.createTempFile(directory, "err", ".txt");
    var builder = new ProcessBuilder(command).directory(directory.toFile());
    builder.environment().putAll(environment);
    return new Jar(
        builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
  }

  static Jar run(Path directory, Map<String, String> environment, String... arguments)
      throws IOException, InterruptedException {
    try (Jar jar = start(directory, environment, arguments)) {
      jar.process.waitFor();
      return jar;
    }
  }

  int exitCode() {
    return process.exitValue();
  }

  String output() throws IOException {
    return Files.readString(out);
  }

  String errors() throws IOException {
    return Files.readString(err);
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }
}
