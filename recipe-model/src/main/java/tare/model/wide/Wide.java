package tare.model.wide;

import java.util.List;
import java.util.Map;

/**
 * Every scalar type, a list of each, and three maps. Like any record, it compares its arrays by
 * identity.
 */
@SuppressWarnings("ArrayRecordComponent") // Bytes are one of the types under measurement.
public record Wide(
    long id,
    String title,
    boolean active,
    float ratio,
    double amount,
    byte[] digest,
    Level level,
    List<String> tags,
    List<Boolean> flags,
    List<Integer> counts,
    List<Long> serials,
    List<Float> readings,
    List<Double> measures,
    List<byte[]> tokens,
    List<Level> levels,
    Map<String, String> labels,
    Map<String, Long> totals,
    Map<String, Double> scores,
    int revision) {
  /** The first field and the last. */
  public record Peek(long id, int revision) {}
}
