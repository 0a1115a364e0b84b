package tare.service.http;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import org.springframework.http.HttpHeaders;
import tare.service.admission.Admission;
import tare.service.admission.BodyReader;
import tare.service.problem.Problem;

/** A request's body as it was sent. */
final class RequestBody {
  /** As much as {@code server.tomcat.max-swallow-size} drops over HTTP/1.1. */
  private static final long MAX_DISCARDED_BYTES = 256L << 20;

  private final HttpServletRequest request;
  private boolean askedFor;
  private boolean broken;

  RequestBody(HttpServletRequest request) {
    this.request = request;
  }

  byte[] read(BodyReader bodies, Admission.Lease lease) {
    long length = request.getContentLengthLong();
    bodies.check(length);
    askedFor = true;
    try {
      InputStream stream = openStream();
      if (!isHttp2()) {
        return bodies.read(stream, length, lease::take);
      }
      // Streams share a window, so one that waited would stop the very ones that it waits for.
      byte[] body = bodies.read(stream, length, lease::takeNow);
      // Tomcat resets a stream that is answered before END_STREAM, and closes the connection after
      // a few resets. It also enforces Content-Length, so this read returns no byte.
      var _ = stream.read();
      return body;
    } catch (IOException e) {
      broken = true;
      throw new Problem(Problem.Kind.MALFORMED, "The body did not arrive whole.");
    }
  }

  /**
   * Reads what is left of a refused body. Over HTTP/2 Tomcat would reset the stream instead, and
   * clients such as curl would then report that, and not the answer.
   */
  void dropRest() throws IOException {
    if (!isHttp2()
        || broken
        || request.getContentLengthLong() > MAX_DISCARDED_BYTES
        || (!askedFor && request.getHeader(HttpHeaders.EXPECT) != null)) {
      return;
    }
    // It stops early at the end of the stream.
    var _ = openStream().skip(MAX_DISCARDED_BYTES);
  }

  private InputStream openStream() throws IOException {
    HttpTransfer transfer = HttpTransfer.findCurrent();
    InputStream stream = request.getInputStream();
    return transfer == null ? stream : new MonitoredStream(stream, transfer);
  }

  /** Attributes the time in each read to the client. */
  private static final class MonitoredStream extends InputStream {
    private final InputStream source;
    private final HttpTransfer transfer;

    MonitoredStream(InputStream source, HttpTransfer transfer) {
      this.source = source;
      this.transfer = transfer;
    }

    @Override
    public int read() throws IOException {
      byte[] buffer = new byte[1];
      return read(buffer, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(buffer[0]);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      transfer.suspendHandling();
      try {
        int byteCount = source.read(buffer, offset, length);
        transfer.recordReceivedBytes(Math.max(byteCount, 0));
        return byteCount;
      } catch (IOException e) {
        transfer.setStatusIfAborted();
        throw e;
      } finally {
        transfer.resumeHandling();
      }
    }
  }

  private boolean isHttp2() {
    return request.getProtocol().equals("HTTP/2.0");
  }
}
