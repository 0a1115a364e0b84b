package tare.service.http;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http2.DefaultHttp2DataFrame;
import io.netty.handler.codec.http2.DefaultHttp2Headers;
import io.netty.handler.codec.http2.DefaultHttp2HeadersFrame;
import io.netty.handler.codec.http2.Http2FrameCodecBuilder;
import io.netty.handler.codec.http2.Http2Headers;
import io.netty.handler.codec.http2.Http2HeadersFrame;
import io.netty.handler.codec.http2.Http2MultiplexHandler;
import io.netty.handler.codec.http2.Http2Settings;
import io.netty.handler.codec.http2.Http2StreamChannelBootstrap;
import java.io.IOException;
import java.net.InetAddress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import tare.service.TestService;

/** One HTTP/2 connection by prior knowledge, which the JDK's client cannot open. */
public final class Http2Connection implements AutoCloseable {
  private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
  private final Channel connection;

  public Http2Connection(TestService service) {
    this(service.process().httpPort());
  }

  public Http2Connection(int port) {
    connection =
        new Bootstrap()
            .group(loop)
            .channel(NioSocketChannel.class)
            .handler(
                new ChannelInitializer<Channel>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    channel
                        .pipeline()
                        .addLast(
                            Http2FrameCodecBuilder.forClient()
                                .gracefulShutdownTimeoutMillis(0)
                                // Netty then widens the connection's window beyond one stream's.
                                .initialSettings(new Http2Settings().initialWindowSize(128 * 1024))
                                .build(),
                            new Http2MultiplexHandler(new ChannelInboundHandlerAdapter()));
                  }
                })
            .connect(InetAddress.getLoopbackAddress(), port)
            .syncUninterruptibly()
            .channel();
  }

  /**
   * Sends protobuf, then ends the stream with an empty frame, as streaming clients do. Returns the
   * status, and throws if the stream is reset before the whole body is sent.
   */
  public int post(String path, byte[] body) {
    Stream stream = beginPost(path, body.length);
    stream.send(body).syncUninterruptibly();
    stream.end().awaitUninterruptibly();
    return stream.awaitStatus();
  }

  /** Sends only the headers of a protobuf upload. */
  Stream beginPost(String path, int contentLength) {
    return openStream(
        createHeaders("POST", path)
            .add("content-type", "application/protobuf")
            .addInt("content-length", contentLength),
        /* readsResponse= */ true);
  }

  /** Requests {@code path}, and never widens the stream's flow-control window. */
  void beginUnreadGet(String path) {
    openStream(createHeaders("GET", path), /* readsResponse= */ false).end();
  }

  /** Each message of the call says in its prefix whether it is gzipped. */
  public Stream beginGrpcCall(String fullMethodName) {
    return openStream(
        createHeaders("POST", "/" + fullMethodName)
            .add("content-type", "application/grpc")
            .add("grpc-encoding", "gzip")
            .add("te", "trailers"),
        /* readsResponse= */ true);
  }

  private static Http2Headers createHeaders(String method, String path) {
    return new DefaultHttp2Headers()
        .method(method)
        .scheme("http")
        .authority("localhost")
        .path(path);
  }

  private Stream openStream(Http2Headers headers, boolean readsResponse) {
    CompletableFuture<Http2Headers> responseHeaders = new CompletableFuture<>();
    Channel channel =
        new Http2StreamChannelBootstrap(connection)
            .option(ChannelOption.AUTO_READ, readsResponse)
            .handler(new HeadersReader(responseHeaders))
            .open()
            .syncUninterruptibly()
            .getNow();
    channel.writeAndFlush(new DefaultHttp2HeadersFrame(headers)).syncUninterruptibly();
    return new Stream(channel, responseHeaders);
  }

  /** A request whose headers are sent. */
  public record Stream(Channel channel, CompletableFuture<Http2Headers> responseHeaders) {
    @CanIgnoreReturnValue
    public ChannelFuture send(byte[] data) {
      return channel.writeAndFlush(new DefaultHttp2DataFrame(Unpooled.wrappedBuffer(data)));
    }

    @CanIgnoreReturnValue
    public ChannelFuture end() {
      return channel.writeAndFlush(new DefaultHttp2DataFrame(true));
    }

    boolean hasEnded() {
      return responseHeaders.isDone();
    }

    public Http2Headers awaitHeaders() {
      return responseHeaders.orTimeout(90, TimeUnit.SECONDS).join();
    }

    int awaitStatus() {
      return Integer.parseInt(awaitHeaders().status().toString());
    }
  }

  private static final class HeadersReader extends SimpleChannelInboundHandler<Object> {
    private final CompletableFuture<Http2Headers> responseHeaders;

    HeadersReader(CompletableFuture<Http2Headers> responseHeaders) {
      this.responseHeaders = responseHeaders;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Object frame) {
      if (frame instanceof Http2HeadersFrame response) {
        responseHeaders.complete(response.headers());
      }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      responseHeaders.completeExceptionally(new IOException("The stream ended with no response."));
    }
  }

  @Override
  public void close() {
    loop.shutdownGracefully(0, 5, TimeUnit.SECONDS).syncUninterruptibly();
  }
}
