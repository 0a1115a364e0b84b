package tare.codecs.runtime.protobuf;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import tare.codecs.runtime.Refusal;

/** Map entries whose values broke a rule of the model, and have not yet been replaced. */
final class PostponedEntries {
  private final IdentityHashMap<Map<String, ?>, Map<String, RuntimeException>> failures =
      new IdentityHashMap<>();

  void add(Map<String, ?> map, String key, RuntimeException failure) {
    failures.computeIfAbsent(map, _ -> new LinkedHashMap<>()).put(key, failure);
  }

  void remove(Map<String, ?> map, String key) {
    Map<String, RuntimeException> byKey = failures.get(map);
    if (byKey != null) {
      byKey.remove(key);
    }
  }

  void throwIfAny(Map<String, ?> map, String field) {
    Map<String, RuntimeException> byKey = failures.remove(map);
    if (byKey != null && !byKey.isEmpty()) {
      Map.Entry<String, RuntimeException> first = byKey.entrySet().iterator().next();
      throw Refusal.inField(field, Refusal.atKey(first.getKey(), first.getValue()));
    }
  }
}
