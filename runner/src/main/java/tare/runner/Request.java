package tare.runner;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tare.runner.kept.Label;
import tare.runner.level.Level;

/**
 * What the user asked of the build.
 *
 * @param options each as {@code -Dname=value}, with an empty value where it was not given
 */
record Request(Path root, List<Level> levels, List<String> options) {
  /** The build has already used these, and the pom passes a dash for one that was not given. */
  private static final Pattern OF_A_PAYLOAD =
      Pattern.compile("(?s)-D(payload|each|model|root|peek)=(?!-$).*");

  /** Options whose values are the payload's keys, or a type that may be named after one. */
  private static final Pattern NAMING_KEYS =
      Pattern.compile("(?s)^(-D(?:each|root|peek)=)(?!/?$).*");

  Path output() {
    return root.resolve("target/tare");
  }

  /** The profiles' names, unless the user gave one. */
  Label label() {
    String given = value("label");
    try {
      return new Label(
          given.isEmpty()
              ? levels.stream().map(Level::profile).collect(Collectors.joining("-"))
              : given);
    } catch (IllegalArgumentException e) {
      throw new BuildFailure(String.valueOf(e.getMessage()));
    }
  }

  /** Whether a level that this machine cannot run fails the build. */
  boolean requiresAll() {
    return switch (value("requireAll")) {
      case "true" -> true;
      case "", "false" -> false;
      default -> throw new BuildFailure("-DrequireAll must be true or false.");
    };
  }

  boolean hasPayload() {
    return !payloadOptions().isEmpty();
  }

  List<String> argumentsOf(Level level) {
    List<String> arguments = new ArrayList<>();
    options.stream().filter(level::takes).map(this::chooseWorkload).forEach(arguments::add);
    arguments.add("--output=" + output());
    arguments.add(
        payloadOptions().stream()
            .map(option -> NAMING_KEYS.matcher(option).replaceFirst("$1***"))
            .map(option -> option.contains(" ") ? " '" + option + "'" : " " + option)
            .collect(Collectors.joining("", "--started-by=mvn verify -P" + level.profile(), "")));
    return arguments;
  }

  /** With a payload, the workload is "own" unless the user names others. */
  private String chooseWorkload(String option) {
    return hasPayload() && option.equals("-Dworkloads=") ? option + "own" : option;
  }

  private List<String> payloadOptions() {
    return options.stream().filter(OF_A_PAYLOAD.asMatchPredicate()).toList();
  }

  private String value(String name) {
    String start = "-D" + name + "=";
    return options.stream()
        .filter(option -> option.startsWith(start))
        .map(option -> option.substring(start.length()).strip())
        .findFirst()
        .orElse("");
  }
}
