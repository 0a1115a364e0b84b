package tare.service.http;

import static tare.service.admission.TransferMonitor.SAMPLE_INTERVAL_MILLIS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketWrapperBase;

/** Closes idle HTTP connections that Tomcat's own timeouts leave open. */
final class ConnectionMonitor {
  /** A connection that was idle for less may have a request on its way. */
  private static final int MIN_EVICTION_IDLE_MILLIS = 1000;

  /** One connection in this many is closed per sample while the connection limit is reached. */
  private static final int EVICTION_DIVISOR = 8;

  private record IdleConnection(ClientConnection connection, long idleMillis) {}

  private final Map<SocketWrapperBase<NioChannel>, ClientConnection> connections =
      new ConcurrentHashMap<>();
  private final Duration http2IdleTimeout;

  /**
   * @param http2IdleTimeout counts from the last request, where Tomcat's restarts at each frame and
   *     stops during incomplete headers
   */
  ConnectionMonitor(Duration http2IdleTimeout) {
    this.http2IdleTimeout = http2IdleTimeout;
  }

  ClientConnection getConnection(SocketWrapperBase<NioChannel> socket) {
    return connections.computeIfAbsent(socket, ClientConnection::new);
  }

  void removeConnection(SocketWrapperBase<NioChannel> socket) {
    connections.remove(socket);
  }

  /** At {@code maxConnections} Tomcat accepts no more, so the longest idle ones are closed. */
  void sampleConnections(Set<SocketWrapperBase<NioChannel>> openSockets, int maxConnections) {
    List<IdleConnection> evictable = new ArrayList<>();
    for (SocketWrapperBase<NioChannel> socket : openSockets) {
      ClientConnection connection = getConnection(socket);
      long idleMillis = connection.sampleIdleMillis(SAMPLE_INTERVAL_MILLIS);
      if (connection.isHttp2() && idleMillis > http2IdleTimeout.toMillis()) {
        connection.close();
      } else if (openSockets.size() >= maxConnections && idleMillis >= MIN_EVICTION_IDLE_MILLIS) {
        evictable.add(new IdleConnection(connection, idleMillis));
      }
    }
    evictable.stream()
        .sorted(Comparator.comparingLong(IdleConnection::idleMillis).reversed())
        .limit(Math.ceilDiv(openSockets.size(), EVICTION_DIVISOR))
        .forEach(idle -> idle.connection().close());
    // A socket that closed during this sample was added again.
    connections.keySet().removeIf(SocketWrapperBase::isClosed);
  }
}
