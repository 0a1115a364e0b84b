package tare.captures.recording;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tare.captures.wireshark.Packet;
import tare.captures.wireshark.Packet.Segment;

/** Sorts a recording's packets by connection. Those that began before it are left out. */
final class Connections {
  private final Map<Integer, List<Packet>> byStream = new LinkedHashMap<>();
  private final Map<Integer, String> firstToClose = new LinkedHashMap<>();
  private final Set<Integer> closed = new HashSet<>();

  void add(Packet packet) {
    Segment segment = packet.segment();
    if (segment == null) {
      return;
    }
    int stream = segment.stream();
    if (segment.has(Segment.SYN) && !segment.has(Segment.ACK)) {
      byStream.putIfAbsent(stream, new ArrayList<>());
    }
    List<Packet> packets = byStream.get(stream);
    if (packets == null) {
      return;
    }
    packets.add(packet);
    boolean secondFin =
        segment.has(Segment.FIN)
            && !firstToClose
                .computeIfAbsent(stream, _ -> segment.sender())
                .equals(segment.sender());
    if (secondFin || segment.has(Segment.RST)) {
      closed.add(stream);
    }
  }

  int closed() {
    return closed.size();
  }

  /** In the order in which they were opened. */
  List<List<Packet>> packets() {
    return List.copyOf(byStream.values());
  }
}
