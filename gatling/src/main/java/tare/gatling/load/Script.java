package tare.gatling.load;

import static io.gatling.javaapi.core.CoreDsl.ByteArrayBody;
import static io.gatling.javaapi.core.CoreDsl.atOnceUsers;
import static io.gatling.javaapi.core.CoreDsl.doSwitch;
import static io.gatling.javaapi.core.CoreDsl.onCase;
import static io.gatling.javaapi.core.CoreDsl.scenario;
import static io.gatling.javaapi.http.HttpDsl.http;
import static java.util.Objects.requireNonNull;

import io.gatling.http.response.Response;
import io.gatling.javaapi.core.Choice;
import io.gatling.javaapi.core.PopulationBuilder;
import io.gatling.javaapi.core.Session;
import io.gatling.javaapi.http.Http;
import io.gatling.javaapi.http.HttpRequestActionBuilder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tare.gatling.traffic.HttpShape;
import tare.gatling.traffic.Traffic;

/** The one scenario: wait until a request is due, send it, and do so again. */
public final class Script {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final String GRPC = "gRPC";

  private Script() {}

  public static PopulationBuilder population(Crowd crowd) {
    List<Choice.WithKey> requests = new ArrayList<>();
    requests.add(onCase(GRPC).then(Step.builder((context, next) -> new GrpcCall(TIMEOUT, next))));
    HttpShape.all().forEach(shape -> requests.add(onCase(shape).then(request(shape))));
    return scenario("Tare")
        .forever()
        .on(
            Step.builder(
                (context, next) -> new AwaitRequest(crowd, context.coreComponents(), next)),
            doSwitch(Script::kindOfRequest).on(requests))
        .injectOpen(atOnceUsers(crowd.size()))
        .protocols(
            http.shareConnections()
                .disableWarmUp()
                .disableCaching()
                .disableFollowRedirect()
                .disableAutoReferer()
                .disableAutoOrigin()
                .disableUrlEncoding());
  }

  private static Object kindOfRequest(Session session) {
    Traffic traffic = attemptOf(session).assignment.traffic();
    return traffic.method() == null ? traffic.shape() : GRPC;
  }

  /** Silent, since {@link AwaitRequest} reports HTTP and gRPC alike, and leaves out the warm-up. */
  private static HttpRequestActionBuilder request(HttpShape shape) {
    Http request = http(shape.toString());
    Function<Session, String> url = session -> attemptOf(session).call.url();
    return (shape.post()
            ? request
                .post(url)
                .body(ByteArrayBody(session -> attemptOf(session).call.bodies().get(0)))
            : request.get(url))
        .headers(shape.headers())
        .requestTimeout(TIMEOUT)
        .silent()
        .transformResponse(Script::judge);
  }

  private static Response judge(Response response, Session session) {
    Attempt attempt = attemptOf(session);
    attempt.end(() ->
        attempt
            .assignment
            .traffic()
            .fault(
                attempt.call,
                response.status().code(),
                name -> response.headers().get(name, ""),
                response.body().bytes()));
    return response;
  }

  private static Attempt attemptOf(Session session) {
    return requireNonNull(Step.attemptOf(session.asScala()));
  }
}
