package tare.codecs.own.infer;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** All the objects that were seen at one place: by key while they may be records, else as a map. */
final class Members {
  /** With many more fields, protoc's Java passes the JVM's limit on the size of a method. */
  static final int MOST_FIELDS = 1200;

  /** Whether these became a map only since no record could hold them. */
  boolean wasTooWide;

  private long count;
  private long weightedCount;
  private long emptyCount;
  private long mostKeysInOne;
  private final Map<String, Place> byKey = new HashMap<>();
  private final List<String> order = new ArrayList<>();
  private @Nullable Place entries;
  private @Nullable Members joined;

  void add(JsonNode object, int weight) {
    count++;
    weightedCount += weight;
    emptyCount += object.isEmpty() ? 1 : 0;
    mostKeysInOne = Math.max(mostKeysInOne, object.size());
    if (entries == null && !byKey.keySet().containsAll(object.propertyNames())) {
      long known = object.propertyNames().stream().filter(byKey::containsKey).count();
      if (byKey.size() + object.size() - known > MOST_FIELDS) {
        Merger.run(this::becomeMap);
      } else {
        addKeys(object.propertyNames());
      }
    }
    object.forEachEntry((key, value) -> at(key).add(value, weight));
  }

  /** Puts new keys beside their neighbours, so that JSON keeps its order where it can. */
  private void addKeys(Collection<String> keys) {
    int next =
        keys.stream()
            .filter(byKey::containsKey)
            .findFirst()
            .map(order::indexOf)
            .orElse(order.size());
    for (String key : keys) {
      if (byKey.putIfAbsent(key, new Place()) == null) {
        order.add(next++, key);
      } else {
        next =
            next < order.size() && order.get(next).equals(key) ? next + 1 : order.indexOf(key) + 1;
      }
    }
  }

  Place at(String key) {
    return entries != null ? entries : Objects.requireNonNull(byKey.get(key));
  }

  void becomeMap(Merger merger) {
    if (entries == null) {
      Place all = new Place();
      order.forEach(key -> all.absorb(at(key), merger));
      entries = all;
      byKey.clear();
      order.clear();
    }
  }

  /** Takes over the other's objects, and stands for it from now on. */
  void absorb(Members other, Merger merger) {
    other.joined = this;
    count += other.count;
    weightedCount += other.weightedCount;
    emptyCount += other.emptyCount;
    mostKeysInOne = Math.max(mostKeysInOne, other.mostKeysInOne);
    if (other.entries != null) {
      becomeMap(merger);
      at("").absorb(other.entries, merger);
      return;
    }
    if (entries == null) {
      addKeys(other.order);
    }
    other.order.forEach(key -> at(key).absorb(other.at(key), merger));
    if (order.size() > MOST_FIELDS) {
      becomeMap(merger);
    }
  }

  Members current() {
    Members current = this;
    while (current.joined != null) {
      current = current.joined;
    }
    return current;
  }

  /** A map's values, or null for a record. */
  @Nullable Place entries() {
    return entries;
  }

  /** A record's keys. A map has none. */
  List<String> keys() {
    return order;
  }

  boolean has(String key) {
    return byKey.containsKey(key);
  }

  long count() {
    return count;
  }

  /** Like {@link #count}, but with each message counted as often as it occurs. */
  long weightedCount() {
    return weightedCount;
  }

  long nonEmptyCount() {
    return count - emptyCount;
  }

  /** Whether each object has one key, as the tag of a union does. */
  boolean isTagged() {
    return mostKeysInOne == 1;
  }
}
