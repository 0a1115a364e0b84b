package tare.service.grpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;
import static tare.api.Resource.EVENTS;

import io.grpc.Server;
import io.grpc.ServerServiceDefinition;
import io.grpc.Status;
import io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.BlockingClientCall;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tare.api.Rpc;
import tare.codecs.catalog.Format;
import tare.service.admission.Admission;
import tare.service.admission.BodyReader;
import tare.service.admission.TransferMonitor;
import tare.service.metrics.RequestMeters;

/** A real server, whose monitor samples only when the test calls it. */
class SlowCallsTest {
  private static final int CAPACITY = 10_000_000;
  private static final int LARGE = 1_000_000;
  private static final int SLOT_COUNT = 2;
  private static final int EVICTION_SAMPLE_COUNT =
      TransferMonitor.MEMORY_EVICTION_LAG_MILLIS / TransferMonitor.SAMPLE_INTERVAL_MILLIS;

  /** It warns of each dropped reply. The field keeps the logger, and so its level, alive. */
  private static final Logger NETTY = Logger.getLogger("io.grpc.netty");

  private final Admission admission = new Admission(10L * CAPACITY, 0, Duration.ZERO);
  private final TransferMonitor monitor =
      new TransferMonitor(admission, SLOT_COUNT, Duration.ofSeconds(20));

  @AutoClose("shutdownNow")
  private Server server;

  @AutoClose private TestChannel grpc;

  @BeforeEach
  void serveLargeReplies() throws IOException {
    NETTY.setLevel(Level.SEVERE);
    var methods =
        new Methods(
            admission,
            new BodyReader(LARGE),
            new RequestMeters(new SimpleMeterRegistry()),
            monitor);
    server =
        NettyServerBuilder.forAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
            .addStreamTracerFactory(Traffic.factory())
            .directExecutor()
            .addService(
                ServerServiceDefinition.builder(EVENTS.serviceName(Format.PROTOBUF))
                    .addMethod(
                        methods.define(
                            Rpc.GET_MANY.descriptor(EVENTS, Format.PROTOBUF),
                            Format.PROTOBUF,
                            TwoReplies::new))
                    .build())
            .build()
            .start();
    grpc = new TestChannel(server.getPort(), Format.PROTOBUF);
  }

  /** The second reply is larger than the window of a client that does not read. */
  private static final class TwoReplies extends SingleRequest {
    @Override
    void answer(Call call, byte[] request) {
      call.send(new byte[1]);
      call.send(call.lease().produce(0, () -> new byte[LARGE]));
      call.finish();
    }
  }

  private void sampleCalls(int count, boolean hasShortage) {
    for (int i = 0; i < count; i++) {
      monitor.sampleTransfers();
      if (hasShortage) {
        try (Admission.Lease overdrawn = admission.lease();
            Admission.Lease rejected = admission.lease()) {
          overdrawn.take(2 * CAPACITY);
          assertThat(rejected.tryTake(2 * CAPACITY)).isFalse();
        }
      }
    }
  }

  private void stallUntilEvicted() {
    await()
        .pollInterval(Duration.ofMillis(1))
        .until(() -> {
          sampleCalls(1, true);
          return admission.bytesInFlight() == 0;
        });
  }

  @Test
  void idleCallSurvivesWhileMemoryIsFreeOrItHoldsLittle() throws Exception {
    var large = grpc.open(EVENTS, Rpc.GET_MANY);
    var small = grpc.open(EVENTS, Rpc.GET_MANY);
    small.write(new byte[1]);
    large.write(new byte[LARGE]);
    await().until(() -> admission.bytesInFlight() > LARGE);
    sampleCalls(EVICTION_SAMPLE_COUNT - 1, true);
    sampleCalls(100 * EVICTION_SAMPLE_COUNT, false);
    large.halfClose();
    assertThat(large.read()).hasSize(1);
    assertThat(large.read()).hasSize(LARGE);
    assertThat(large.read()).isNull();

    await().until(() -> admission.bytesInFlight() == 0);
    sampleCalls(100 * EVICTION_SAMPLE_COUNT, true);
    small.halfClose();
    assertThat(small.read()).hasSize(1);
  }

  @Test
  void evictedSenderReceivesTheCause() throws Exception {
    var call = grpc.open(EVENTS, Rpc.GET_MANY);
    call.write(new byte[LARGE]);
    await().until(() -> admission.bytesInFlight() > LARGE);
    // One thread serves the connection, so after this answer it has finished with the message.
    assertThat(Status.fromThrowable(catchThrowable(() -> grpc.call(EVENTS, Rpc.GET, new byte[0]))))
        .returns(Status.Code.UNIMPLEMENTED, Status::getCode);
    sampleCalls(EVICTION_SAMPLE_COUNT + 1, true);
    Status status = readStatus(call);
    assertThat(status.getCode()).isEqualTo(Status.Code.UNAVAILABLE);
    assertThat(status.getDescription()).contains("client was slow");
    await().until(() -> admission.bytesInFlight() == 0);
  }

  @Test
  void evictedReaderLosesItsUnreadReplies() throws Exception {
    var call = grpc.open(EVENTS, Rpc.GET_MANY);
    call.write(new byte[1]);
    call.halfClose();
    await().until(() -> admission.bytesInFlight() > 0);
    stallUntilEvicted();
    Throwable end =
        catchThrowable(() -> {
          while (call.read() != null) {}
        });
    assertThat(Status.fromThrowable(end).getCode()).isEqualTo(Status.Code.CANCELLED);
  }

  @Test
  void callPastTheLimitIsRejectedUntilASlowCallCanBeEvicted() throws Exception {
    var firstCall = grpc.open(EVENTS, Rpc.GET_MANY);
    firstCall.write(new byte[LARGE]);
    await().until(() -> admission.bytesInFlight() > LARGE);
    sampleCalls(2, false);
    grpc.open(EVENTS, Rpc.GET_MANY).write(new byte[1]);
    assertThat(readStatus(grpc.open(EVENTS, Rpc.GET_MANY)).getDescription())
        .startsWith("Too many calls");

    sampleCalls(EVICTION_SAMPLE_COUNT, false);
    var admittedCall = grpc.open(EVENTS, Rpc.GET_MANY);
    admittedCall.write(new byte[1]);
    admittedCall.halfClose();
    assertThat(admittedCall.read()).hasSize(1);
    assertThat(readStatus(firstCall).getDescription()).contains("client was slow");
  }

  private static Status readStatus(BlockingClientCall<byte[], byte[]> call) {
    return Status.fromThrowable(catchThrowable(call::read));
  }
}
