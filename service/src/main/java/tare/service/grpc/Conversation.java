package tare.service.grpc;

import java.util.function.BiFunction;
import tare.service.admission.Admission;

/** The logic of one call. Any step may throw a problem, which ends the call. */
public interface Conversation {
  default void begin(Call call) {
    call.request(1);
  }

  void receive(Call call, byte[] message);

  void endOfRequests(Call call);

  /** The client can take more. */
  default void ready(Call call) {}

  /** One request and one reply. */
  static Conversation unary(BiFunction<byte[], Admission.Lease, byte[]> answer) {
    return new SingleRequest() {
      @Override
      void answer(Call call, byte[] request) {
        byte[] reply = answer.apply(request, call.lease());
        call.lease().keep(reply.length);
        call.send(reply);
        call.finish();
      }
    };
  }
}
