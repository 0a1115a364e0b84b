package tare.captures.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.captures.synthetic.Bytes.body;
import static tare.captures.synthetic.Bytes.get;
import static tare.captures.synthetic.Bytes.join;
import static tare.captures.synthetic.Bytes.ok;
import static tare.captures.synthetic.Bytes.okHead;
import static tare.captures.synthetic.Capture.BARE;
import static tare.codecs.catalog.Compression.GZIP;
import static tare.codecs.catalog.Compression.ZSTD;
import static tare.report.wire.Part.BARE_ACKS;
import static tare.report.wire.Part.BODY;
import static tare.report.wire.Part.CHUNK_FRAMING;
import static tare.report.wire.Part.HEADERS;
import static tare.report.wire.Part.LINK;
import static tare.report.wire.Part.SET_UP;
import static tare.report.wire.Part.TCP_IP;
import static tare.report.wire.Part.TEARDOWN;
import static tare.report.wire.Part.UNATTRIBUTED;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.captures.http.PathRedactor;
import tare.captures.reassembly.MemoryBudget;
import tare.captures.synthetic.Capture;
import tare.report.wire.CaptureReport.OtherTraffic;
import tare.report.wire.Message;

class Http1Test {
  private final Capture capture = new Capture();
  private final Capture.Tcp tcp = capture.connect(80);
  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({
    "ETHERNET_IPV4, 443",
    "VLAN_IPV4, 3306",
    "COOKED_IPV6, 6379",
    "COOKED2_IPV4, 53",
    "BSD_LOOPBACK_IPV6, 61234"
  })
  void oneResponseOverFortyPacketsOnAnyLinkAndPort(Capture.Layers layers, int port)
      throws IOException {
    var capture = new Capture(layers);
    // Wireshark takes these ports for TLS, MySQL, Redis, DNS and nothing.
    var tcp = capture.connect(port);
    tcp.client.send(get("/soups"));
    tcp.server.send(ok(39_500), 1000);
    tcp.client.ack();
    tcp.close();

    Analysis analysis = Analysis.of(capture, directory);

    Message response = analysis.only().response();
    assertThat(response.packets()).isEqualTo(40);
    assertThat(response.bytes().parts())
        .isEqualTo(
            Map.of(
                BODY,
                39_500L,
                HEADERS,
                (long) okHead(39_500).length(),
                TCP_IP,
                40L * layers.tcpIp,
                LINK,
                40L * layers.link));
    assertThat(response.ifCompressed())
        .containsEntry("gzip", (long) GZIP.compress(body(39_500)).length)
        .containsEntry("zstd", (long) ZSTD.compress(body(39_500)).length);
    long bare = (long) layers.link + layers.tcpIp;
    assertThat(analysis.connections.getFirst().bytes().parts())
        .isEqualTo(Map.of(SET_UP, 3 * bare, BARE_ACKS, bare, TEARDOWN, 3 * bare));
    assertThat(analysis.report.warnings()).isEmpty();
  }

