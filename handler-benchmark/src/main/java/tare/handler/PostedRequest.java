package tare.handler;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletInputStream;
import java.io.ByteArrayInputStream;
import org.springframework.mock.web.MockHttpServletRequest;

/** A POST whose body is read in bulk, as Tomcat's is. The mock's own goes byte by byte. */
final class PostedRequest extends MockHttpServletRequest {
  private final byte[] body;

  PostedRequest(ServletContext context, String path, String mediaType, byte[] body) {
    super(context, "POST", path);
    this.body = body;
    setContent(body);
    setContentType(mediaType);
  }

  @Override
  public ServletInputStream getInputStream() {
    var bytes = new ByteArrayInputStream(body);
    return new ServletInputStream() {
      @Override
      public int read() {
        return bytes.read();
      }

      @Override
      public int read(byte[] target, int offset, int length) {
        return bytes.read(target, offset, length);
      }

      @Override
      public boolean isFinished() {
        return bytes.available() == 0;
      }

      @Override
      public boolean isReady() {
        return true;
      }

      @Override
      public void setReadListener(ReadListener listener) {
        throw new UnsupportedOperationException("The service blocks while it reads.");
      }
    };
  }
}
