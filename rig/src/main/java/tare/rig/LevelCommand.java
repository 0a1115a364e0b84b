package tare.rig;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import tare.report.result.Credentials;

/** The options that every level takes, spelled as they are for Maven, and its one-line refusals. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
public abstract class LevelCommand implements Callable<Integer> {
  @Option(
      names = {"-Dsuite", "--suite"},
      paramLabel = "NAME",
      defaultValue = "${sys:suite:-}",
      description = "How long and how wide: smoke, default or full.")
  private String suite = "";

  @Option(
      names = {"-Dworkloads", "--workloads"},
      paramLabel = "A,B",
      defaultValue = "${sys:workloads:-}",
      description = "Measure just these workloads.")
  private String workloads = "";

  @Option(
      names = {"-Dcodecs", "--codecs"},
      paramLabel = "A,B",
      defaultValue = "${sys:codecs:-}",
      description = "Measure just these codecs.")
  private String codecs = "";

  @Option(
      names = {"-DjvmArgs", "--jvm-args"},
      paramLabel = "OPTIONS",
      defaultValue = "${sys:jvmArgs:-}",
      description =
          "Options for the measured JVMs, such as \"-XX:+UseZGC -Xms2g -Xmx2g\". A collector or a"
              + " heap size replaces Tare's (G1, 512 MB).")
  private String jvmArgs = "";

  @Option(
      names = "--output",
      paramLabel = "FOLDER",
      description = "Where the results go (default: ${DEFAULT-VALUE}).")
  private Path output = Path.of("target", "tare");

  @Option(
      names = "--check",
      description = "Check the options and all that the run needs, and measure nothing.")
  private boolean checking;

  /** Where a refusal is also written, for Maven's runner to put on the page. */
  @Option(names = "--reason-to", hidden = true)
  private @Nullable Path reasonFile;

  /** How the run was started, for the saved command. Maven's runner says so here. */
  @Option(names = "--started-by", hidden = true)
  private @Nullable String startedBy;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private final CommandLine commandLine = new CommandLine(this);

  /** Does the level's work, and returns whether it finished. It must heed {@link #checking}. */
  protected abstract boolean run(PrintWriter out)
      throws IOException, InterruptedException, RunFailure;

  /** For a level that adds options in code. */
  protected final CommandLine.Model.CommandSpec specification() {
    return commandLine.getCommandSpec();
  }

  /** Returns the exit code. {@code footer} ends the help. */
  protected final int execute(String[] arguments, String... footer) {
    commandLine.setExpandAtFiles(false).getCommandSpec().usageMessage().footer(footer);
    return commandLine.execute(arguments);
  }

  @Override
  public final Integer call() throws IOException, InterruptedException {
    try {
      if (!run(commandLine.getOut())) {
        return ExitCode.SOFTWARE;
      }
      if (checking) {
        MachineLock.acquire().close();
      }
      return ExitCode.OK;
    } catch (BadOption e) {
      return refuse(e.getMessage(), ExitCode.USAGE);
    } catch (FileSystemException e) {
      return refuse(Folders.complaint(e), ExitCode.SOFTWARE);
    } catch (RunFailure e) {
      return refuse(e.getMessage(), e.isBadOption() ? ExitCode.USAGE : ExitCode.SOFTWARE);
    } catch (IOException e) {
      return refuse(e.getMessage(), ExitCode.SOFTWARE);
    } catch (IllegalArgumentException e) {
      // An error in the user's payload has no stack trace. One that has is a bug, so it is shown.
      if (e.getStackTrace().length > 0) {
        throw e;
      }
      return refuse(e.getMessage(), ExitCode.SOFTWARE);
    }
  }

  /** Reads options. An {@link IllegalArgumentException} ends the command with its message alone. */
  protected static <T> T checked(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException e) {
      throw new BadOption(e);
    }
  }

  /** Whether to stop before anything is measured or written, having refused what a run would. */
  protected final boolean checking() {
    return checking;
  }

  protected final String suite() {
    return suite.isBlank() ? Suite.DEFAULT.label() : suite.strip();
  }

  protected final List<String> workloads() {
    return names(workloads);
  }

  protected final List<String> codecs() {
    return names(codecs);
  }

  protected final List<String> jvmArgs() {
    return Stream.concat(
            OwnPayload.among(workloads()).stream()
                .flatMap(payload -> payload.jvmOptions().stream()),
            JvmOptions.split(jvmArgs).stream())
        .toList();
  }

  protected final Path output() {
    return output;
  }

  /** What repeats this run, without credentials. {@code own} are the level's own options. */
  protected final String command(List<String> own) {
    List<String> words = new ArrayList<>();
    words.add(startedBy == null ? commandLine.getCommandName() : startedBy);
    words.add("-Dsuite=" + suite());
    if (!workloads().isEmpty()) {
      words.add("-Dworkloads=" + String.join(",", workloads()));
    }
    if (!codecs().isEmpty()) {
      words.add("-Dcodecs=" + String.join(",", codecs()));
    }
    own.stream().map(Credentials::removeFrom).forEach(words::add);
    if (!jvmArgs.isBlank()) {
      words.add(
          jvmArgs().stream()
              .map(JvmOptionRedactor::redactOption)
              .collect(joining(" ", "-DjvmArgs=\"", "\"")));
    }
    return String.join(" ", words);
  }

  /** The entries of a list such as {@code "a, b"}. */
  public static List<String> names(String list) {
    return Arrays.stream(list.split(",", -1))
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .toList();
  }

  private int refuse(@Nullable String reason, int exitCode) throws IOException {
    commandLine.getErr().println(reason);
    if (reasonFile != null) {
      Files.writeString(reasonFile, String.valueOf(reason));
    }
    return exitCode;
  }

  private static final class BadOption extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadOption(IllegalArgumentException cause) {
      super(cause.getMessage(), cause);
    }
  }
}
