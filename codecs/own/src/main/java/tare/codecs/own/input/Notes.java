package tare.codecs.own.input;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import tare.codecs.runtime.Refusal;

/** What the user should know of a payload, each finding with its places. */
public final class Notes {
  private static final Pattern PLAIN_KEY = Pattern.compile("[\\p{L}\\p{N}_@$-]+");

  private final Map<String, Set<String>> pathsByText = new LinkedHashMap<>();

  public void add(String text) {
    pathsByText.putIfAbsent(text, new LinkedHashSet<>());
  }

  public void add(String text, String path) {
    pathsByText.computeIfAbsent(text, _ -> new LinkedHashSet<>()).add(name(path));
  }

  public Map<String, Set<String>> byText() {
    return pathsByText;
  }

  public static String name(String path) {
    return path.isEmpty() ? "the root" : path;
  }

  /** The path of a record's field. */
  public static String field(String path, String key) {
    return (path.isEmpty() ? "" : path + ".")
        + (PLAIN_KEY.matcher(key).matches() ? key : Refusal.quote(key));
  }

  public static String element(String path) {
    return path + "[]";
  }

  /** The path of a map's values. Its keys are data, and never shown. */
  public static String entry(String path) {
    return path.isEmpty() ? "*" : path + ".*";
  }
}
