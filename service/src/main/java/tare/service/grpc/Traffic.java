package tare.service.grpc;

import io.grpc.Context;
import io.grpc.Metadata;
import io.grpc.ServerStreamTracer;
import io.grpc.Status;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A call's bytes as they cross the wire. gRPC shows nothing else of a message until it is whole.
 */
final class Traffic extends ServerStreamTracer {
  private static final Context.Key<Traffic> KEY = Context.key("traffic");

  private final AtomicLong received = new AtomicLong();
  private final AtomicLong sent = new AtomicLong();
  private volatile long receivedBeforeLatest;
  private volatile boolean messageBegun;
  private volatile boolean isReceivingMessage;
  private volatile boolean closed;
  private volatile LongConsumer arrival = bytes -> {};
  private volatile Context.@Nullable CancellableContext context;
  private volatile Status.Code closedWith = Status.Code.UNKNOWN;

  static Traffic current() {
    return Objects.requireNonNull(KEY.get());
  }

  static Factory factory() {
    return new Factory() {
      @Override
      public ServerStreamTracer newServerStreamTracer(String method, Metadata headers) {
        return new Traffic();
      }
    };
  }

  @Override
  public Context filterContext(Context parent) {
    Context.CancellableContext own = parent.withValue(KEY, this).withCancellation();
    context = own;
    return own;
  }

  /** Resets the stream and drops its unsent replies, which gRPC does only for a timeout. */
  void reset() {
    Objects.requireNonNull(context).cancel(new TimeoutException("The client is too slow."));
  }

  @Override
  public void streamClosed(Status status) {
    closedWith = status.getCode();
    closed = true;
  }

  @Override
  public void inboundMessage(int number) {
    receivedBeforeLatest = received.get();
    messageBegun = true;
    isReceivingMessage = true;
  }

  @Override
  public void inboundMessageRead(int number, long wireSize, long uncompressedSize) {
    isReceivingMessage = false;
  }

  /** Whether a message has arrived in part. */
  boolean isReceivingMessage() {
    return isReceivingMessage;
  }

  long latestMessageBytes() {
    return received.get() - receivedBeforeLatest;
  }

  /** Before its first message a call is only set up, and once closed it is only counted. */
  boolean hasWork() {
    return messageBegun && !closed;
  }

  /** Whether gRPC itself ended the call, over a message's stated length. */
  boolean wasTooLarge() {
    return closedWith == Status.Code.RESOURCE_EXHAUSTED;
  }

  void onArrival(LongConsumer listener) {
    arrival = listener;
  }

  @Override
  public void inboundWireSize(long bytes) {
    received.addAndGet(bytes);
    arrival.accept(bytes);
  }

  @Override
  public void outboundWireSize(long bytes) {
    sent.addAndGet(bytes);
  }

  long receivedBytes() {
    return received.get();
  }

  long sentBytes() {
    return sent.get();
  }
}
