package tare.codecs.generator.lock;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tare.codecs.generator.lock.LockedType.Member;
import tare.codecs.generator.schema.Problems;

/**
 * Numbers the members of one record or enum, and reports each change that could alter the meaning
 * of existing bytes. A {@code WireNumber} is the user's explicit decision on such a change.
 */
final class NumberAssignment {
  private final LockedType locked;
  private final boolean isNewType;
  private final List<DeclaredMember> declared;
  private final Problems problems;
  private final Set<Integer> pinnedNumbers;

  /** The locked members that neither a name nor a pinned number refers to any longer. */
  private final List<Member> removed;

  private int highestNumber;

  NumberAssignment(
      LockedType.Kind kind,
      @Nullable LockedType locked,
      List<DeclaredMember> declared,
      Problems problems) {
    this.locked = locked == null ? new LockedType(kind, List.of(), List.of()) : locked;
    this.declared = declared;
    this.problems = problems;
    isNewType = locked == null;
    pinnedNumbers =
        declared.stream()
            .map(DeclaredMember::pinnedNumber)
            .filter(Objects::nonNull)
            .collect(toSet());
    Set<String> names = declared.stream().map(DeclaredMember::name).collect(toSet());
    removed =
        this.locked.members().stream()
            .filter(old -> !names.contains(old.name()) && !pinnedNumbers.contains(old.number()))
            .toList();
    highestNumber =
        Stream.concat(
                Stream.concat(this.locked.members().stream(), this.locked.reserved().stream())
                    .map(Member::number),
                pinnedNumbers.stream())
            .reduce(0, Math::max);
  }

  /** Returns the numbers in the order of declaration. */
  List<Integer> assignNumbers() {
    List<Integer> numbers = new ArrayList<>();
    Set<Integer> seenPins = new HashSet<>();
    int maxNumber = locked.kind().maxNumber;
    for (DeclaredMember member : declared) {
      Integer pin = member.pinnedNumber();
      int number = pin == null ? assignUnpinned(member) : pin;
      if (number < 1 || number > maxNumber) {
        problems.add(
            member.path(),
            "the number %s is not from 1 to %s; give it a @WireNumber that is."
                .formatted(number, maxNumber));
      } else if (pin != null && !seenPins.add(pin)) {
        problems.add(member.path(), "the number %s is already in use.".formatted(pin));
      } else if (pin != null) {
        checkPin(member, pin);
      }
      numbers.add(number);
    }
    return numbers;
  }

  /** Returns the new entry, in which every locked number that is not in use is reserved. */
  LockedType createEntry(List<Integer> numbers) {
    List<Member> members = new ArrayList<>();
    for (DeclaredMember member : declared) {
      members.add(new Member(numbers.get(members.size()), member.name(), member.formatType()));
    }
    Set<Integer> usedNumbers = Set.copyOf(numbers);
    Stream<Member> released =
        locked.members().stream().filter(old -> !usedNumbers.contains(old.number()));
    return new LockedType(
        locked.kind(), members, Stream.concat(locked.reserved().stream(), released).toList());
  }

  private int assignUnpinned(DeclaredMember member) {
    Optional<Member> existing = locked.findByName(member.name());
    if (existing.isPresent()) {
      checkType(member, existing.get());
      return existing.get().number();
    }
    int number = ++highestNumber;
    Optional<Member> reserved = locked.findReserved(member.name(), member.formatType());
    if (isNewType && !pinnedNumbers.isEmpty()) {
      problems.add(
          member.path(), "has no @WireNumber, while others beside it do; pin all or none.");
    } else if (reserved.isPresent()) {
      reportRevertedRemoval(member, reserved.get(), number);
    } else if (!removed.isEmpty()) {
      reportPossibleRename(member, number);
    } else if (!isNewType && member.isRequired()) {
      problems.add(
          member.path(),
          ("is new and has no default value, so all existing bytes would be rejected. Declare it"
                  + " @Nullable, or annotate it with @WireNumber(%s) if none must be read.")
              .formatted(number));
    }
    return number;
  }

  /** A build locks a removal even if it then fails to compile, and the user reverts the edit. */
  private void reportRevertedRemoval(DeclaredMember member, Member reserved, int unusedNumber) {
    problems.add(
        member.path(),
        ("was removed in an earlier build, and a new number would lose its values in existing"
                + " bytes. If it has the same meaning, delete the word \"reserved\" from the line"
                + " \"reserved %s %s\" in %s. If it is unrelated, annotate it with @WireNumber(%s).")
            .formatted(reserved.number(), reserved.name(), LockFile.FILE_NAME, unusedNumber));
  }

  private void reportPossibleRename(DeclaredMember member, int unusedNumber) {
    problems.add(
        member.path(),
        ("is new and %s was removed, which may be a rename. If it is, annotate %s with %s."
                + " If it is unrelated, annotate it with @WireNumber(%s).")
            .formatted(
                removed.stream().map(Member::name).collect(joining(" and ")),
                member.name(),
                removed.stream()
                    .map(old -> "@WireNumber(%s) for %s".formatted(old.number(), old.name()))
                    .collect(joining(" or ")),
                unusedNumber));
  }

  private void checkPin(DeclaredMember member, int pin) {
    Member sameName = locked.findByName(member.name()).orElse(null);
    Member sameNumber = locked.findByNumber(pin).orElse(null);
    if (locked.getReservedNumbers().contains(pin)) {
      problems.add(
          member.path(),
          "the number %s belonged to a removed member and is reserved in %s. Use @WireNumber(%s)."
              .formatted(pin, LockFile.FILE_NAME, ++highestNumber));
    } else if (sameName != null && sameName.number() != pin) {
      // An unused number is how a member changes its type, or leaves its number to a renamed one.
      boolean isReplacement =
          !sameName.type().equals(member.formatType()) || pinnedNumbers.contains(sameName.number());
      if (sameNumber != null || !isReplacement) {
        problems.add(
            member.path(),
            ("has @WireNumber(%s), but its number in %s is %s. Use that number. If it took another"
                    + " member's name, edit the names in that file.")
                .formatted(pin, LockFile.FILE_NAME, sameName.number()));
      }
    } else if (sameNumber != null && sameName == null && isStillDeclared(sameNumber)) {
      problems.add(
          member.path(),
          "the number %s is already in use by %s.".formatted(pin, sameNumber.name()));
    } else if (sameNumber != null) {
      checkType(member, sameNumber);
    }
  }

  private boolean isStillDeclared(Member old) {
    return declared.stream()
        .filter(member -> member.name().equals(old.name()))
        .anyMatch(member ->
            Objects.requireNonNullElse(member.pinnedNumber(), old.number()) == old.number());
  }

  private void checkType(DeclaredMember member, Member old) {
    // A member whose type was rejected has a placeholder type.
    if (!old.type().equals(member.formatType()) && !problems.hasProblemWithType(member.path())) {
      problems.add(
          member.path(),
          ("its type changed from %s to %s, so existing bytes would be misread. Restore the type, or"
                  + " annotate it with @WireNumber(%s), which makes it a new field that existing"
                  + " bytes lack. If a class was only renamed or moved, replace its name throughout %s.")
              .formatted(old.type(), member.formatType(), ++highestNumber, LockFile.FILE_NAME));
    }
  }
}
