package tare.captures.reassembly;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Counts the conditions that make a capture's totals incomplete. */
public final class CaptureWarnings {
  /** A kind of warning, with its message. */
  public enum Kind {
    SNAPPED(
        "Frames cut short by the snap length: %,d. They count at their full length, but what they"
            + " held is known only in part. Record with -s 0."),
    LOST("Bytes that were sent but are not in the capture: %,d. They are in no total."),
    RESENT("Packets that were sent again: %,d. They count on the wire, and once in a body."),
    REORDERED("Packets that came out of order or after a lost one: %,d."),
    JOINED_LATE(
        "Connections that began before the capture did: %,d. Bytes of a message whose start is"
            + " missing are unattributed."),
    UNKNOWN_HEADERS(
        "HTTP/2 messages that refer to headers which the capture lacks: %,d. Their path, content"
            + " type or gRPC framing may be unknown."),
    INCOMPLETE("Messages that are not whole in the capture: %,d."),
    MISSING_RESPONSE("Requests with no response in the capture, or none that is certain: %,d."),
    MISSING_REQUEST("Responses with no request in the capture, or none that is certain: %,d."),
    UNKNOWN_PROTOCOL(
        "Connections whose payload is neither HTTP nor a protocol that tshark recognizes: %,d. It is"
            + " unattributed."),
    UNDECODED("Compressed bodies that are damaged, too large or in an unknown encoding: %,d."),
    SPLIT(
        "Connections that were set aside to save memory and then went on: %,d. Each is listed"
            + " more than once.");

    private final String warning;

    Kind(String warning) {
      this.warning = warning;
    }
  }

  private final Map<Kind, Long> counts = new EnumMap<>(Kind.class);

  public void add(Kind kind) {
    add(kind, 1);
  }

  public void add(Kind kind, long count) {
    counts.merge(kind, count, Long::sum);
  }

  public List<String> toMessages() {
    return counts.entrySet().stream()
        .map(count -> String.format(Locale.ROOT, count.getKey().warning, count.getValue()))
        .toList();
  }
}
