package tare.captures.wireshark;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import tare.captures.wireshark.Row.Column;

/**
 * Detects the copies of a packet that was captured at several observation points, as by {@code
 * tcpdump -i any}. A retransmission repeats at one point, so a packet was sent as often as any
 * single point saw it.
 */
final class DuplicateFilter {
  private static final int MAX_TRACKED_PACKETS = 20_000;
  private static final double MAX_FORWARDING_SECONDS = 0.001;

  /** The fields that forwarding leaves unchanged. */
  private record PacketKey(
      String source,
      String destination,
      int ipId,
      int ipLength,
      String datagramChecksum,
      int flags,
      int sequence,
      int acknowledgement) {}

  private static final class Occurrences {
    final Map<String, Integer> countByPoint = HashMap.newHashMap(1);
    int transmissionCount;
    String lastPoint = "";
    long lastFrameNumber;
    double lastTimestamp;
  }

  private final SequencedMap<PacketKey, Occurrences> recentPackets = new LinkedHashMap<>();

  /** Records the packet in {@code row}, and returns whether it is a copy of an earlier one. */
  boolean isDuplicate(Row row, long frameNumber) {
    if (!row.isIp()) {
      return false;
    }
    Occurrences occurrences = recentPackets.computeIfAbsent(toKey(row), _ -> new Occurrences());
    if (recentPackets.size() > MAX_TRACKED_PACKETS) {
      recentPackets.pollFirstEntry();
    }
    String point = row.getInterface() + " " + row.getText(Column.HOP);
    // Without an interface index, a bridge and its port look like one point. There a copy follows
    // sooner than a retransmission can, which in IPv4 would also have a new identification.
    double timestamp = row.isLinuxCookedV1() ? row.getTimestamp() : 0;
    boolean forwarded =
        row.isLinuxCookedV1()
            && point.equals(occurrences.lastPoint)
            && Math.abs(timestamp - occurrences.lastTimestamp) < MAX_FORWARDING_SECONDS
            && (row.getIpId() != 0 || frameNumber == occurrences.lastFrameNumber + 1);
    occurrences.lastPoint = point;
    occurrences.lastFrameNumber = frameNumber;
    occurrences.lastTimestamp = timestamp;
    if (forwarded
        || occurrences.countByPoint.merge(point, 1, Integer::sum)
            <= occurrences.transmissionCount) {
      return true;
    }
    occurrences.transmissionCount++;
    return false;
  }

  private static PacketKey toKey(Row row) {
    return new PacketKey(
        row.getSource(),
        row.getDestination(),
        row.getIpId(),
        row.getIpLength(),
        // In a TCP packet it would be a tunnel's checksum, which an inner interface does not see.
        row.isTcp() ? "" : row.getText(Column.DATAGRAM_CHECKSUM),
        row.getInt(Column.FLAGS),
        row.getInt(Column.SEQUENCE),
        row.getInt(Column.ACKNOWLEDGEMENT));
  }
}
