package tare.service.store;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;

/** A loopback TCP proxy that delays each request, as a distant client's network would. */
final class DelayingProxy implements AutoCloseable {
  private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());

  DelayingProxy(int targetPort, Duration delay) throws IOException {
    Thread.startVirtualThread(() -> {
      try {
        while (true) {
          Socket client = server.accept();
          Socket target = new Socket(InetAddress.getLoopbackAddress(), targetPort);
          Thread.startVirtualThread(() -> forward(client, target, delay));
          Thread.startVirtualThread(() -> forward(target, client, Duration.ZERO));
        }
      } catch (IOException _) {
        // The proxy is closed.
      }
    });
  }

  String getAddress() {
    return "127.0.0.1:" + server.getLocalPort();
  }

  private static void forward(Socket source, Socket destination, Duration delay) {
    try (source;
        destination) {
      destination.setTcpNoDelay(true);
      byte[] buffer = new byte[1 << 16];
      for (int count; (count = source.getInputStream().read(buffer)) > 0; ) {
        Thread.sleep(delay);
        destination.getOutputStream().write(buffer, 0, count);
      }
    } catch (IOException | InterruptedException _) {
      // One side has closed the connection.
    }
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
