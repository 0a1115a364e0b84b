package tare.codecs.runtime.bson;

import java.util.List;

/** The keys of one type of document, which a reader knows by their indexes. */
public final class BsonKeys {
  /** A map is a list of pairs with these two names, which MongoDB's own operators use too. */
  static final BsonKeys PAIR = new BsonKeys("k", "v");

  private final List<String> names;
  final BsonKey[] keys;

  public BsonKeys(String... jsonKeys) {
    names = List.of(jsonKeys);
    keys = names.stream().map(BsonKey::key).toArray(BsonKey[]::new);
  }

  /** Returns an empty name for a key that is not one of these. */
  public String name(int index) {
    return index >= 0 ? names.get(index) : "";
  }
}
