package tare.captures.reassembly;

import java.util.EnumMap;
import java.util.Map;
import tare.report.wire.ByteCounts;
import tare.report.wire.Part;

/** The bytes and packets attributed so far to a message, a connection or a capture. */
@SuppressWarnings("EnumOrdinal") // Indexes an array in memory, as EnumMap does, without boxing.
public final class ByteCounter {
  private static final Part[] PARTS = Part.values();

  private final long[] bytes = new long[PARTS.length];
  private long packets;
  private long lastFrame;

  public void add(Part part, long count) {
    bytes[part.ordinal()] += count;
  }

  public void add(ByteCounts counts) {
    counts.parts().forEach(this::add);
  }

  /** Moves all of one part to another, and returns how much that was. */
  public long move(Part from, Part to) {
    long moved = bytes[from.ordinal()];
    add(from, -moved);
    add(to, moved);
    return moved;
  }

  void countPacket(long frame) {
    if (frame != lastFrame) {
      packets++;
      lastFrame = frame;
    }
  }

  public long packets() {
    return packets;
  }

  public ByteCounts counts() {
    Map<Part, Long> parts = new EnumMap<>(Part.class);
    for (Part part : PARTS) {
      if (bytes[part.ordinal()] != 0) {
        parts.put(part, bytes[part.ordinal()]);
      }
    }
    return new ByteCounts(parts);
  }
}
