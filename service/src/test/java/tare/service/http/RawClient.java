package tare.service.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import tare.service.TestService;

/** A TCP connection to the HTTP port, whose pace the test controls. */
final class RawClient implements AutoCloseable {
  private static final Duration TRICKLE_INTERVAL = Duration.ofMillis(200);

  private final Socket socket = new Socket();

  RawClient(TestService service) throws IOException {
    socket.setReceiveBufferSize(4096);
    socket.setSoTimeout(60_000);
    socket.connect(
        new InetSocketAddress(InetAddress.getLoopbackAddress(), service.process().httpPort()));
  }

  static String formatPostHeaders(String path, int contentLength) {
    return "POST %s HTTP/1.1\r\nHost: h\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
        .formatted(path, contentLength);
  }

  RawClient send(String text) throws IOException {
    socket.getOutputStream().write(text.getBytes(ISO_8859_1));
    return this;
  }

  /** Sends one space per interval in the background, until either side closes the connection. */
  RawClient startTrickling() {
    Thread.startVirtualThread(() -> {
      try {
        while (true) {
          Thread.sleep(TRICKLE_INTERVAL);
          send(" ");
        }
      } catch (IOException | InterruptedException _) {
        // The connection is closed.
      }
    });
    return this;
  }

  boolean hasResponse() throws IOException {
    return socket.getInputStream().available() > 0;
  }

  /** Returns all that arrives before the service closes or resets the connection. */
  String readUntilClosed() throws IOException {
    var received = new ByteArrayOutputStream();
    try {
      socket.getInputStream().transferTo(received);
    } catch (SocketException _) {
      // A reset ends the connection too. A timeout is not a SocketException.
    }
    return received.toString(ISO_8859_1);
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
