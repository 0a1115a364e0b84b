package tare.captures.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static tare.captures.synthetic.Bytes.body;
import static tare.captures.synthetic.Bytes.get;
import static tare.captures.synthetic.Bytes.join;
import static tare.captures.synthetic.Bytes.ok;
import static tare.captures.synthetic.Bytes.okHead;
import static tare.captures.synthetic.Capture.BARE;
import static tare.codecs.catalog.Compression.GZIP;
import static tare.report.wire.Part.BODY;
import static tare.report.wire.Part.ENCRYPTED;
import static tare.report.wire.Part.OTHER_PROTOCOLS;
import static tare.report.wire.Part.RETRANSMISSIONS;
import static tare.report.wire.Part.UNATTRIBUTED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tare.captures.reassembly.MemoryBudget;
import tare.captures.synthetic.Capture;
import tare.report.wire.Message;

/** Captures that are incomplete, untidy or about something else. */
class DamageTest {
  private static final byte[] TLS_RECORD = join("\27\3\3\0\100", body(64));

  private final Capture capture = new Capture();
  @TempDir Path directory;

  /** Frames 0 to 2 are the handshake, 3 is the request, and 4 to 7 are the response. */
  private Capture.Tcp oneExchange() {
    var tcp = capture.connect(80);
    tcp.client.send(get("/first"));
    tcp.server.send(ok(3500), 1000);
    return tcp;
  }

  private static void another(Capture.Tcp tcp) {
    tcp.client.send(get("/second"));
    tcp.server.send(ok(7));
  }

