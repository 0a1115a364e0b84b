package tare.gatling;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tare.report.latency.LatencyResult;
import tare.rig.JvmOptions;

/** The real gatling.jar, with its temporary files, its lock and its results in one folder. */
final class Launch implements AutoCloseable {
  final Path temporary;
  final Path results;
  final Process process;
  private final Path log;

  Launch(Path folder, Map<String, String> environment, String... options) throws IOException {
    temporary = Files.createDirectories(folder.resolve("temporary files"));
    results = folder.resolve("the results");
    log = folder.resolve("output");
    List<String> command =
        new ArrayList<>(
            List.of(
                JvmOptions.JAVA,
                "-Djava.io.tmpdir=" + temporary,
                "-jar",
                "target/gatling.jar",
                "--output=" + results));
    command.addAll(List.of(options));
    var builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
    builder.environment().putAll(environment);
    process = builder.start();
  }

  /** Runs it to its end, with options that hold no spaces. */
  static Launch finished(Path folder, String options) throws IOException, InterruptedException {
    try (var launch = new Launch(folder, Map.of(), options.split(" "))) {
      launch.process.waitFor();
      return launch;
    }
  }

  String output() throws IOException {
    return Files.readString(log);
  }

  LatencyResult result() throws IOException {
    Path file = results.resolve(LatencyResult.FILE_NAME);
    assertThat(file).as(output()).exists();
    return LatencyResult.read(file);
  }

  /** Asserts that it succeeded, and that every case was measured with every reply right. */
  LatencyResult faultless() throws IOException, InterruptedException {
    assertThat(process.waitFor()).as(output()).isZero();
    assertThat(result().measurements())
        .allSatisfy(each ->
            assertThat(each.turns())
                .isNotEmpty()
                .allSatisfy(turn -> assertThat(turn.faults()).isEmpty()));
    assertLeftNothing();
    return result();
  }

  void assertLeftNothing() {
    assertThat(temporary)
        .isDirectoryNotContaining(file -> file.getFileName().toString().startsWith("tare"));
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
