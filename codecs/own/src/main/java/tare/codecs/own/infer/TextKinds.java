package tare.codecs.own.infer;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What all the strings at a place look like. They stay strings: only the user can know for sure.
 */
final class TextKinds {
  private static final int MOST_CONSTANTS = 24;
  private static final int SIGHTINGS_PER_CONSTANT = 4;

  private enum Look {
    TIME(
        "times (Instant)",
        "\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(\\.\\d{1,9})?(Z|[+-]\\d\\d:\\d\\d)"),
    DATE("dates (LocalDate)", "\\d{4}-\\d\\d-\\d\\d"),
    UUID("UUIDs", "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}"),
    NUMBER("numbers", "-?(0|[1-9]\\d{0,60})(\\.\\d{1,60})?"),
    CONSTANT("enums", "[A-Za-z][\\w.-]{0,39}");

    private final String label;
    private final Pattern pattern;

    Look(String label, String pattern) {
      this.label = label;
      this.pattern = Pattern.compile(pattern);
    }
  }

  private final Set<Look> looks = EnumSet.allOf(Look.class);
  private final Set<String> constants = new HashSet<>();
  private long count;

  void add(String text) {
    count++;
    if (!looks.isEmpty() && !constants.contains(text)) {
      looks.removeIf(look -> !look.pattern.matcher(text).matches());
      addConstants(List.of(text));
    }
  }

  private void addConstants(Collection<String> more) {
    if (looks.contains(Look.CONSTANT)) {
      constants.addAll(more);
    }
    if (constants.size() > MOST_CONSTANTS) {
      looks.remove(Look.CONSTANT);
    }
  }

  /** Adds this one's strings to the other, if there is one. */
  TextKinds and(@Nullable TextKinds other) {
    if (other == null) {
      return this;
    }
    other.count += count;
    other.looks.retainAll(looks);
    other.addConstants(constants);
    return other;
  }

  /** Whether both have a word in common, of the first few that each saw. */
  boolean sharesConstantWith(TextKinds other) {
    return !Collections.disjoint(constants, other.constants);
  }

  Optional<String> look() {
    return looks.stream()
        .filter(look ->
            look != Look.CONSTANT || count >= (long) SIGHTINGS_PER_CONSTANT * constants.size())
        .map(look -> look.label)
        .findFirst();
  }
}
