package tare.codecs.conformance.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Names that are keywords in a schema, or that collide with what protoc, flatc or Tare generate.
 */
public record Awkward(
    String value,
    int in,
    long out,
    Table table,
    String message,
    Builder descriptor,
    int serializedSize,
    List<Entry> items,
    int itemsCount,
    String itemsList,
    String messageBytes,
    int itemsLength,
    Kind kind,
    int kindValue,
    boolean optional,
    double namespace,
    String unknownFields,
    @Nullable Integer depth,
    boolean hasDepth,
    String bb,
    String payload,
    String builder) {
  public record Peek(String value, int in, int items, int itemsCount) {}

  public record Builder(String build) {}

  public record Table(Map<String, String> entry, int offset) {}

  public record Entry(String key, int value) {}

  public enum Kind {
    UNSPECIFIED,
    UNRECOGNIZED,
    NONE,
    names
  }
}
