package tare.service.http;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.Objects;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;

/** Marks the time in a handler, the actuator's included, as the server's and not the client's. */
final class TransferValve extends ValveBase {
  TransferValve() {
    super(/* asyncSupported= */ true);
  }

  @Override
  public void invoke(Request request, Response response) throws IOException, ServletException {
    HttpTransfer transfer = Objects.requireNonNull(HttpTransfer.findCurrent());
    transfer.beginHandling(request.getCoyoteRequest());
    try {
      getNext().invoke(request, response);
    } finally {
      transfer.suspendHandling();
    }
  }
}
