package tare.service.grpc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tare.api.Resource.EVENTS;

import io.grpc.Server;
import io.grpc.ServerServiceDefinition;
import io.grpc.netty.NettyServerBuilder;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.api.Rpc;
import tare.codecs.catalog.Format;
import tare.service.admission.Admission;
import tare.service.admission.BodyReader;
import tare.service.admission.TransferMonitor;
import tare.service.collection.Intake;
import tare.service.metrics.RequestMeters;

/** A step that waited on the network thread would hold up every call on its connections. */
class CallExecutorsTest {
  private static final String POOL = "the pool";

  private final Admission admission = new Admission(1L << 30, 0, Duration.ZERO);
  private final TransferMonitor monitor = new TransferMonitor(admission, 10, Duration.ofDays(1));

  @AutoClose("shutdownNow")
  private final ExecutorService pool =
      Executors.newCachedThreadPool(task -> new Thread(task, POOL));

  @AutoClose("shutdownNow")
  private Server server;

  @AutoClose private TestChannel grpc;

  private static byte[] thread() {
    return Thread.currentThread().getName().getBytes(UTF_8);
  }

  private void serve(Rpc rpc, Supplier<Conversation> conversation) throws IOException {
    var meters = new RequestMeters(new SimpleMeterRegistry());
    var method =
        new Methods(admission, new BodyReader(1 << 20), meters, monitor)
            .define(rpc.descriptor(EVENTS, Format.PROTOBUF), Format.PROTOBUF, conversation);
    server =
        NettyServerBuilder.forAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
            .addStreamTracerFactory(Traffic.factory())
            .directExecutor()
            .callExecutor(new CallExecutors(pool))
            .addService(
                ServerServiceDefinition.builder(EVENTS.serviceName(Format.PROTOBUF))
                    .addMethod(method)
                    .build())
            .build()
            .start();
    grpc = new TestChannel(server.getPort(), Format.PROTOBUF);
  }

  @ParameterizedTest
  @CsvSource({
    "VALIDATE, 8192, identity, false",
    "VALIDATE, 8193, identity, true",
    "VALIDATE, 1000000, gzip, true",
    "GET_PAGE, 0, identity, true",
    "SAVE, 1, identity, true"
  })
  void onlyASmallPlainValidateIsAnsweredOnTheNetworkThread(
      Rpc rpc, int bytes, String compression, boolean pooled) throws IOException {
    serve(rpc, () -> Conversation.unary((request, lease) -> thread()));
    byte[] thread =
        grpc.call(EVENTS, rpc, new byte[bytes], TestChannel.patient().withCompression(compression));
    assertThat(new String(thread, UTF_8).equals(POOL)).isEqualTo(pooled);
  }

  @Test
  void aStreamsLargeMessagesGoToThePoolThoughTheyFollowSmallOnes() throws Exception {
    serve(Rpc.VALIDATE_MANY, () -> new ValidateMany((request, lease) -> thread()));
    List<Integer> sizes = new Random(1).ints(200, 0, 12_000).boxed().toList();
    var call = grpc.open(EVENTS, Rpc.VALIDATE_MANY);
    call.write(new byte[1]);
    assertThat(call.read()).asString(UTF_8).isNotEqualTo(POOL);
    for (int size : sizes) {
      call.write(new byte[size]);
    }
    for (int size : sizes) {
      String thread = new String(call.read(), UTF_8);
      assertThat(thread.equals(POOL) || size <= Intake.NEVER_WAITS_BYTES).isTrue();
    }
    call.halfClose();
    assertThat(call.read()).isNull();
  }
}
