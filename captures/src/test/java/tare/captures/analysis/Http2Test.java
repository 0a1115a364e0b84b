package tare.captures.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.captures.synthetic.Bytes.body;
import static tare.captures.synthetic.Bytes.join;
import static tare.captures.synthetic.Frames.END_HEADERS;
import static tare.captures.synthetic.Frames.END_STREAM;
import static tare.captures.synthetic.Frames.PADDED;
import static tare.captures.synthetic.Frames.PREFACE;
import static tare.captures.synthetic.Frames.data;
import static tare.captures.synthetic.Frames.frame;
import static tare.captures.synthetic.Frames.grpcMessage;
import static tare.captures.synthetic.Frames.settings;
import static tare.codecs.catalog.Compression.GZIP;
import static tare.report.wire.Part.BODY;
import static tare.report.wire.Part.GRPC_FRAMING;
import static tare.report.wire.Part.HEADERS;
import static tare.report.wire.Part.HTTP2_CONTROL;
import static tare.report.wire.Part.HTTP2_FRAMING;
import static tare.report.wire.Part.UNATTRIBUTED;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tare.captures.synthetic.Capture;
import tare.captures.synthetic.Frames;
import tare.report.wire.Exchange;
import tare.report.wire.Message;

class Http2Test {
  private static final String JSON = "application/json";
  private static final String GRPC = "application/grpc";

  private final Capture capture = new Capture();
  private final Capture.Tcp tcp = capture.connect(29_999);
  private final Frames client = new Frames();
  private final Frames server = new Frames();
  @TempDir Path directory;

  private void greet() {
    // A gRPC server does not wait for the preface.
    tcp.server.send(settings());
    tcp.client.send(join(PREFACE, settings()));
  }