  @Test
  void twoRequestsInOnePacketShareItAndTheFirstPaysForIt() throws IOException {
    tcp.client.send(get("/soups") + get("/stews"));
    tcp.server.send(join(ok(3), ok(4)));

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.outline()).containsExactly("GET /soups 200 3", "GET /stews 200 4");
    assertThat(analysis.exchanges).allMatch(each -> each.request().packets() == 1);
    assertThat(analysis.exchanges)
        .extracting(each -> each.request().bytes().total() - get("/soups").length())
        .containsExactly((long) BARE, 0L);
  }

  @Test
  void aChunkedGzippedResponseHasThreeSizes() throws IOException {
    byte[] packed = GZIP.compress(body(5000));
    String head = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n\r\n";
    String first = "0064;note=x\r\n";
    String second = "\r\n%x\r\n".formatted(packed.length - 100);
    String last = "\r\n0\r\nChecksum: 1\r\n\r\n";
    tcp.client.send(get("/soups"));
    tcp.server.send(
        join(
            head,
            first,
            Arrays.copyOf(packed, 100),
            second,
            Arrays.copyOfRange(packed, 100, packed.length),
            last),
        700);

    Message response = Analysis.of(capture, directory).only().response();

    assertThat(response.bytes().of(HEADERS)).isEqualTo(head.length());
    assertThat(response.bytes().of(CHUNK_FRAMING)).isEqualTo((first + second + last).length());
    assertThat(response.bytes().of(BODY)).isEqualTo(packed.length);
    assertThat(response.decodedBody()).isEqualTo(5000);
    assertThat(response.encoding()).isEqualTo("gzip");
    assertThat(response.ifCompressed()).isEmpty();
  }

  @Test
  void answersWithNoBodyArePairedWithTheirRequests() throws IOException {
    String proceed = "HTTP/1.1 100 Continue\r\n\r\n";
    String created = "HTTP/1.1 201 Created\r\nContent-Length: 0\r\n\r\n";
    tcp.client.send("PUT /soups HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\n");
    tcp.server.send(proceed);
    tcp.client.send(body(9));
    tcp.server.send(created);
    tcp.client.send("HEAD /big HTTP/1.1\r\n\r\n" + get("/empty") + get("/same") + get("/last"));
    tcp.server.send(okHead(50));
    tcp.server.send("HTTP/1.1 204 No Content\r\n\r\n");
    tcp.server.send(join("HTTP/1.1 304 Not Modified\r\nContent-Length: 70\r\n\r\n", ok(5)));

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.outline())
        .containsExactly(
            "PUT /soups 201 0",
            "HEAD /big 200 0",
            "GET /empty 204 0",
            "GET /same 304 0",
            "GET /last 200 5");
    assertThat(analysis.exchanges.getFirst().request().decodedBody()).isEqualTo(9);
    assertThat(analysis.exchanges.getFirst().response().bytes().of(HEADERS))
        .isEqualTo(proceed.length() + created.length());
    assertThat(analysis.report.warnings()).isEmpty();
  }

  @Test
  void aBodyMayEndWithTheConnectionAndLinesWithBareLineFeeds() throws IOException {
    tcp.client.send("GET /old HTTP/1.0\nHost: example.test\n\n");
    tcp.server.send(join("HTTP/1.0 200 OK\n\n", body(3000)), 1400);
    tcp.close();

    assertThat(Analysis.of(capture, directory).outline()).containsExactly("GET /old 200 3000");
  }

  @Test
  void everyUsualEncodingIsDecodedAndTheRestAreFlagged() throws IOException {
    var deflated = new ByteArrayOutputStream();
    try (var out = new DeflaterOutputStream(deflated)) {
      out.write(body(700));
    }
    answer("/zstd", "zstd", ZSTD.compress(body(600)));
    answer("/deflate", "deflate", deflated.toByteArray());
    // "hello" in one uncompressed meta-block.
    answer("/brotli", "br", HexFormat.of().parseHex("0b028068656c6c6f03"));
    answer("/twice", "gzip, zstd", ZSTD.compress(GZIP.compress(body(800))));
    answer("/plain", "identity", body(10));
    answer("/damaged", "gzip", body(40));
    answer("/odd", "rot13", body(40));

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.exchanges)
        .extracting(each -> each.response().decodedBody())
        .containsExactly(600L, 700L, 5L, 800L, 10L, null, null);
    assertThat(analysis.text())
        .contains("in an unknown encoding: 2.", "made 1 message larger: GET /brotli")
        .contains("nothing: ");
  }

  private void answer(String path, String encoding, byte[] sent) {
    tcp.client.send(get(path));

    tcp.server.send(
        join(
            "HTTP/1.1 200 OK\r\nContent-Encoding: %s\r\nContent-Length: %d\r\n\r\n"
                .formatted(encoding, sent.length),
            sent));
  }

  @Test
  void aBodyThatQuotesHttpIsStillABody() throws IOException {
    tcp.client.send(get("/manual"));
    tcp.server.send(okHead(ok(2).length));
    tcp.server.send(ok(2));

    assertThat(Analysis.of(capture, directory).outline())
        .containsExactly("GET /manual 200 " + ok(2).length);
  }

  @Test
  void decodesDeflateWithoutZlibHeader() throws IOException {
    var deflated = new ByteArrayOutputStream();
    try (var deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
        var out = new DeflaterOutputStream(deflated, deflater)) {
      out.write(body(4000));
    }
    answer("/orders", "deflate", deflated.toByteArray());

    Analysis analysis = Analysis.of(capture);

    assertThat(analysis.outline()).containsExactly("GET /orders 200 4000");
    assertThat(analysis.report.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"websocket, WebSocket", "SPDY/3.1, SPDY", "hunter2, HTTP Upgrade"})
  void namesTheProtocolAfterAnUpgrade(String token, String expectedName) {
    tcp.client.send(get("/chat"));
    tcp.server.send(join("HTTP/1.1 101 Switching\r\nUpgrade: " + token + "\r\n\r\n", "\201\2hi"));
    tcp.client.send(get("/quoted"));

    Analysis analysis = Analysis.of(capture);

    assertThat(analysis.outline()).containsExactly("GET /chat 101 0");
    assertThat(analysis.report.otherTraffic())
        .containsExactly(new OtherTraffic(expectedName, false, 4L + get("/quoted").length()));
    assertThat(analysis.report.bytes().of(UNATTRIBUTED)).isZero();
  }

  @Test
  void namesWebSocketWhoseHandshakeIsNotCaptured() {
    capture.frames.clear();
    for (int index = 0; index < 4; index++) {
      tcp.server.send(join("\202\176\010\0", body(2048)), 1400);
      tcp.client.send(join("\201\205", body(9)));
    }

    assertThat(Analysis.of(capture).report.otherTraffic())
        .containsExactly(new OtherTraffic("WebSocket", false, 4 * (2052 + 11)));
  }

  @Test
  void namesFragmentedWebSocketMessagesWhoseHandshakeIsNotCaptured() {
    capture.frames.clear();
    for (int index = 0; index < 4; index++) {
      for (String firstByte : new String[] {"\1", "\0", "\200"}) {
        tcp.server.send(join(firstByte + "\176\010\0", body(2048)), 1400);
      }
    }

    assertThat(Analysis.of(capture).report.otherTraffic())
        .containsExactly(new OtherTraffic("WebSocket", false, 12 * 2052));
  }

  @Test
  void doesNotNameZeroBytesAsWebSocketFragments() {
    tcp.server.send(join("\1\0", new byte[998]), 100);

    assertThat(Analysis.of(capture).report.otherTraffic()).isEmpty();
  }

  @Test
  void warnsOfAnUnknownProtocol() {
    tcp.server.send(body(20_000), 100);

    Analysis analysis = Analysis.of(capture);

    assertThat(analysis.report.bytes().of(UNATTRIBUTED)).isEqualTo(20_000);
    assertThat(analysis.text()).contains("neither HTTP nor a protocol that tshark recognizes: 1.");
  }

  @ParameterizedTest
  @CsvSource({"1, 1400", "1, 5", "2, 1400", "2, 5"})
  void readsTheRequestAfterAProxyHeader(int version, int segmentSize) throws IOException {
    byte[] header =
        version == 1
            ? join("PROXY TCP4 192.0.2.7 192.0.2.8 50000 80\r\n")
            : join("\r\n\r\n\0\r\nQUIT\n\41\21\0\14", body(12));
    tcp.client.send(join(header, get("/orders")), segmentSize);
    tcp.server.send(ok(9));

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.outline()).containsExactly("GET /orders 200 9");
    assertThat(analysis.report.otherTraffic())
        .containsExactly(new OtherTraffic("PROXY", false, header.length));
  }

  @Test
  void exchangesAreGroupedByMethodFoldedPathAndType() throws IOException {
    for (String target : new String[] {"/soups/1?x=1", "/soups/22", "/soups"}) {
      tcp.client.send(get(target));
      tcp.server.send(ok(100));
    }
    tcp.client.send(get("/soups/3"));
    tcp.server.send("HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: 0\r\n\r\n");

    Analysis analysis =
        Analysis.of(
            capture.packets(Integer.MAX_VALUE),
            MemoryBudget.DEFAULT,
            PathRedactor.of(List.of("soups")));

    assertThat(analysis.report.groups())
        .extracting(
            each -> each.path() + " " + each.responseType() + " " + each.requests().messages())
        .containsExactly(
            "/soups/{id} application/json 2",
            "/soups application/json 1",
            "/soups/{id} text/html 1");
  }
}
