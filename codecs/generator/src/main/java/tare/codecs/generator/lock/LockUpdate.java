package tare.codecs.generator.lock;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tare.codecs.generator.schema.GenerationException;
import tare.codecs.generator.schema.Problems;

/**
 * Numbers the types of one build against the previous lock, and collects the next lock. A type that
 * is no longer used keeps its entry, since bytes of it may still exist.
 */
public final class LockUpdate {
  private final LockFile previous;
  private final Map<String, LockedType> types;

  public LockUpdate(LockFile previous) {
    this.previous = previous;
    types = new TreeMap<>(previous.types());
  }

  /**
   * Returns the numbers of {@code members}, in their order. A type that the lock lacks is numbered
   * by position from 1, unless it is pinned.
   *
   * @param className the type's binary name
   */
  public List<Integer> assignNumbers(
      String className, LockedType.Kind kind, List<DeclaredMember> members, Problems problems) {
    LockedType locked = previous.types().get(className);
    if (locked != null && locked.kind() != kind) {
      problems.add(
          className,
          "changed between a record and an enum, so existing bytes would be misread. Give the new"
              + " type another name.");
      locked = null;
    }
    var assignment = new NumberAssignment(kind, locked, members, problems);
    List<Integer> numbers = assignment.assignNumbers();
    types.put(className, assignment.createEntry(numbers));
    return numbers;
  }

  public boolean wasLocked(String className) {
    return previous.types().containsKey(className);
  }

  public List<Integer> getReservedNumbers(String className) {
    LockedType type = types.get(className);
    return type == null ? List.of() : type.getReservedNumbers();
  }

  /**
   * Returns the next lock, once all of {@code roots} have been read.
   *
   * @throws GenerationException if a root may have been renamed, which would renumber its members
   */
  public LockFile finish(Collection<String> roots) {
    String added = joinSorted(roots, previous.roots());
    String removed = joinSorted(previous.roots(), roots);
    if (!added.isEmpty() && !removed.isEmpty()) {
      throw new GenerationException(
          ("%s is new in <records> and %s was removed, which may be a rename. If it is, replace"
                  + " the old class name throughout %s. If it is unrelated, delete the old"
                  + " class's \"root\" line there.")
              .formatted(added, removed, LockFile.FILE_NAME));
    }
    return new LockFile(Set.copyOf(roots), types);
  }

  private static String joinSorted(Collection<String> names, Collection<String> excluded) {
    return names.stream().filter(name -> !excluded.contains(name)).sorted().collect(joining(", "));
  }
}
