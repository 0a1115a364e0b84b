package tare.captures.wireshark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One run of a Wireshark program, with its default settings whatever the user's profile says. */
public final class Program implements AutoCloseable {
  private final String name;
  private final Process process;
  private final Path errors;

  private Program(String name, Process process, Path errors) {
    this.name = name;
    this.process = process;
    this.errors = errors;
  }

  public static Program start(List<String> command) throws IOException {
    Path errors = Files.createTempFile("tare-wireshark", ".log");
    errors.toFile().deleteOnExit();
    ProcessBuilder builder = new ProcessBuilder(command).redirectError(errors.toFile());
    // A directory that does not exist holds no profile.
    builder.environment().put("WIRESHARK_CONFIG_DIR", errors + ".profile");
    builder.environment().put("LC_ALL", "C");
    try {
      return new Program(command.getFirst(), builder.start(), errors);
    } catch (IOException e) {
      Files.delete(errors);
      throw new IOException(
          "Cannot run %s, which comes with Wireshark. Install it and put it on the PATH:"
                  .formatted(command.getFirst())
              + "\n  sudo apt-get install tshark      (Debian, Ubuntu)"
              + "\n  sudo dnf install wireshark-cli   (Fedora)"
              + "\n  brew install wireshark           (macOS)"
              + "\n  winget install WiresharkFoundation.Wireshark   (Windows)",
          e);
    }
  }

  /** Runs a program to its end, and returns what it printed. */
  public static String run(List<String> command) throws IOException {
    try (Program program = start(command)) {
      String output = new String(program.output().readAllBytes(), UTF_8);
      if (program.exitCode() != 0) {
        throw program.failure();
      }
      return output;
    }
  }

  public InputStream output() {
    return process.getInputStream();
  }

  public OutputStream input() {
    return process.getOutputStream();
  }

  /** Asks the program to finish. Its output stays readable. */
  public void stop() {
    process.toHandle().destroy();
  }

  /** Waits for the end. */
  public int exitCode() throws InterruptedIOException {
    try {
      return process.waitFor();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while waiting for " + name + ".");
    }
  }

  /** What it has written to standard error, on one line. */
  public String readErrorOutput() throws IOException {
    return new String(Files.readAllBytes(errors), UTF_8)
        .lines()
        .filter(line -> !line.isBlank() && !line.startsWith("Running as user"))
        .collect(joining(" "));
  }

  public IOException failure() throws IOException {
    return new IOException(name + " failed: " + readErrorOutput());
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly();
    exitCode();
    Files.deleteIfExists(errors);
  }
}
