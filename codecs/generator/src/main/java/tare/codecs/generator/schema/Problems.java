package tare.codecs.generator.schema;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.Set;

/** Collects everything that is wrong with a model, so that one run names it all. */
public final class Problems {
  private record Problem(String path, String message) {}

  private final Set<Problem> problems = new LinkedHashSet<>();
  private final Set<String> pathsWithInvalidType = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();

  public void add(String path, String message) {
    problems.add(new Problem(path, message));
  }

  /** Adds a problem with the type at {@code path}, which may end in {@code []} for an element. */
  public void addInvalidType(String path, String message) {
    add(path, message);
    pathsWithInvalidType.add(path.replaceFirst("(\\[])+$", ""));
  }

  public boolean hasProblemWithType(String componentPath) {
    return pathsWithInvalidType.contains(componentPath);
  }

  /** Adds a line that follows the problems, once however often it is added. */
  public void addNote(String note) {
    notes.add(note);
  }

  public void throwIfAny(Class<?> root) {
    if (!problems.isEmpty()) {
      throw new GenerationException(
          "Cannot generate codecs for "
              + root.getName()
              + ":"
              + problems.stream()
                  .map(problem -> "\n  " + problem.path() + ": " + problem.message())
                  .collect(joining())
              + notes.stream().map(note -> "\n" + note).collect(joining()));
    }
  }
}
