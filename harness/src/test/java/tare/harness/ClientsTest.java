package tare.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.grpc.CallOptions;
import io.grpc.Server;
import io.grpc.ServerServiceDefinition;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.ServerCalls;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tare.api.Resource;
import tare.api.Rpc;
import tare.codecs.catalog.Format;
import tare.model.event.Event;
import tare.model.event.EventSamples;

@Timeout(120)
class ClientsTest {
  private static final InetSocketAddress FREE_PORT =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
  private static final Resource<Event> EVENTS = Resource.EVENTS;

  @Test
  void seedsAndCountsACollection() throws Exception {
    List<Event> stored = new CopyOnWriteArrayList<>();
    HttpServer server = HttpServer.create(FREE_PORT, 0);
    server.createContext(
        EVENTS.path(),
        exchange -> {
          try (exchange) {
            if (exchange.getRequestMethod().equals("POST")) {
              stored.add(
                  EVENTS.family().protobuf().decode(exchange.getRequestBody().readAllBytes()));
              exchange.getResponseHeaders().set("Location", EVENTS.path() + "/" + stored.size());
              exchange.sendResponseHeaders(201, -1);
            } else {
              int id = Integer.parseInt(exchange.getRequestURI().getPath().replaceAll("\\D", ""));
              exchange.sendResponseHeaders(id <= stored.size() ? 200 : 404, -1);
            }
          }
        });
    server.start();
    var client = new ServiceClient(URI.create("http://127.0.0.1:" + server.getAddress().getPort()));
    try {
      for (int count = 0; count < 10; count++) {
        assertThat(client.count(EVENTS)).isEqualTo(count);
        Event event = EventSamples.event(count);
        assertThat(client.seed(EVENTS, List.of(event))).containsExactly("" + (count + 1));
        assertThat(stored).endsWith(event);
      }
    } finally {
      server.stop(0);
    }
    assertThatThrownBy(() -> client.count(EVENTS))
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith("Cannot reach the service at http://127.0.0.1:");
  }

  @Test
  void aCallGivesEveryMessageOrFailsWithItsStatus() throws Exception {
    var getMany = Rpc.GET_MANY.descriptor(EVENTS, Format.PROTOBUF);
    ServerCalls.ServerStreamingMethod<byte[], byte[]> twice =
        (request, replies) -> {
          replies.onNext(request);
          replies.onNext(request);
          replies.onCompleted();
        };
    Server server =
        NettyServerBuilder.forAddress(FREE_PORT)
            .addService(
                ServerServiceDefinition.builder(EVENTS.serviceName(Format.PROTOBUF))
                    .addMethod(getMany, ServerCalls.asyncServerStreamingCall(twice))
                    .build())
            .build()
            .start();
    byte[] message = {1, 2};
    try (var client = new GrpcClient(GrpcClient.channelTo("127.0.0.1", server.getPort()))) {
      assertThat(client.call(getMany, CallOptions.DEFAULT, List.of(message)).get().messages())
          .containsExactly(message, message);
      var absent = Rpc.SAVE.descriptor(EVENTS, Format.PROTOBUF);
      assertThatThrownBy(client.call(absent, CallOptions.DEFAULT, List.of(message))::get)
          .hasMessageContaining("UNIMPLEMENTED");
    } finally {
      server.shutdownNow();
    }
  }
}
