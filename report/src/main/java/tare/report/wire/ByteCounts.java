package tare.report.wire;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;

/** Bytes by what they were spent on. Parts with no bytes are left out. */
public record ByteCounts(Map<Part, Long> parts) {
  public static final ByteCounts NONE = new ByteCounts(Map.of());

  public ByteCounts {
    Map<Part, Long> copy = new EnumMap<>(Part.class);
    copy.putAll(parts);
    copy.values().removeIf(bytes -> bytes == 0);
    parts = Collections.unmodifiableMap(copy);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static ByteCounts ofKeys(Map<String, Long> counts) {
    Map<Part, Long> parts = new EnumMap<>(Part.class);
    counts.forEach((key, bytes) -> parts.put(Part.withKey(key), bytes));
    return new ByteCounts(parts);
  }

  /** With enum keys, Jackson would look up the enum's annotations again for every map. */
  @JsonValue
  Map<String, Long> byKey() {
    Map<String, Long> counts = new TreeMap<>();
    parts.forEach((part, bytes) -> counts.put(part.key(), bytes));
    return counts;
  }

  public long of(Part... wanted) {
    long sum = 0;
    for (Part part : wanted) {
      sum += parts.getOrDefault(part, 0L);
    }
    return sum;
  }

  public long total() {
    return of(Part.values());
  }

  public ByteCounts plus(ByteCounts other) {
    return combine(other, 1);
  }

  public ByteCounts minus(ByteCounts other) {
    return combine(other, -1);
  }

  private ByteCounts combine(ByteCounts other, int sign) {
    Map<Part, Long> sum = new EnumMap<>(Part.class);
    sum.putAll(parts);
    other.parts.forEach((part, bytes) -> sum.merge(part, sign * bytes, Long::sum));
    return new ByteCounts(sum);
  }
}
