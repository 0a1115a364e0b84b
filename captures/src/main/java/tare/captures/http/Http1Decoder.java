package tare.captures.http;

import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.http.DefaultHttpHeadersFactory;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.http.HttpResponseDecoder;
import java.util.List;

/** Netty's HTTP/1 decoders, run one step at a time so that the bytes of each step are known. */
interface Http1Decoder {
  int LONGEST_FIRST_LINE = 64 << 10;

  /** Lenient, since whatever a server may have accepted is worth counting. */
  HttpDecoderConfig CONFIG =
      new HttpDecoderConfig()
          .setMaxInitialLineLength(LONGEST_FIRST_LINE + 64)
          .setMaxHeaderSize(1 << 20)
          .setMaxChunkSize(Integer.MAX_VALUE)
          .setAllowDuplicateContentLengths(true)
          .setStrictLineParsing(false)
          .setHeadersFactory(DefaultHttpHeadersFactory.headersFactory().withValidation(false))
          .setTrailersFactory(DefaultHttpHeadersFactory.trailersFactory().withValidation(false));

  /** Neither decoder needs a channel for this. */
  void step(ByteBuf bytes, List<Object> decoded) throws Exception;

  /** Reads a request. */
  final class Request extends HttpRequestDecoder implements Http1Decoder {
    Request() {
      super(CONFIG);
    }

    @Override
    public void step(ByteBuf bytes, List<Object> decoded) throws Exception {
      decode(null, bytes, decoded);
    }
  }

  /** Reads a response. */
  final class Response extends HttpResponseDecoder implements Http1Decoder {
    Response() {
      super(CONFIG);
    }

    @Override
    public void step(ByteBuf bytes, List<Object> decoded) throws Exception {
      decode(null, bytes, decoded);
    }
  }
}
