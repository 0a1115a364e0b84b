package tare.service.grpc;

import java.util.function.BiFunction;
import tare.service.admission.Admission;
import tare.service.problem.Problem;

/** Answers each message in turn, and takes the next only while the client reads the answers. */
final class ValidateMany implements Conversation {
  private final BiFunction<byte[], Admission.Lease, byte[]> validate;
  private long count;
  private boolean paused;

  ValidateMany(BiFunction<byte[], Admission.Lease, byte[]> validate) {
    this.validate = validate;
  }

  @Override
  public void receive(Call call, byte[] message) {
    count++;
    try {
      call.send(validate.apply(message, call.lease()));
    } catch (Problem problem) {
      throw problem.inMessage(count);
    }
    call.lease().keep(0);
    paused = true;
    ready(call);
  }

  @Override
  public void ready(Call call) {
    if (paused && call.isReady()) {
      paused = false;
      call.request(1);
    }
  }

  @Override
  public void endOfRequests(Call call) {
    call.finish();
  }
}
