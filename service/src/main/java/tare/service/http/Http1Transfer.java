package tare.service.http;

import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.channels.SocketChannel;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketWrapperBase;

/** An HTTP/1.1 request. Shutting down its socket wakes Tomcat, which then closes the connection. */
final class Http1Transfer extends HttpTransfer {
  private final SocketWrapperBase<NioChannel> socket;

  Http1Transfer(SocketWrapperBase<NioChannel> socket) {
    this.socket = socket;
  }

  @Override
  protected void abort(AbortReason reason, boolean isRepeated) {
    SocketChannel channel = socket.getSocket().getIOChannel();
    // Tomcat reuses a closed connection's NioChannel for another connection.
    if (socket.isClosed()) {
      return;
    }
    try {
      channel.shutdownInput();
      if (isRepeated || isResponseCommitted()) {
        // With a linger time of 0, closing discards the unsent bytes in the kernel.
        channel.setOption(StandardSocketOptions.SO_LINGER, 0);
        channel.shutdownOutput();
      }
    } catch (IOException _) {
      // The connection is already closed.
    }
  }
}