  @Test
  void aRetransmissionCountsOnTheWireAndOnceInTheBody() throws IOException {
    var tcp = oneExchange();
    capture.frames.add(capture.frames.get(5));
    tcp.client.send(get("/second"));
    tcp.server.rewind(10);
    tcp.server.send(join(Arrays.copyOfRange(body(3500), 3490, 3500), ok(7)));

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.outline()).containsExactly("GET /first 200 3500", "GET /second 200 7");
    assertThat(analysis.report.bytes().of(BODY)).isEqualTo(3507);
    assertThat(analysis.report.bytes().of(RETRANSMISSIONS)).isEqualTo(BARE + 1000 + 10);
  }

  @Test
  void segmentsOutOfOrderArePutRight() throws IOException {
    oneExchange();
    Collections.swap(capture.frames, 4, 6);

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.only().response().ifCompressed())
        .containsEntry("gzip", (long) GZIP.compress(body(3500)).length);
    assertThat(analysis.report.bytes().of(RETRANSMISSIONS, UNATTRIBUTED)).isZero();
  }

  @Test
  void aPacketThatTheCaptureLostIsInNoFigure() throws IOException {
    another(oneExchange());
    capture.frames.remove(5);

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.outline()).containsExactly("GET /first 200 null", "GET /second 200 7");
    assertThat(analysis.report.bytes().of(BODY)).isEqualTo(2507);
    assertThat(analysis.text()).contains("not in the capture: 1,000.");
  }

  @Test
  void aLostResponseDoesNotShiftTheOthers() throws IOException {
    another(oneExchange());
    capture.frames.subList(4, 8).clear();

    assertThat(Analysis.of(capture, directory).outline())
        .containsExactly("GET /first null none", "GET /second 200 7");
  }

  @Test
  void aCaptureMayStartAndStopInTheMiddleOfMessages() throws IOException {
    var tcp = oneExchange();
    another(tcp);
    tcp.client.send(get("/third"));
    tcp.server.send(join(okHead(900), body(100)));
    capture.frames.subList(0, 6).clear();

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.outline()).containsExactly("GET /second 200 7", "GET /third 200 null");
    assertThat(analysis.report.bytes().of(UNATTRIBUTED)).isEqualTo(ok(3500).length - 2000);
    assertThat(analysis.text()).contains("began before the capture did: 1.", "not whole");
  }

  @Test
  void aShortSnapLengthStillGivesTheSizes() throws IOException {
    another(oneExchange());

    Analysis analysis = Analysis.of(capture.write(directory.resolve("snapped.pcap"), 150));

    Message response = analysis.exchanges.getFirst().response();
    assertThat(analysis.report.frameBytes()).isEqualTo(capture.frameBytes());
    assertThat(response.bytes().of(BODY)).isEqualTo(3500);
    assertThat(response.ifCompressed()).isEmpty();
    assertThat(analysis.outline()).containsExactly("GET /first 200 null", "GET /second 200 7");
    assertThat(analysis.text()).contains("snap length: 4.");
  }

  @Test
  void aSnapLengthThatCutsTheHeadersStillGivesTheRequests() throws IOException {
    another(oneExchange());

    assertThat(Analysis.of(capture.write(directory.resolve("snapped.pcap"), BARE + 30)).outline())
        .containsExactly("GET /first 200 null", "GET /second 200 null");
    assertThat(Analysis.of(capture.write(directory.resolve("snapped.pcap"), 40)).text())
        .contains("no readable HTTP", "snap length");
  }

  @Test
  void aFileCutOffInAPacketIsReportedUpToThere() throws IOException {
    another(oneExchange());
    byte[] whole = Files.readAllBytes(capture.write(directory.resolve("whole.pcap")));
    Path cut = Files.write(directory.resolve("cut.pcap"), Arrays.copyOf(whole, whole.length - 9));

    Analysis analysis = Analysis.of(cut);

    assertThat(analysis.outline()).containsExactly("GET /first 200 3500", "GET /second null none");
    assertThat(analysis.text()).contains("Warning: The file is cut off");
  }

  @Test
  void reportsThePacketsBeforeAnInvalidRecordLength() throws IOException {
    oneExchange();
    byte[] whole = Files.readAllBytes(capture.write(directory.resolve("whole.pcap")));

    Analysis analysis =
        Analysis.of(Files.write(directory.resolve("bad.pcap"), join(whole, "\377".repeat(40))));

    assertThat(analysis.outline()).containsExactly("GET /first 200 3500");
    assertThat(analysis.text()).contains("Warning: The file is damaged");
  }

  @Test
  void aFileCutOffInItsOwnHeaderIsNotTakenForAFrame() throws IOException {
    byte[] opening = HexFormat.of().parseHex("0a0d0d0a" + "c0000000" + "4d3c2b1a" + "01000000");
    Path cut = Files.write(directory.resolve("cut.pcapng"), Arrays.copyOf(opening, 60));

    assertThatIOException()
        .isThrownBy(() -> Analysis.of(cut))
        .withMessage(cut + " is cut off or damaged before its first packet.");
  }

  @Test
  void aRequestThatIsAnsweredTwiceBeforeItsEndStillAddsUp() {
    var tcp = capture.connect(80);
    tcp.client.send(join("POST /upload HTTP/1.1\r\nContent-Length: 30\r\n\r\n", body(20)));
    tcp.server.send("HTTP/1.1 401 Unauthorized\r\nContent-Length: 0\r\n\r\n");
    tcp.server.send("HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n");
    tcp.client.send(body(10));

    Analysis analysis = Analysis.of(capture.packets(Integer.MAX_VALUE), MemoryBudget.DEFAULT);

    assertThat(analysis.outline()).containsExactly("POST /upload 401 0", "? ? 400 0");
    assertThat(analysis.report.bytes().of(BODY)).isEqualTo(30);
    assertThat(analysis.report.bytes().of(UNATTRIBUTED)).isZero();
  }

  @Test
  void aGzippedFileWithAnAwkwardNameIsRead() throws IOException {
    oneExchange();
    byte[] plain = Files.readAllBytes(capture.write(directory.resolve("plain.pcap")));

    assertThat(
            Analysis.of(Files.write(directory.resolve("-my file.gz"), GZIP.compress(plain)))
                .outline())
        .containsExactly("GET /first 200 3500");
  }

  @Test
  void onlyTlsIsCountedAndNamed() throws IOException {
    var tcp = capture.connect(9443);
    tcp.client.send(TLS_RECORD);
    tcp.server.send(TLS_RECORD);

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.report.bytes().of(ENCRYPTED)).isEqualTo(2L * TLS_RECORD.length);
    assertThat(analysis.text()).contains("only encrypted TLS").doesNotContain("by method");
  }

  @Test
  void tlsThroughAProxyIsEncryptedToo() throws IOException {
    var tcp = capture.connect(3128);
    tcp.client.send("CONNECT bank.example:443 HTTP/1.1\r\n\r\n");
    tcp.server.send("HTTP/1.1 200 Connected\r\n\r\n");
    tcp.client.send(TLS_RECORD);

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.outline()).containsExactly("CONNECT {id} 200 0");
    assertThat(analysis.report.bytes().of(ENCRYPTED)).isEqualTo(TLS_RECORD.length);
  }

  @Test
  void onlyDnsIsSaidToBeSo() throws IOException {
    capture.udp(53, HexFormat.of().parseHex("000101000001000000000000047465737400" + "00010001"));

    Analysis analysis = Analysis.of(capture, directory);

    assertThat(analysis.report.bytes().of(OTHER_PROTOCOLS)).isEqualTo(capture.frameBytes());
    assertThat(analysis.text()).contains("only DNS.").doesNotContain("by method", "by connection");
  }

  @Test
  void noPacketsIsOneSentence() throws IOException {
    assertThat(Analysis.of(capture, directory).text()).isEqualTo("The capture holds no packets.");
  }

  @Test
  void whatIsNoCaptureIsRejected() throws IOException {
    assertRejected(
        Files.writeString(directory.resolve("a.pcap"), "{\"a\":1}"), "not a pcap or pcapng");
    assertRejected(Files.write(directory.resolve("a.gz"), GZIP.compress(body(9))), "not a pcap");
    assertRejected(Files.createFile(directory.resolve("empty.pcap")), "is empty");
    assertRejected(directory.resolve("absent.pcap"), "does not exist");
    assertRejected(directory, "is not a file");
  }

  private static void assertRejected(Path file, String reason) {
    assertThatIOException()
        .isThrownBy(() -> Analysis.of(file))
        .withMessageContainingAll(file.toString(), reason);
  }
}
