package tare.service.grpc;

import io.grpc.CallOptions;
import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor.MethodType;
import io.grpc.StatusException;
import io.grpc.netty.NettyChannelBuilder;
import io.grpc.stub.BlockingClientCall;
import io.grpc.stub.ClientCalls;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import tare.api.Resource;
import tare.api.Rpc;
import tare.codecs.catalog.Format;
import tare.service.TestService;

/** A connection that carries encoded bytes in one format. */
public final class TestChannel implements AutoCloseable {
  private final ManagedChannel channel;
  private final Format format;
  private final List<BlockingClientCall<byte[], byte[]>> openedCalls = new CopyOnWriteArrayList<>();

  public TestChannel(TestService service, Format format) {
    this(service.process().grpcPort(), format);
  }

  TestChannel(int port, Format format) {
    this.format = format;
    channel =
        NettyChannelBuilder.forAddress("127.0.0.1", port)
            .usePlaintext()
            .disableRetry()
            .flowControlWindow(64 * 1024)
            .maxInboundMessageSize(Integer.MAX_VALUE)
            .build();
  }

  ManagedChannel channel() {
    return channel;
  }

  static CallOptions patient() {
    return CallOptions.DEFAULT.withDeadlineAfter(30, TimeUnit.SECONDS);
  }

  public byte[] call(Resource<?> resource, Rpc rpc, byte[] request) {
    return call(resource, rpc, request, patient());
  }

  byte[] call(Resource<?> resource, Rpc rpc, byte[] request, CallOptions options) {
    return ClientCalls.blockingUnaryCall(
        channel, rpc.descriptor(resource, format), options, request);
  }

  /** Writes wait for flow control, and nothing is read until the test reads. */
  public BlockingClientCall<byte[], byte[]> open(Resource<?> resource, Rpc rpc) {
    return open(resource, rpc, patient());
  }

  BlockingClientCall<byte[], byte[]> open(Resource<?> resource, Rpc rpc, CallOptions options) {
    // The wire is the same, and the client then signals readiness for every method.
    var method =
        rpc.descriptor(resource, format).toBuilder().setType(MethodType.BIDI_STREAMING).build();
    var call = ClientCalls.blockingBidiStreamingCall(channel, method, options);
    openedCalls.add(call);
    return call;
  }

  @Override
  public void close() {
    openedCalls.forEach(TestChannel::cancelAndDrain);
    channel.shutdownNow();
  }

  /** A blocking call releases the Netty buffer of a received message only during a read. */
  private static void cancelAndDrain(BlockingClientCall<byte[], byte[]> call) {
    call.cancel("The test has ended.", null);
    try {
      while (call.read() != null) {}
    } catch (StatusException _) {
      // The call is closed, and holds no buffer.
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
