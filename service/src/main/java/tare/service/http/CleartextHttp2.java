package tare.service.http;

import java.util.Objects;
import org.apache.catalina.connector.Connector;
import org.apache.coyote.Adapter;
import org.apache.coyote.Request;
import org.apache.coyote.http11.upgrade.InternalHttpUpgradeHandler;
import org.apache.coyote.http2.Http2Protocol;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketWrapperBase;
import tare.service.admission.TransferMonitor;

/** Tomcat's HTTP/2, without the defaults that turn ordinary clients away. */
final class CleartextHttp2 extends Http2Protocol {
  /**
   * Tomcat hangs up on a client whose DATA frames are small and not the last. Its own threshold
   * catches two requests of six bytes from a client that ends each stream with an empty frame.
   */
  private static final int SMALL_FRAME_BYTES = 32;

  /**
   * What a stream's headers earn in Tomcat's overhead count. At its default of 50, the resets of
   * rejected streams close the connection under the admitted ones. A flood of resets gains nothing,
   * since a reset stream keeps its slot until its handler ends.
   */
  private static final int RESET_OVERHEAD = 20;

  private final Connector connector;
  private final TransferMonitor transfers;
  private final ConnectionMonitor connections;

  CleartextHttp2(Connector connector, TransferMonitor transfers, ConnectionMonitor connections) {
    this.connector = connector;
    this.transfers = transfers;
    this.connections = connections;
    setOverheadDataThreshold(SMALL_FRAME_BYTES);
    setOverheadResetFactor(RESET_OVERHEAD);
    // A queued stream's unread body would fill the window that the running ones share with it.
    setMaxConcurrentStreamExecution((int) getMaxConcurrentStreams());
  }

  /**
   * Only a request with no body upgrades. Tomcat would buffer the body first, and answer 413 above
   * 4 KB to clients that always offer the upgrade, as the JDK's does.
   */
  @Override
  public boolean accept(Request request) {
    return request.getContentLengthLong() <= 0
        && request.getHeader("Transfer-Encoding") == null
        && super.accept(request);
  }

  @Override
  @SuppressWarnings("unchecked") // The sockets are those of MonitoredHttpProtocol.
  public InternalHttpUpgradeHandler getInternalUpgradeHandler(
      SocketWrapperBase<?> socket, Adapter adapter, Request upgradeRequest) {
    ClientConnection connection = connections.getConnection((SocketWrapperBase<NioChannel>) socket);
    connection.markHttp2();
    // This thread goes on to parse frames, which an abort of the upgrade request must not disturb.
    transfers.remove(Objects.requireNonNull(HttpTransfer.findCurrent()));
    return super.getInternalUpgradeHandler(
        socket, new Http2StreamAdapter(connector, transfers, connection), upgradeRequest);
  }
}
