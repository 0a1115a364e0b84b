package tare.service.http;

import java.util.concurrent.ScheduledExecutorService;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketWrapperBase;
import tare.service.admission.TransferMonitor;

/**
 * Tomcat's HTTP/1.1 on virtual threads, so that waiting for a client holds no platform thread. In
 * place of a thread pool's size, a {@link TransferMonitor} limits the requests in progress. Tomcat
 * instantiates this class by name.
 */
public final class MonitoredHttpProtocol extends Http11NioProtocol {
  /** Must be called before the connector starts. */
  void startMonitoring(
      TransferMonitor transfers, ConnectionMonitor connections, ScheduledExecutorService timer) {
    var handler = new MonitoredHandler(this, transfers, connections);
    setHandler(handler);
    getEndpoint().setHandler(handler);
    setExecutor(new RequestExecutor());
    transfers.scheduleSampling(timer);
    TransferMonitor.scheduleSampler(
        timer,
        () -> connections.sampleConnections(getEndpoint().getConnections(), getMaxConnections()));
  }

  /** Takes a slot before Tomcat allocates the request's buffers. */
  private static final class MonitoredHandler extends ConnectionHandler<NioChannel> {
    private final TransferMonitor transfers;
    private final ConnectionMonitor connections;

    MonitoredHandler(
        MonitoredHttpProtocol protocol, TransferMonitor transfers, ConnectionMonitor connections) {
      super(protocol);
      this.transfers = transfers;
      this.connections = connections;
    }

    @Override
    public SocketState process(SocketWrapperBase<NioChannel> socket, SocketEvent event) {
      ClientConnection connection = connections.getConnection(socket);
      if (event != SocketEvent.OPEN_READ || connection.isHttp2()) {
        return super.process(socket, event);
      }
      Http1Transfer transfer = connection.takeSuspendedTransfer();
      if (transfer == null) {
        transfer = new Http1Transfer(socket);
        connection.beginRequest();
        transfers.add(transfer);
      }
      SocketState state = SocketState.CLOSED;
      try {
        state = transfer.runProcessing(() -> super.process(socket, event));
        return state;
      } finally {
        if (state == SocketState.LONG) {
          suspendTransfer(socket, connection, transfer);
        } else {
          connection.endRequest();
          transfers.remove(transfer);
        }
      }
    }

    private void suspendTransfer(
        SocketWrapperBase<NioChannel> socket, ClientConnection connection, Http1Transfer transfer) {
      connection.suspendTransfer(transfer);
      // Another thread may have closed the socket, and found no transfer to remove.
      if (socket.isClosed()) {
        removeSuspendedTransfer(connection);
      }
    }

    @Override
    public void release(SocketWrapperBase<NioChannel> socket) {
      super.release(socket);
      removeSuspendedTransfer(connections.getConnection(socket));
      connections.removeConnection(socket);
    }

    private void removeSuspendedTransfer(ClientConnection connection) {
      Http1Transfer transfer = connection.takeSuspendedTransfer();
      if (transfer != null) {
        transfers.remove(transfer);
      }
    }
  }
}
