package tare.codecs.own.infer;

import com.palantir.javapoet.ClassName;
import java.util.List;
import tare.codecs.generator.schema.TypeNames;
import tare.codecs.generator.schema.Words;

/** Readable names for the types, which clash with nothing and are the same on every run. */
final class Naming {
  static final String PACKAGE = "tare.own";

  private static final int LONGEST = 40;

  /** What a record's source uses unqualified, what would confuse a reader, and Windows' devices. */
  private static final List<String> TAKEN =
      List.of(
          """
          Boolean Byte Character Class Double Enum Error Exception Float List Long Map Number Record \
          Short System Thread Void Nullable OneOf Con Prn Aux Nul\
          """
              .split(" "));

  private final TypeNames names = new TypeNames();

  Naming() {
    TAKEN.forEach(names::claim);
  }

  /** The first free one of: the key, the key after its owner's name, the key with a suffix. */
  ClassName type(String key, String owner) {
    String wanted = Words.pascal(ascii(key));
    String name =
        wanted.isEmpty() || Character.isDigit(wanted.charAt(0)) ? "" : names.claim(wanted);
    if (name.isEmpty() || (!name.equals(wanted) && !owner.isEmpty())) {
      name = names.claim(ascii(owner) + " " + (wanted.isEmpty() ? "Part" : wanted));
    }
    return ClassName.get(PACKAGE, name);
  }

  /** The key in plain words, or nothing if it has no Latin letter or digit. */
  static String ascii(String key) {
    String words = Words.snake(key.replace("ß", "ss"));
    return words.substring(0, Math.min(words.length(), LONGEST));
  }

  /** What one element of a list or a map under this key is called. */
  static String singular(String key) {
    String words = ascii(key).replaceFirst("_(list|map|by_[a-z]+)$", "");
    String singular =
        words
            .replaceFirst("children$", "child")
            .replaceFirst("(?<=[a-z]{2})(?<!ser|mov|cook)ies$", "y")
            .replaceFirst("(?<=ss|x|ch|sh|status|alias)es$", "")
            .replaceFirst("(?<=[a-z]{2})(?<![sui]|serie|new|alia)s$", "");
    return singular.isEmpty() ? "item" : singular;
  }
}
