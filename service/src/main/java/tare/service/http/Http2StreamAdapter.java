package tare.service.http;

import java.util.concurrent.atomic.AtomicLong;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.connector.CoyoteAdapter;
import org.apache.coyote.Request;
import org.apache.coyote.Response;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import tare.service.admission.TransferMonitor;

/** Runs each stream of one HTTP/2 connection as a monitored transfer. */
final class Http2StreamAdapter extends CoyoteAdapter {
  private final class Http2Transfer extends HttpTransfer {
    @Override
    void recordReceivedBytes(int byteCount) {
      receivedByteCount.addAndGet(byteCount);
    }

    /** A fast client may send its streams' bodies one after another. */
    @Override
    protected long getSharedByteCount() {
      return receivedByteCount.get();
    }

    /** An interrupt fails the blocked read or write of this stream, and not the connection. */
    @Override
    protected void abort(AbortReason reason, boolean isRepeated) {
      interruptThread();
    }
  }

  private final AtomicLong receivedByteCount = new AtomicLong();
  private final TransferMonitor transfers;
  private final ClientConnection connection;

  Http2StreamAdapter(Connector connector, TransferMonitor transfers, ClientConnection connection) {
    super(connector);
    this.transfers = transfers;
    this.connection = connection;
  }

  @Override
  public void service(Request request, Response response) throws Exception {
    var transfer = new Http2Transfer();
    // A stream that waited for a slot would fill the connection's window with its unread body.
    if (!transfers.tryAdd(transfer)) {
      // A response body is subject to flow control, so sending one could block without a slot.
      response.setStatus(HttpStatus.SERVICE_UNAVAILABLE.value());
      response.setHeader(HttpHeaders.RETRY_AFTER, "1");
      return;
    }
    connection.beginRequest();
    try {
      transfer.runProcessing(() -> {
        super.service(request, response);
        return transfer;
      });
    } finally {
      connection.endRequest();
      transfers.remove(transfer);
      // Tomcat still writes to the connection on this thread.
      Thread.interrupted();
    }
  }
}
