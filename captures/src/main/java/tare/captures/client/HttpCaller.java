package tare.captures.client;

import static io.netty.handler.codec.http.HttpHeaderNames.ACCEPT;
import static io.netty.handler.codec.http.HttpHeaderNames.ACCEPT_ENCODING;
import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_ENCODING;
import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_LENGTH;
import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_TYPE;
import static io.netty.handler.codec.http.HttpHeaderNames.HOST;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http2.Http2FrameCodecBuilder;
import io.netty.handler.codec.http2.Http2MultiplexHandler;
import io.netty.handler.codec.http2.Http2Settings;
import io.netty.handler.codec.http2.Http2StreamChannelBootstrap;
import io.netty.handler.codec.http2.Http2StreamFrameToHttpObjectCodec;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;
import tare.api.MediaTypes;
import tare.codecs.catalog.Compression;

/**
 * Speaks HTTP/1.1, or HTTP/2 with prior knowledge. Unlike the JDK's client it adds no header of its
 * own, and sends a request's headers and body in one write.
 */
final class HttpCaller implements Client {
  /** The window that the gRPC client has too. */
  private static final int WINDOW_BYTES = 1 << 20;

  private final InetSocketAddress service;
  private final Call.Manner manner;
  private final boolean http2;
  private final Channel connection;
  private volatile CompletableFuture<byte[]> answer = new CompletableFuture<>();

  HttpCaller(EventLoopGroup threads, InetSocketAddress service, Call.Manner manner, boolean http2)
      throws IOException, InterruptedException {
    this.service = service;
    this.manner = manner;
    this.http2 = http2;
    var connecting =
        new Bootstrap()
            .group(threads)
            .channel(NioSocketChannel.class)
            .handler(http2 ? http2Connection() : messages(new HttpClientCodec()))
            .connect(service);
    Client.await(connecting);
    connection = connecting.channel();
  }

  private static ChannelHandler http2Connection() {
    return pipeline(
        Http2FrameCodecBuilder.forClient()
            .initialSettings(new Http2Settings().pushEnabled(false).initialWindowSize(WINDOW_BYTES))
            .build(),
        new Http2MultiplexHandler(new ChannelInboundHandlerAdapter()));
  }

  private ChannelHandler messages(ChannelHandler codec) {
    return pipeline(codec, new HttpObjectAggregator(Integer.MAX_VALUE), new Answers());
  }

  private static ChannelHandler pipeline(ChannelHandler... handlers) {
    return new ChannelInitializer<Channel>() {
      @Override
      protected void initChannel(Channel channel) {
        channel.pipeline().addLast(handlers);
      }
    };
  }

  @Override
  public Bodies call(Call call) throws IOException, InterruptedException {
    Channel channel =
        http2
            ? Client.await(
                new Http2StreamChannelBootstrap(connection)
                    .handler(messages(new Http2StreamFrameToHttpObjectCodec(false)))
                    .open())
            : connection;
    answer = new CompletableFuture<>();
    Client.await(channel.writeAndFlush(request(call)));
    byte[] body = Client.await(answer);
    Compression compression = manner.compression();
    return call instanceof Call.Save save
        ? new Bodies(save.message(), body)
        : new Bodies(new byte[0], compression == null ? body : compression.decompress(body));
  }

  private FullHttpRequest request(Call call) {
    Compression compression = manner.compression();
    boolean saving = call instanceof Call.Save;
    String target = manner.resource().path();
    byte[] body = new byte[0];
    switch (call) {
      case Call.Save(byte[] message) ->
          body = compression == null ? message : compression.compress(message);
      case Call.Get(String id) -> target += "/" + id;
      case Call.GetPage(int limit, long offset) ->
          target += "?limit=" + limit + "&offset=" + offset;
    }
    var request =
        new DefaultFullHttpRequest(
            HttpVersion.HTTP_1_1,
            saving ? HttpMethod.POST : HttpMethod.GET,
            target,
            Unpooled.wrappedBuffer(body));
    request.headers().set(HOST, service.getHostString() + ":" + service.getPort());
    request.headers().set(saving ? CONTENT_TYPE : ACCEPT, MediaTypes.of(manner.format()));
    if (saving) {
      request.headers().set(CONTENT_LENGTH, body.length);
    }
    if (compression != null) {
      request.headers().set(saving ? CONTENT_ENCODING : ACCEPT_ENCODING, compression.label());
    }
    return request;
  }

  @Override
  public void close() {
    connection.close().awaitUninterruptibly();
  }

  private final class Answers extends SimpleChannelInboundHandler<FullHttpResponse> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpResponse response) {
      if (response.status().codeClass() == HttpStatusClass.SUCCESS) {
        answer.complete(ByteBufUtil.getBytes(response.content()));
      } else {
        answer.completeExceptionally(new IOException("it answered " + response.status()));
      }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      // An HTTP/2 stream closes after its answer, perhaps once the next call is waiting.
      if (!connection.isActive()) {
        answer.completeExceptionally(new IOException("it closed the connection"));
      }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      answer.completeExceptionally(cause);
    }
  }
}
