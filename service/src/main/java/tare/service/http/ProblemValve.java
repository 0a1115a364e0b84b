package tare.service.http;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import tare.service.admission.Transfer.AbortReason;

/** Gives problem details, in place of an HTML page, for the errors that no route sees. */
public final class ProblemValve extends ErrorReportValve {
  private static final int FIRST_ERROR = 400;

  @Override
  public void invoke(Request request, Response response) throws IOException, ServletException {
    // No route has such parameters, and Spring fails with a stack trace on a badly encoded one.
    String path = request.getRequestURI();
    if (path != null && path.indexOf(';') >= 0 && !response.isError()) {
      response.sendError(FIRST_ERROR, "A path takes no parameters after a semicolon.");
    }
    super.invoke(request, response);
  }

  @Override
  protected void report(Request request, Response response, @Nullable Throwable failure) {
    int status = response.getStatus();
    if (status < FIRST_ERROR || response.getContentWritten() > 0 || !response.setErrorReported()) {
      return;
    }
    // Tomcat's parser explains itself in the exception, for a client's mistakes.
    String detail = response.getMessage();
    if (detail == null && failure != null && status == FIRST_ERROR) {
      detail = failure.getMessage();
    }
    AbortReason abortReason = Objects.requireNonNull(HttpTransfer.findCurrent()).getAbortReason();
    if (abortReason != null) {
      detail = abortReason.detail();
    }
    byte[] body =
        ProblemDetails.write(status, detail == null ? usualCause(status) : detail, Map.of());
    try {
      response.setContentType(ProblemDetails.MEDIA_TYPE);
      response.setCharacterEncoding(StandardCharsets.UTF_8);
      Writer out = response.getReporter();
      if (out != null) {
        out.write(new String(body, StandardCharsets.UTF_8));
        response.finishResponse();
      }
    } catch (IOException | IllegalStateException e) {
      // The client has gone.
    }
  }

  private static String usualCause(int status) {
    return switch (status) {
      case Response.SC_BAD_REQUEST -> "The request's path, headers or framing are malformed.";
      case Response.SC_REQUEST_TIMEOUT -> "The body stopped arriving.";
      case Response.SC_EXPECTATION_FAILED -> "The Expect header can only be 100-continue.";
      case Response.SC_NOT_IMPLEMENTED -> "The Transfer-Encoding can only be chunked.";
      default -> "The request could not be served.";
    };
  }
}
