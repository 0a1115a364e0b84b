package tare.service.http;

import java.io.IOException;
import java.util.List;

/**
 * One method on one path.
 *
 * @param path a Spring path pattern
 */
public record Route(String method, String path, Action action) {
  /** Answers a request, or throws a problem. */
  public interface Action {
    void answer(Exchange exchange) throws IOException;
  }

  /** A bean that adds routes. */
  public interface Source {
    List<Route> routes();
  }
}
