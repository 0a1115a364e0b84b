package tare.codecs.runtime.json;

import java.util.List;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.sym.PropertyNameMatcher;
import tools.jackson.core.util.Named;

/** The keys of one type of object, which a reader knows by their indexes. */
public final class JsonKeys {
  private static final JsonFactory FACTORY = JsonSettings.newFactory(0);

  private final List<String> names;
  final PropertyNameMatcher matcher;
  final JsonLiteral[] literals;

  /** The index of the empty key, which the matcher never finds. */
  final int emptyKey;

  public JsonKeys(String... names) {
    this.names = List.of(names);
    emptyKey =
        this.names.contains("") ? this.names.indexOf("") : PropertyNameMatcher.MATCH_UNKNOWN_NAME;
    literals = this.names.stream().map(JsonLiteral::bareKey).toArray(JsonLiteral[]::new);
    matcher =
        FACTORY.constructNameMatcher(this.names.stream().map(Named::fromString).toList(), false);
  }

  /** Returns an empty name for a key that is not one of these. */
  public String name(int index) {
    return index >= 0 ? names.get(index) : "";
  }
}
