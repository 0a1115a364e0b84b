package tare.codecs.generator.schema;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Names that are in use. Case and underscores do not tell two apart, since neither survives in
 * generated accessors or on every file system.
 */
public final class NameScope {
  private final Set<String> taken = new HashSet<>();

  public NameScope(Collection<String> reserved) {
    reserved.forEach(name -> taken.add(key(name)));
  }

  /**
   * Takes the first free one of {@code name}, {@code name + suffix}, {@code name + suffix + 2}...
   *
   * @param derived the names that other generators make of a name, which must be free too
   */
  public String claim(String name, String suffix, Function<String, List<String>> derived) {
    for (int attempt = 0; ; attempt++) {
      String candidate = attempt == 0 ? name : name + suffix + (attempt == 1 ? "" : attempt);
      List<String> keys =
          Stream.concat(Stream.of(candidate), derived.apply(candidate).stream())
              .map(NameScope::key)
              .toList();
      if (keys.stream().noneMatch(taken::contains)) {
        taken.addAll(keys);
        return candidate;
      }
    }
  }

  public String claim(String name, String suffix) {
    return claim(name, suffix, _ -> List.of());
  }

  private static String key(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }
}
