package tare.service.http;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;

/** One HTTP connection's requests in progress, and the time since it last had one. */
final class ClientConnection {
  private final SocketWrapperBase<NioChannel> socket;
  private final AtomicInteger activeRequestCount = new AtomicInteger();
  private final AtomicReference<@Nullable Http1Transfer> suspendedTransfer =
      new AtomicReference<>();
  private volatile long idleMillis;
  private volatile boolean isHttp2;

  ClientConnection(SocketWrapperBase<NioChannel> socket) {
    this.socket = socket;
  }

  void beginRequest() {
    activeRequestCount.incrementAndGet();
    idleMillis = 0;
  }

  void endRequest() {
    activeRequestCount.decrementAndGet();
  }

  /** Keeps a request whose headers are incomplete until more bytes arrive. */
  void suspendTransfer(Http1Transfer transfer) {
    suspendedTransfer.set(transfer);
  }

  @Nullable Http1Transfer takeSuspendedTransfer() {
    return suspendedTransfer.getAndSet(null);
  }

  void markHttp2() {
    isHttp2 = true;
  }

  boolean isHttp2() {
    return isHttp2;
  }

  /**
   * Adds {@code intervalMillis} to the idle time unless a request is in progress, and returns it.
   */
  long sampleIdleMillis(long intervalMillis) {
    long sampledMillis = activeRequestCount.get() > 0 ? 0 : idleMillis + intervalMillis;
    idleMillis = sampledMillis;
    return sampledMillis;
  }

  /** Closes the connection on one of Tomcat's threads. HTTP/2 sends GOAWAY first. */
  void close() {
    socket.processSocket(isHttp2 ? SocketEvent.TIMEOUT : SocketEvent.DISCONNECT, true);
  }
}
