package tare.captures.wireshark;

import static tare.captures.wireshark.Packet.Segment.ACK;
import static tare.captures.wireshark.Packet.Segment.FIN;
import static tare.captures.wireshark.Packet.Segment.RST;
import static tare.captures.wireshark.Packet.Segment.SYN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/**
 * Assigns TCP segments to connections, numbered in order of appearance. Connections with the same
 * addresses and ports are distinguished by virtual network and by sequence numbers. The two
 * directions of one connection may use different interfaces or VLANs.
 */
final class ConnectionTracker {
  /** Where a segment was captured, and its VLAN and tunnel identifiers. */
  record Route(String captureInterface, String virtualNetwork) {}

  record Header(
      String source,
      String destination,
      Route route,
      int flags,
      int sequence,
      int acknowledgement,
      int length) {
    boolean has(int flag) {
      return (flags & flag) != 0;
    }

    boolean isFromLowerEndpoint() {
      return source.compareTo(destination) < 0;
    }
  }

  /** A connection takes about 500 bytes here, so these fill at most an eighth of the heap. */
  private static final long MAX_OPEN_CONNECTIONS =
      Math.min(Runtime.getRuntime().maxMemory(), 1L << 30) / 4096;

  private static final int MAX_CLOSED_CONNECTIONS = 2000;

  /** Bounds the linear search among the connections that share addresses and ports. */
  private static final int MAX_CONNECTIONS_PER_KEY = 4096;

  private static final long MAX_SEQUENCE_DISTANCE = 1 << 24;
  private static final long NO_MATCH = Long.MAX_VALUE;

  /** What one endpoint has sent. */
  private static final class Endpoint {
    @Nullable Route route;
    @Nullable Integer initialSequence;
    boolean sequenceKnown;
    int nextSequence;
    boolean sentFin;

    void advanceTo(int sequence) {
      if (!sequenceKnown || sequence - nextSequence > 0) {
        nextSequence = sequence;
      }
      sequenceKnown = true;
    }

    long getDistance(int sequence) {
      int difference = sequence - nextSequence;
      return sequenceKnown ? Math.abs((long) difference) : 0;
    }
  }

  private static final class Connection {
    final String key;
    final int id;
    final Endpoint lower = new Endpoint();
    final Endpoint upper = new Endpoint();
    boolean reset;

    Connection(String key, int id) {
      this.key = key;
      this.id = id;
    }

    boolean isClosed() {
      return reset || (lower.sentFin && upper.sentFin);
    }

    /** Returns how far {@code header} is from the expected segment, or {@link #NO_MATCH}. */
    long getDistance(Header header) {
      Endpoint sender = header.isFromLowerEndpoint() ? lower : upper;
      Endpoint receiver = header.isFromLowerEndpoint() ? upper : lower;
      long distance =
          sender.getDistance(header.sequence())
              + (header.has(ACK) ? receiver.getDistance(header.acknowledgement()) : 0);
      boolean near = distance <= MAX_SEQUENCE_DISTANCE;
      if (header.has(SYN) && !matchesSyn(sender, header.sequence(), near)) {
        return NO_MATCH;
      }
      Route route = sender.route == null ? receiver.route : sender.route;
      if (header.route().equals(route)) {
        return near || !isClosed() || header.has(RST) ? distance : NO_MATCH;
      }
      boolean otherNetwork =
          sender.route != null
              && sender.route.captureInterface().equals(header.route().captureInterface());
      // Ranks behind every nearby connection on the same route.
      return near && !otherNetwork ? MAX_SEQUENCE_DISTANCE + distance : NO_MATCH;
    }

    /** A SYN that is late in the file precedes the sequence numbers seen so far. */
    private static boolean matchesSyn(Endpoint sender, int sequence, boolean near) {
      return sender.initialSequence != null
          ? sender.initialSequence == sequence
          : near && (!sender.sequenceKnown || sender.nextSequence - sequence > 0);
    }

    void update(Header header) {
      Endpoint sender = header.isFromLowerEndpoint() ? lower : upper;
      Endpoint receiver = header.isFromLowerEndpoint() ? upper : lower;
      if (sender.route == null) {
        sender.route = header.route().equals(receiver.route) ? receiver.route : header.route();
      }
      if (header.has(RST)) {
        reset = true;
        return;
      }
      if (header.has(SYN)) {
        sender.initialSequence = header.sequence();
      }
      sender.sentFin |= header.has(FIN);
      sender.advanceTo(header.sequence() + header.length() + (header.has(SYN | FIN) ? 1 : 0));
      if (header.has(ACK)) {
        receiver.advanceTo(header.acknowledgement());
      }
    }
  }

  private final Map<String, List<Connection>> connectionsByKey = new HashMap<>();

  // Each in least-recently-used order.
  private final SequencedSet<Connection> openConnections = new LinkedHashSet<>();
  private final SequencedSet<Connection> closedConnections = new LinkedHashSet<>();

  private int nextId;

  int assignConnectionId(Header header) {
    Connection connection = findOrCreateConnection(header);
    connection.update(header);
    if (connection.isClosed()) {
      openConnections.remove(connection);
      closedConnections.addLast(connection);
    } else {
      openConnections.addLast(connection);
    }
    if (closedConnections.size() > MAX_CLOSED_CONNECTIONS) {
      evictConnection(closedConnections.getFirst());
    }
    if (openConnections.size() > MAX_OPEN_CONNECTIONS) {
      evictConnection(openConnections.getFirst());
    }
    return connection.id;
  }

  private Connection findOrCreateConnection(Header header) {
    String key =
        header.isFromLowerEndpoint()
            ? header.source() + " " + header.destination()
            : header.destination() + " " + header.source();
    List<Connection> candidates = connectionsByKey.computeIfAbsent(key, _ -> new ArrayList<>(1));
    Connection nearest = null;
    long minDistance = NO_MATCH;
    for (int index = candidates.size() - 1; index >= 0 && minDistance > 0; index--) {
      long distance = candidates.get(index).getDistance(header);
      if (distance < minDistance) {
        minDistance = distance;
        nearest = candidates.get(index);
      }
    }
    if (nearest != null) {
      return nearest;
    }
    var created = new Connection(key, nextId++);
    candidates.add(created);
    if (candidates.size() > MAX_CONNECTIONS_PER_KEY) {
      evictConnection(candidates.getFirst());
    }
    return created;
  }

  private void evictConnection(Connection connection) {
    openConnections.remove(connection);
    closedConnections.remove(connection);
    connectionsByKey.computeIfPresent(
        connection.key,
        (_, candidates) -> {
          candidates.remove(connection);
          return candidates.isEmpty() ? null : candidates;
        });
  }
}
