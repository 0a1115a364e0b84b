package tare.service.rules;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import tare.service.problem.Problem;

/** Gathers the fields at fault in one message. A valid message costs it no allocation. */
public final class FaultList {
  /** A message can hold a million faults, which nobody would read. */
  static final int MOST_LISTED = 1000;

  /** The key that counts the faults beyond those listed. */
  static final String MORE = "(more)";

  private static final int MOST_IN_A_SENTENCE = 5;

  private Map<String, String> listed = Map.of();
  private int count;

  /** The index fills the brackets in the path, if it has any. */
  void add(String path, int index, String reason) {
    if (count == 0) {
      listed = new LinkedHashMap<>();
    }
    if (++count <= MOST_LISTED) {
      listed.put(field(path, index), reason);
    }
  }

  static String field(String path, int index) {
    return path.replace("[]", "[" + index + "]");
  }

  void needText(String value, String path, int index) {
    if (isBlank(value)) {
      add(path, index, "must not be blank");
    }
  }

  void needText(String value, String path) {
    needText(value, path, 0);
  }

  /** Unlike {@link String#isBlank}, this counts the no-break spaces that come with pasted text. */
  private static boolean isBlank(String value) {
    for (int i = 0; i < value.length(); i++) {
      if (!Character.isWhitespace(value.charAt(i)) && !Character.isSpaceChar(value.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  public boolean isEmpty() {
    return count == 0;
  }

  /** What is wrong with each field, by its path. */
  public Map<String, String> byField() {
    if (count > MOST_LISTED) {
      listed.put(MORE, (count - MOST_LISTED) + " more fields are at fault");
    }
    return listed;
  }

  public Problem toProblem() {
    String first =
        listed.entrySet().stream()
            .limit(MOST_IN_A_SENTENCE)
            .map(fault -> fault.getKey() + ": " + fault.getValue())
            .collect(Collectors.joining("; "));
    String rest =
        count > MOST_IN_A_SENTENCE ? "; and " + (count - MOST_IN_A_SENTENCE) + " more" : "";
    return new Problem(Problem.Kind.INVALID, first + rest, byField());
  }
}
