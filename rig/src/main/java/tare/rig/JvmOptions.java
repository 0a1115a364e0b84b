package tare.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The options that measured JVMs run with. They take none from the launcher's command line.
 *
 * @param inherited what every JVM reads from the environment, where that is passed on
 */
public record JvmOptions(List<String> arguments, List<String> inherited) {
  /** The program that started this JVM. */
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final Pattern OPTION = Pattern.compile("(?:[^\\s\"]++|\"[^\"]*+\"?)++");
  private static final Pattern ENVIRONMENT_ECHO = Pattern.compile("(Picked up \\w+: )(.*)");
  private static final Pattern COLLECTOR =
      Pattern.compile("-XX:[+-]Use(Serial|Parallel|G1|Z|Shenandoah|Epsilon)GC");
  private static final Pattern HEAP =
      Pattern.compile("-Xm[snx].*|-XX:(Initial|Min|Max)(HeapSize|RAM\\w*)=.*");

  /** Tare's collector and heap, each unless the user chose one, and then the user's options. */
  public static JvmOptions of(List<String> chosen, Map<String, String> environment) {
    List<String> inherited =
        Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
            .flatMap(name -> split(environment.getOrDefault(name, "")).stream())
            .toList();
    List<String> given = Stream.concat(inherited.stream(), chosen.stream()).toList();
    List<String> arguments = new ArrayList<>();
    if (given.stream().noneMatch(COLLECTOR.asMatchPredicate())) {
      arguments.add("-XX:+UseG1GC");
    }
    if (given.stream().noneMatch(HEAP.asMatchPredicate())) {
      arguments.addAll(List.of("-Xms512m", "-Xmx512m"));
    }
    arguments.add("-XX:+AlwaysPreTouch");
    arguments.addAll(chosen);
    return new JvmOptions(arguments, inherited);
  }

  /** Splits at white space outside double quotes. */
  public static List<String> split(String options) {
    return OPTION
        .matcher(options)
        .results()
        .map(option -> option.group().replace("\"", ""))
        .filter(option -> !option.isEmpty())
        .toList();
  }

  /** Every option in force, as it may be saved. */
  public List<String> publicOptions() {
    return options().map(JvmOptionRedactor::redactOption).toList();
  }

  /** Redacts the options and their values wherever a JVM, JMH or a service has echoed them. */
  public String withoutCredentials(String text) {
    // The JVM echoes these variables with their quotes, so the parsed options would not match.
    String redacted =
        ENVIRONMENT_ECHO
            .matcher(text)
            .replaceAll(echo ->
                Matcher.quoteReplacement(
                    split(echo.group(2)).stream()
                        .map(JvmOptionRedactor::redactOption)
                        .collect(Collectors.joining(" ", echo.group(1), ""))));
    // Longest first, since one option may be a prefix of another.
    for (String option :
        options().sorted(Comparator.comparingInt(String::length).reversed()).toList()) {
      redacted = JvmOptionRedactor.redactEchoes(redacted, option);
    }
    return redacted;
  }

  /** Starts a JVM with the options, so that a bad one is refused in the JVM's own words. */
  public void check() throws IOException, InterruptedException, RunFailure {
    List<String> command = new ArrayList<>(List.of(JAVA));
    command.addAll(arguments);
    command.add("-version");
    Process trial = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = withoutCredentials(new String(trial.getInputStream().readAllBytes(), UTF_8));
    if (trial.waitFor() != 0) {
      throw RunFailure.badOption(
          "The JVM does not start with these jvmArgs: "
              + output
                  .lines()
                  .filter(line -> !line.contains("Picked up "))
                  .limit(2)
                  .collect(Collectors.joining(" ")));
    }
  }

  private Stream<String> options() {
    return Stream.concat(inherited.stream(), arguments.stream());
  }
}
