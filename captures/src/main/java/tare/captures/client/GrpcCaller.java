package tare.captures.client;

import io.grpc.CallOptions;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import tare.api.CallCodecs;
import tare.api.Rpc;
import tare.codecs.catalog.Compression;
import tare.codecs.runtime.call.Id;
import tare.codecs.runtime.call.Range;
import tare.harness.GrpcClient;

/** Makes unary calls with no deadline, whose header would differ from call to call. */
final class GrpcCaller implements Client {
  private final GrpcClient client;
  private final Call.Manner manner;

  GrpcCaller(InetSocketAddress service, Call.Manner manner) {
    this.client = new GrpcClient(GrpcClient.channelTo(service.getHostString(), service.getPort()));
    this.manner = manner;
  }

  @Override
  public Bodies call(Call call) throws IOException, InterruptedException {
    CallCodecs codecs = CallCodecs.of(manner.format());
    return switch (call) {
      case Call.Save(byte[] message) -> call(Rpc.SAVE, message);
      case Call.Get(String id) -> call(Rpc.GET, codecs.id().encode(new Id(id)));
      case Call.GetPage(int limit, long offset) ->
          call(Rpc.GET_PAGE, codecs.range().encode(new Range(limit, offset)));
    };
  }

  private Bodies call(Rpc rpc, byte[] request) throws IOException, InterruptedException {
    Compression compression = manner.compression();
    CallOptions options =
        compression == null
            ? CallOptions.DEFAULT
            : CallOptions.DEFAULT.withCompression(compression.label());
    GrpcClient.Reply reply =
        Client.await(
            client.call(
                rpc.descriptor(manner.resource(), manner.format()), options, List.of(request)));
    return new Bodies(request, reply.messages().getFirst());
  }

  @Override
  public void close() {
    client.close();
  }
}