  @Test
  void interleavedStreamsEachGetTheirOwnBytes() throws IOException {
    greet();
    tcp.client.send(
        join(
            client.request(1, END_STREAM, "GET", "/soups", JSON),
            client.request(3, END_STREAM, "GET", "/stews", JSON)));
    byte[] firstHead = server.ok(3, JSON);
    byte[] secondHead = server.ok(1, JSON);
    byte[] ping = frame(6, 0, 0, new byte[8]);
    tcp.server.send(
        join(
            firstHead,
            secondHead,
            data(1, 0, body(1000)),
            data(3, PADDED, "\7", body(300), new byte[7]),
            ping,
            data(1, END_STREAM, body(2000)),
            data(3, END_STREAM, body(40))),
        500);

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.outline())
        .containsExactlyInAnyOrder("GET /soups 200 3000", "GET /stews 200 340");
    Message stews = analysis.exchanges.get(1).response();
    assertThat(stews.bytes().of(HEADERS)).isEqualTo(firstHead.length - 9);
    assertThat(stews.bytes().of(HTTP2_FRAMING)).isEqualTo(3 * 9 + 1 + 7);
    assertThat(analysis.report.bytes().of(HTTP2_CONTROL))
        .isEqualTo(PREFACE.length() + 2L * settings().length + ping.length);
    assertThat(analysis.report.bytes().of(UNATTRIBUTED)).isZero();
  }

  @Test
  void anUpgradedRequestIsAnsweredOnStreamOne() throws IOException {
    String switching = "HTTP/1.1 101 Switching Protocols\r\nUpgrade: h2c\r\n\r\n";
    byte[] head = server.ok(1, JSON);
    tcp.client.send("GET /soups HTTP/1.1\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n\r\n");
    tcp.server.send(join(switching, settings(), head, data(1, END_STREAM, body(70))));
    tcp.client.send(join(PREFACE, settings(), client.request(3, END_STREAM, "GET", "/next", JSON)));
    tcp.server.send(join(server.ok(3, JSON), data(3, END_STREAM, body(8))));

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.outline()).containsExactly("GET /soups 200 70", "GET /next 200 8");
    assertThat(analysis.exchanges.getFirst().response().bytes().of(HEADERS))
        .isEqualTo(switching.length() + head.length - 9L);
    assertThat(analysis.report.bytes().of(UNATTRIBUTED)).isZero();
  }

  @Test
  void aGrpcStreamIsSplitIntoPrefixesAndMessagesEachCompressedOrNot() throws IOException {
    greet();
    byte[] packed = GZIP.compress(body(900));
    byte[] messages =
        join(grpcMessage(true, packed), grpcMessage(false, body(30)), grpcMessage(false, body(0)));
    tcp.client.send(
        join(
            client.headers(
                1,
                0,
                ":method",
                "POST",
                ":path",
                "/shop.v1.SoupService/SaveMany",
                "content-type",
                GRPC + "+proto",
                "grpc-encoding",
                "gzip"),
            data(1, 0, Arrays.copyOf(messages, 3)),
            data(1, END_STREAM, Arrays.copyOfRange(messages, 3, messages.length))));
    tcp.server.send(
        join(
            server.ok(1, GRPC),
            data(1, 0, grpcMessage(false, body(200)), grpcMessage(false, body(100))),
            server.headers(1, END_STREAM, "grpc-status", "0")));

    Exchange exchange = Analysis.of(capture, directory).only();

    assertThat(exchange.protocol()).isEqualTo("gRPC");
    assertThat(exchange.path()).isEqualTo("/shop.v1.SoupService/SaveMany");
    assertThat(exchange.request().bytes().of(GRPC_FRAMING)).isEqualTo(15);
    assertThat(exchange.request().bytes().of(BODY)).isEqualTo(packed.length + 30L);
    assertThat(exchange.request().decodedBody()).isEqualTo(930);
    assertThat(exchange.response().complete()).isTrue();
    assertThat(exchange.response().ifCompressed().get("gzip"))
        .isEqualTo((long) GZIP.compress(body(200)).length + GZIP.compress(body(100)).length);
  }

  @Test
  void continuationsInterimResponsesPushesAndResetsFindTheirStreams() throws IOException {
    greet();
    byte[] block = client.block(":method", "GET", ":path", "/page");
    tcp.client.send(
        join(
            frame(1, END_STREAM, 1, Arrays.copyOf(block, 3)),
            frame(9, END_HEADERS, 1, Arrays.copyOfRange(block, 3, block.length))));
    tcp.server.send(
        join(
            server.headers(1, 0, ":status", "103"),
            frame(5, END_HEADERS, 1, "\0\0\0\2", server.block(":method", "GET", ":path", "/style")),
            server.ok(1, JSON),
            server.ok(2, JSON),
            data(2, END_STREAM, body(22)),
            data(1, END_STREAM, body(11))));
    tcp.client.send(client.request(3, END_STREAM, "GET", "/dropped", JSON));
    tcp.client.send(frame(3, 0, 3, new byte[4]));
    tcp.server.send(join(server.ok(3, JSON), data(3, 0, body(50))));

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.outline())
        .containsExactly("GET /page 200 11", "GET /style 200 22", "GET /dropped 200 null");
    assertThat(analysis.exchanges.getFirst().request().bytes().of(HTTP2_FRAMING)).isEqualTo(18);
    assertThat(analysis.exchanges.get(2).response().bytes().of(BODY)).isEqualTo(50);
    assertThat(analysis.report.bytes().of(UNATTRIBUTED)).isZero();
  }

  @Test
  void aLateStartStillFindsTheStreamsAndNeverGuessesAHeader() throws IOException {
    greet();
    call(1, "/shop.Soups/Old");
    capture.frames.clear();
    call(3, "/shop.Soups/Old");
    call(5, "/shop.Soups/New");
    call(7, "/shop.Soups/New");
    call(9, "/shop.Soups/Old");

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.exchanges)
        .extracting(Exchange::path)
        .containsExactly("?", "/shop.Soups/New", "/shop.Soups/New", "?");
    assertThat(analysis.exchanges).allMatch(each -> each.response().bytes().of(BODY) == 65);
    assertThat(analysis.text()).contains("refer to headers which the capture lacks: 8.");
  }

  private void call(int stream, String path) {
    tcp.client.send(
        join(
            client.request(stream, 0, "POST", path, GRPC),
            data(stream, END_STREAM, grpcMessage(false, body(10)))));
    tcp.server.send(
        join(
            server.ok(stream, GRPC),
            data(stream, 0, grpcMessage(false, body(60))),
            server.headers(stream, END_STREAM, "grpc-status", "0")));
  }
}
