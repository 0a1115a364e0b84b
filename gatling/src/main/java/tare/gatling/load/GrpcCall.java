package tare.gatling.load;

import static java.util.Objects.requireNonNull;

import io.gatling.core.action.Action;
import io.gatling.core.session.Session;
import io.grpc.CallOptions;
import io.grpc.Status;
import java.time.Duration;
import tare.gatling.traffic.Traffic;

/** Makes a gRPC call on grpc-java, since Gatling's own plugin is limited by licence. */
final class GrpcCall extends Step {
  private final Duration timeout;
  private final Action next;

  GrpcCall(Duration timeout, Action next) {
    this.timeout = timeout;
    this.next = next;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The callback takes the failure too.
  public void execute(Session session) {
    Attempt attempt = requireNonNull(attemptOf(session));
    Traffic traffic = attempt.assignment.traffic();
    CallOptions options = CallOptions.DEFAULT.withDeadlineAfter(timeout);
    if (traffic.subject().compression() != null) {
      options = options.withCompression(GrpcChannels.COMPRESSION);
    }
    requireNonNull(attempt.assignment.grpc())
        .call(
            requireNonNull(traffic.method()),
            options,
            traffic.createMetadata(),
            attempt.call.bodies())
        .whenComplete((reply, failure) -> {
          try {
            attempt.end(() ->
                failure != null
                    ? "status " + Status.fromThrowable(failure).getCode()
                    : traffic.fault(attempt.call, reply.encoding(), reply.messages()));
          } finally {
            next.$bang(session);
          }
        });
  }
}
