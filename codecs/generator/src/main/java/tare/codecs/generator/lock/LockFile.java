package tare.codecs.generator.lock;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import tare.codecs.generator.lock.LockedType.Member;
import tare.codecs.generator.schema.GenerationException;

/**
 * The content of a lock file. Its text has one member on each line, so that diffs and merges work.
 *
 * @param roots the binary names of the records that are whole messages
 * @param types the records and enums, by binary name
 */
public record LockFile(Set<String> roots, Map<String, LockedType> types) {
  public static final String FILE_NAME = "tare-codecs.lock";
  public static final LockFile EMPTY = new LockFile(Set.of(), Map.of());

  static final String VERSION_LINE = "version 1";

  public LockFile {
    roots = Set.copyOf(roots);
    types = Map.copyOf(types);
  }

  /**
   * Parses the text of a lock file.
   *
   * @throws GenerationException naming the first invalid line
   */
  public static LockFile parse(String text) {
    return new LockFileParser().parse(text);
  }

  public String format() {
    var text =
        new StringBuilder(
            """
            # The wire number and type of each component and enum constant. The build updates this file.
            # Commit it and never delete it: existing bytes are decoded by these numbers.
            """);
    text.append(VERSION_LINE).append("\n\n");
    new TreeSet<>(roots).forEach(root -> text.append("root ").append(root).append('\n'));
    new TreeMap<>(types)
        .forEach((className, type) -> {
          String keyword = type.kind().name().toLowerCase(Locale.ROOT);
          text.append('\n').append(keyword).append(' ').append(className).append('\n');
          type.members().forEach(member -> text.append(formatMember("", member)));
          type.reserved().forEach(member -> text.append(formatMember("reserved ", member)));
        });
    return text.toString();
  }

  private static String formatMember(String prefix, Member member) {
    return "  %s%s %s %s"
            .formatted(prefix, member.number(), member.name(), member.type())
            .stripTrailing()
        + "\n";
  }
}
