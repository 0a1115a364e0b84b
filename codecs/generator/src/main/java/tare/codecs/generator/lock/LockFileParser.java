package tare.codecs.generator.lock;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tare.codecs.generator.lock.LockedType.Kind;
import tare.codecs.generator.lock.LockedType.Member;
import tare.codecs.generator.schema.GenerationException;

/** Parses a lock file strictly, since a line that was skipped would free its number. */
final class LockFileParser {
  private static final Pattern CLASS_LINE = Pattern.compile("(root|record|enum) (\\S+)");
  private static final Pattern MEMBER_LINE =
      Pattern.compile("(reserved )?([0-9]{1,9}) (\\S+)(?: (\\S+))?");

  /** In a member's type, only the name of a record or an enum has a dot. */
  private static final Pattern CLASS_NAME = Pattern.compile("[^<>,?.]+\\.[^<>,?]+");

  private final Set<String> roots = new HashSet<>();
  private final Map<String, Section> sections = new HashMap<>();
  private @Nullable Section section;
  private int lineNumber;

  LockFile parse(String text) {
    boolean hasVersion = false;
    for (String rawLine : text.replace("\uFEFF", "").lines().toList()) {
      lineNumber++;
      String line = rawLine.strip().replaceAll("\\s+", " ");
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      if (hasVersion) {
        parseLine(line);
      } else if (line.equals(LockFile.VERSION_LINE)) {
        hasVersion = true;
      } else {
        throw createError("expected \"%s\", found \"%s\"".formatted(LockFile.VERSION_LINE, line));
      }
    }
    if (!hasVersion) {
      throw createError("the file has no entries");
    }
    for (String root : roots) {
      if (!sections.containsKey(root)) {
        throw createError("the file ends without an entry for the root " + root);
      }
    }
    sections.forEach(this::checkReferences);
    Map<String, LockedType> types = new HashMap<>();
    sections.forEach((className, each) ->
        types.put(className, new LockedType(each.kind, each.members, each.reserved)));
    return new LockFile(roots, types);
  }

  /** A class without an entry would be numbered again by position. */
  private void checkReferences(String className, Section owner) {
    for (Member member : owner.members) {
      Matcher reference = CLASS_NAME.matcher(member.type());
      if (reference.find() && !sections.containsKey(reference.group())) {
        throw createError(
            ("the file ends without an entry for %s, the type of %s.%s, as after a class name was"
                    + " replaced in only some lines")
                .formatted(reference.group(), className, member.name()));
      }
    }
  }

  private void parseLine(String line) {
    Matcher classLine = CLASS_LINE.matcher(line);
    Matcher memberLine = MEMBER_LINE.matcher(line);
    if (classLine.matches() && classLine.group(1).equals("root")) {
      roots.add(classLine.group(2));
    } else if (classLine.matches()) {
      section = new Section(Kind.valueOf(classLine.group(1).toUpperCase(Locale.ROOT)));
      if (sections.put(classLine.group(2), section) != null) {
        throw createError(classLine.group(2) + " has two entries");
      }
    } else if (section != null
        && memberLine.matches()
        && (memberLine.group(4) == null) == (section.kind == Kind.ENUM)) {
      String type = section.kind == Kind.ENUM ? "" : memberLine.group(4);
      section.addMember(
          new Member(Integer.parseInt(memberLine.group(2)), memberLine.group(3), type),
          memberLine.group(1) != null);
    } else {
      throw createError("\"%s\" is not a valid entry".formatted(line));
    }
  }

  private GenerationException createError(String reason) {
    return new GenerationException(
        "%s, line %s: %s. Correct the file, or restore it from version control."
            .formatted(LockFile.FILE_NAME, lineNumber, reason));
  }

  /** The lines of one record or enum. */
  private final class Section {
    private final Kind kind;
    private final List<Member> members = new ArrayList<>();
    private final List<Member> reserved = new ArrayList<>();
    private final Set<Integer> numbers = new HashSet<>();
    private final Set<String> names = new HashSet<>();

    Section(Kind kind) {
      this.kind = kind;
    }

    void addMember(Member member, boolean isReserved) {
      if (member.number() < 1 || member.number() > kind.maxNumber) {
        throw createError(
            "the number %s is not from 1 to %s".formatted(member.number(), kind.maxNumber));
      } else if (!numbers.add(member.number())) {
        throw createError(
            "the number %s is used twice, as after a merge of two branches that each added a member"
                .formatted(member.number()));
      } else if (!isReserved && !names.add(member.name())) {
        throw createError(member.name() + " has two numbers");
      }
      (isReserved ? reserved : members).add(member);
    }
  }
}
