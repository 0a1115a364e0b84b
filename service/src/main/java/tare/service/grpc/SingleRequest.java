package tare.service.grpc;

import org.jspecify.annotations.Nullable;
import tare.service.problem.Problem;

/** A call that starts with exactly one message. */
abstract class SingleRequest implements Conversation {
  private byte @Nullable [] request;

  abstract void answer(Call call, byte[] request);

  /** Asks for two, so that a second is noticed and not dropped. */
  @Override
  public final void begin(Call call) {
    call.request(2);
  }

  @Override
  public final void receive(Call call, byte[] message) {
    if (request != null) {
      throw new Problem(Problem.Kind.MALFORMED, "This method takes one message, but got more.");
    }
    request = message;
  }

  @Override
  public final void endOfRequests(Call call) {
    byte[] only = request;
    if (only == null) {
      throw new Problem(Problem.Kind.MALFORMED, "This method takes one message, but got none.");
    }
    request = null;
    answer(call, only);
  }
}
