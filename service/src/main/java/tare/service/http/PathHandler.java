package tare.service.http;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.springframework.http.HttpHeaders;
import org.springframework.web.HttpRequestHandler;
import tare.api.Resource;
import tare.service.admission.Admission;
import tare.service.admission.BodyReader;
import tare.service.metrics.RequestMeters;
import tare.service.problem.Problem;

/** Runs the routes of one path, with what they all need: memory, errors and metrics. */
final class PathHandler implements HttpRequestHandler {
  /** What handlers share. */
  record Services(Admission admission, BodyReader bodies, RequestMeters meters) {}

  private record Labelled(String label, Route.Action action) {}

  private final Services services;
  private final Map<String, Labelled> byMethod = new TreeMap<>();
  private final Labelled otherwise;

  PathHandler(Services services, List<Route> routes) {
    this.services = services;
    for (Route route : routes) {
      Labelled labelled = new Labelled(route.method() + " " + route.path(), route.action());
      byMethod.put(route.method(), labelled);
      if (route.method().equals("GET")) {
        // Tomcat leaves out the body.
        byMethod.put("HEAD", labelled);
      }
    }
    Problem problem =
        routes.isEmpty()
            ? new Problem(
                Problem.Kind.NOT_FOUND,
                Resource.all().stream()
                    .map(Resource::path)
                    .collect(
                        Collectors.joining(
                            ", ", "There is no such route. The collections are ", ".")))
            : new Problem(Problem.Kind.WRONG_METHOD, "This path takes " + allowed() + ".");
    otherwise = new Labelled("none", exchange -> exchange.replyProblem(problem));
  }

  private String allowed() {
    return String.join(", ", byMethod.keySet());
  }

  @Override
  public void handleRequest(HttpServletRequest request, HttpServletResponse response) {
    long start = System.nanoTime();
    Labelled route = byMethod.getOrDefault(request.getMethod(), otherwise);
    if (!byMethod.isEmpty() && !byMethod.containsKey(request.getMethod())) {
      response.setHeader(HttpHeaders.ALLOW, allowed());
    }
    try (Admission.Lease lease = services.admission().lease()) {
      HttpTransfer transfer = HttpTransfer.findCurrent();
      if (transfer != null) {
        transfer.setLease(lease);
      }
      Exchange exchange = new Exchange(request, response, services.bodies(), lease);
      try {
        answer(route.action(), exchange);
      } catch (IOException e) {
        // The connection is broken, so nobody is left to tell.
      }
      exchange.recordIn(services.meters(), route.label(), System.nanoTime() - start);
    }
  }

  private static void answer(Route.Action action, Exchange exchange) throws IOException {
    try {
      action.answer(exchange);
    } catch (RuntimeException | OutOfMemoryError failure) {
      exchange.replyProblem(Problem.of(failure));
    }
  }
}
