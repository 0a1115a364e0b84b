package tare.captures.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.captures.synthetic.Bytes.body;
import static tare.captures.synthetic.Bytes.get;
import static tare.captures.synthetic.Bytes.join;
import static tare.captures.synthetic.Bytes.ok;
import static tare.captures.synthetic.Bytes.okHead;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.captures.synthetic.Capture;
import tare.report.wire.Message;
import tare.report.wire.Part;

/** Examples of HTTP/1 pairing. Frames 0 to 2 are the handshake. */
class PairingTest {
  private static final String EXPECT_CONTINUE =
      "POST /uploads HTTP/1.1\r\nExpect: 100-continue\r\n%s\r\n\r\n";
  private static final String TOO_LARGE = "HTTP/1.1 413 Too Large\r\nContent-Length: 0\r\n\r\n";

  private final Capture capture = new Capture();
  private final Capture.Tcp tcp = capture.connect(80);

  private void sendExchanges(int... indexes) {
    for (int index : indexes) {
      tcp.client.send(get("/" + index));
      tcp.server.send(ok(index));
    }
  }

  @Test
  void pairsAResponseThatPrecedesItsRequestInTheFile() {
    sendExchanges(1, 2, 3);
    Collections.swap(capture.frames, 3, 4);

    Analysis analysis = Analysis.of(capture);

    assertThat(analysis.outline()).containsExactly("GET /1 200 1", "GET /2 200 2", "GET /3 200 3");
    assertThat(analysis.report.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Content-Length: 50000, 1400",
    "Content-Length: 50000, 3",
    "Transfer-Encoding: chunked, 1400"
  })
  void endsARequestWhoseExpectationIsRejected(String framingHeader, int segmentSize) {
    tcp.client.send(EXPECT_CONTINUE.formatted(framingHeader));
    tcp.server.send(TOO_LARGE);
    tcp.client.send(join(get("/1")), segmentSize);
    tcp.server.send(ok(1));

    Analysis analysis = Analysis.of(capture);

    Message upload = analysis.exchanges.getFirst().request();
    assertThat(analysis.outline()).containsExactly("POST /uploads 413 0", "GET /1 200 1");
    assertThat(upload.bytes().of(Part.BODY)).isZero();
    assertThat(analysis.report.warnings()).isEmpty();
  }

  @Test
  void readsABodyThatIsSentDespiteTheRejection() {
    tcp.client.send(EXPECT_CONTINUE.formatted("Content-Length: 500"));
    tcp.server.send(TOO_LARGE);
    tcp.client.send(body(500));
    sendExchanges(1);

    Analysis analysis = Analysis.of(capture);

    assertThat(analysis.outline()).containsExactly("POST /uploads 413 0", "GET /1 200 1");
    assertThat(analysis.exchanges.getFirst().request().decodedBody()).isEqualTo(500);
  }

  @Test
  void doesNotPairAnUploadWithALaterResponseWhenItsRejectionAndTheNextRequestAreLost() {
    tcp.client.send(EXPECT_CONTINUE.formatted("Content-Length: 50000"));
    tcp.server.send(TOO_LARGE);
    sendExchanges(1, 2);
    capture.frames.subList(4, 6).clear();

    assertThat(Analysis.of(capture).outline())
        .containsExactlyInAnyOrder("POST /uploads null none", "? ? 200 1", "GET /2 200 2");
  }

  @Test
  void pairsTheExchangesAfterALostHeadRequest() {
    tcp.client.send("HEAD /large HTTP/1.1\r\n\r\n");
    tcp.server.send(okHead(50_000));
    sendExchanges(1, 2);
    capture.frames.remove(3);

    assertThat(Analysis.of(capture).outline())
        .containsExactly("? ? 200 0", "GET /1 200 1", "GET /2 200 2");
  }

  @Test
  void leavesPipelinedResponsesUnpairedUntilTheirRequestIsCertain() {
    tcp.client.send(get("/1") + get("/2") + get("/3"));
    tcp.server.send(ok(1));
    tcp.server.send(ok(2));
    tcp.server.send(ok(3));
    capture.frames.remove(4);

    assertThat(Analysis.of(capture).outline())
        .containsExactlyInAnyOrder(
            "GET /1 null none", "GET /2 null none", "? ? 200 2", "GET /3 200 3");
  }

  @Test
  void splitsAProvisionalPairWhenPipeliningBecomesEvident() {
    tcp.client.send(get("/1") + get("/2"));
    tcp.server.send(ok(1));
    tcp.client.send(get("/3"));
    tcp.server.send(ok(2));
    tcp.server.send(ok(3));
    capture.frames.remove(3);

    assertThat(Analysis.of(capture).outline())
        .containsExactly("? ? 200 1", "GET /3 null none", "? ? 200 2", "? ? 200 3");
  }

  @Test
  void keepsPairsAroundAnUnpromptedTimeout() {
    sendExchanges(1, 2);
    tcp.server.send("HTTP/1.1 408 Timeout\r\nContent-Length: 0\r\n\r\n");
    capture.frames.subList(0, 3).clear();

    assertThat(Analysis.of(capture).outline())
        .containsExactly("GET /1 200 1", "GET /2 200 2", "? ? 408 0");
  }
}
