package tare.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A program that some tests need and a user may lack. */
public record Program(Path file) {
  /** Finds it on the PATH. If it is not there the test is skipped, or fails under CI. */
  public static Program require(String name) {
    Optional<Path> found =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv().getOrDefault("PATH", ""))
            .flatMap(folder -> Stream.of(new File(folder, name), new File(folder, name + ".exe")))
            .filter(File::canExecute)
            .map(File::toPath)
            .findFirst();
    need(found.isPresent(), name + " is not on the PATH");
    return new Program(found.orElseThrow());
  }

  /** Other versions write other code. */
  public static Program flatc() throws IOException, InterruptedException {
    Program flatc = require("flatc");
    String version = "25.2.10";
    need(flatc.run("--version").strip().endsWith(" " + version), "flatc is not version " + version);
    return flatc;
  }

  public static void need(boolean present, String complaint) {
    if (System.getenv("CI") == null) {
      assumeTrue(present, complaint);
    }
    assertTrue(present, complaint);
  }

  /** Returns what it printed, and fails the test if it fails. */
  public String run(Object... arguments) throws IOException, InterruptedException {
    List<String> command =
        Stream.concat(Stream.of(file), Stream.of(arguments)).map(Object::toString).toList();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor())
        .as("exit code of %s, which printed:%n%s", command, output)
        .isZero();
    return output;
  }
}
