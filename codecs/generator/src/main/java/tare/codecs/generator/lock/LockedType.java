package tare.codecs.generator.lock;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Field;

/**
 * The lock file's entry for one record or enum.
 *
 * @param members its components or constants, sorted by number
 * @param reserved its removed members, sorted by number
 */
public record LockedType(Kind kind, List<Member> members, List<Member> reserved) {
  /** What the class is. */
  public enum Kind {
    RECORD(Field.MAX_NUMBER),
    ENUM(Enumeration.MAX_NUMBER);

    final int maxNumber;

    Kind(int maxNumber) {
      this.maxNumber = maxNumber;
    }
  }

  /** A component, or a constant, whose {@code type} is empty. */
  public record Member(int number, String name, String type) {}

  public LockedType {
    members = sortByNumber(members);
    reserved = sortByNumber(reserved);
  }

  private static List<Member> sortByNumber(List<Member> members) {
    return members.stream().sorted(Comparator.comparingInt(Member::number)).toList();
  }

  Optional<Member> findByName(String name) {
    return members.stream().filter(member -> member.name().equals(name)).findFirst();
  }

  Optional<Member> findByNumber(int number) {
    return members.stream().filter(member -> member.number() == number).findFirst();
  }

  /** Returns the most recently numbered of the removed members with this name and type. */
  Optional<Member> findReserved(String name, String type) {
    return reserved.reversed().stream()
        .filter(member -> member.name().equals(name) && member.type().equals(type))
        .findFirst();
  }

  public List<Integer> getReservedNumbers() {
    return reserved.stream().map(Member::number).toList();
  }
}
