package tare.harness;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.grpc.CallOptions;
import io.grpc.ClientCall;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Calls any of the service's gRPC methods with encoded messages, over one connection. */
public final class GrpcClient implements AutoCloseable {
  /**
   * What a call that ended with OK received.
   *
   * @param encoding the compression that the service named, or "identity"
   */
  public record Reply(List<byte[]> messages, String encoding) {}

  private static final Metadata.Key<String> ENCODING =
      Metadata.Key.of("grpc-encoding", Metadata.ASCII_STRING_MARSHALLER);
  private static final int WINDOW_BYTES = 1 << 20;
  private static final int SECONDS_TO_CLOSE = 5;

  private final ManagedChannel channel;

  public GrpcClient(NettyChannelBuilder builder) {
    channel = builder.build();
  }

  /** A channel that sends nothing unasked: no retries, and no pings to size its window. */
  public static NettyChannelBuilder channelTo(String host, int port) {
    return NettyChannelBuilder.forAddress(host, port)
        .usePlaintext()
        .disableRetry()
        .flowControlWindow(WINDOW_BYTES)
        .maxInboundMessageSize(Integer.MAX_VALUE)
        .directExecutor();
  }

  /**
   * Sends the requests and ends the stream. The future completes on the channel's own thread, and
   * fails with a {@link io.grpc.StatusException} unless the status is OK.
   */
  public CompletableFuture<Reply> call(
      MethodDescriptor<byte[], byte[]> method, CallOptions options, List<byte[]> requests) {
    return call(method, options, new Metadata(), requests);
  }

  /** The same, with {@code metadata}, which the call takes ownership of. */
  public CompletableFuture<Reply> call(
      MethodDescriptor<byte[], byte[]> method,
      CallOptions options,
      Metadata metadata,
      List<byte[]> requests) {
    var listener = new Gathering();
    ClientCall<byte[], byte[]> call = channel.newCall(method, options);
    call.start(listener, metadata);
    call.request(Integer.MAX_VALUE);
    requests.forEach(call::sendMessage);
    call.halfClose();
    return listener.reply;
  }

  /** Lets calls finish, and waits for the connection to close. */
  @Override
  public void close() {
    try {
      channel.shutdown().awaitTermination(SECONDS_TO_CLOSE, SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    channel.shutdownNow();
  }

  private static final class Gathering extends ClientCall.Listener<byte[]> {
    final CompletableFuture<Reply> reply = new CompletableFuture<>();
    private final List<byte[]> messages = new ArrayList<>();
    private String encoding = "identity";

    @Override
    public void onHeaders(Metadata headers) {
      String named = headers.get(ENCODING);
      if (named != null) {
        encoding = named;
      }
    }

    @Override
    public void onMessage(byte[] message) {
      messages.add(message);
    }

    @Override
    public void onClose(Status status, Metadata trailers) {
      if (status.isOk()) {
        reply.complete(new Reply(messages, encoding));
      } else {
        reply.completeExceptionally(status.asException(trailers));
      }
    }
  }
}
