package tare.captures.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static tare.captures.synthetic.Bytes.body;
import static tare.captures.synthetic.Bytes.get;
import static tare.captures.synthetic.Bytes.join;
import static tare.captures.synthetic.Bytes.ok;
import static tare.captures.synthetic.Bytes.okHead;
import static tare.captures.synthetic.Frames.END_STREAM;
import static tare.captures.synthetic.Frames.data;
import static tare.captures.synthetic.Frames.grpcMessage;
import static tare.captures.synthetic.Frames.settings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import tare.captures.reassembly.MemoryBudget;
import tare.captures.synthetic.Capture;
import tare.captures.synthetic.Frames;
import tare.codecs.catalog.Compression;
import tare.report.wire.MessageTotals;
import tare.report.wire.Part;

class AccountingPropertiesTest {
  private static final int WHOLE = Integer.MAX_VALUE;

  enum Style {
    COUNTED,
    CHUNKED,
    GRPC
  }

  @Property(seed = "1", tries = 300, edgeCases = EdgeCasesMode.NONE)
  void howBytesAreCutRepeatedAndShuffledChangesNoMessage(
      @ForAll Style style,
      @ForAll @Size(min = 1, max = 4) List<@IntRange(max = 600) Integer> sizes,
      @ForAll @IntRange(min = 1, max = 300) int segment,
      @ForAll long seed) {
    Analysis tidy = Analysis.of(talk(style, sizes, 60_000).packets(WHOLE), MemoryBudget.DEFAULT);
    Capture capture = talk(style, sizes, segment);
    var random = new Random(seed);
    for (int i = 0; i < 5; i++) {
      int at = 3 + random.nextInt(capture.frames.size() - 4);
      Capture.Frame frame = capture.frames.get(at);
      if (frame.segment().sender().equals(capture.frames.get(at + 1).segment().sender())) {
        Collections.swap(capture.frames, at, at + 1);
      }
      capture.frames.add(at + 1 + random.nextInt(capture.frames.size() - at), frame);
    }

    Analysis analysis = Analysis.of(capture.packets(WHOLE), MemoryBudget.DEFAULT);

    assertThat(analysis.exchanges)
        .extracting(each -> each.response().decodedBody().intValue())
        .isEqualTo(sizes);
    for (Part part :
        List.of(
            Part.BODY, Part.HEADERS, Part.CHUNK_FRAMING, Part.HTTP2_FRAMING, Part.GRPC_FRAMING)) {
      assertThat(analysis.report.bytes().of(part)).isEqualTo(tidy.report.bytes().of(part));
    }
    assertThat(analysis.report.bytes().of(Part.UNATTRIBUTED)).isZero();
  }

  @Property(seed = "2", tries = 2000)
  void whateverIsLostOrGarbledThePartsAddUp(
      @ForAll Style style,
      @ForAll @IntRange(min = 5, max = 200) int segment,
      @ForAll @IntRange(min = Capture.BARE, max = 400) int snapLength,
      @ForAll long seed) {
    Capture capture = talk(style, List.of(150, 0, 40), segment);
    var random = new Random(seed);
    for (int left = random.nextInt(8); left > 0; left--) {
      byte[] payload =
          capture.frames.get(random.nextInt(capture.frames.size())).segment().payload();
      if (payload.length > 0) {
        payload[random.nextInt(payload.length)] = (byte) random.nextInt(left % 2 == 0 ? 10 : 256);
      }
    }
    for (int left = random.nextInt(3); left > 0; left--) {
      capture.frames.remove(random.nextInt(capture.frames.size()));
    }

    Analysis analysis =
        Analysis.of(
            capture.packets(snapLength), random.nextBoolean() ? MemoryBudget.DEFAULT : 9000);

    assertThat(analysis.report.bytes().total()).isEqualTo(capture.frameBytes());
  }

  @Example
  void whenMemoryIsShortIdleConnectionsAreSetAsideAndNoExchangeIsLost() {
    var capture = new Capture();
    List<Capture.Tcp> connections = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      connections.add(capture.connect(80));
    }
    for (Capture.Tcp tcp : connections) {
      tcp.client.send(get("/soups"));
      tcp.server.send(ok(20));
    }

    Analysis analysis = Analysis.of(capture.packets(WHOLE), 40_000);

    assertThat(analysis.outline()).hasSize(50).containsOnly("GET /soups 200 20");
    assertThat(analysis.text()).contains("set aside to save memory", "on 50 connections");
  }

  @Example
  void pairsTwentyThousandPendingRequestsInTheBudgetOfA256MbHeap() {
    var capture = new Capture();
    List<Capture.Tcp> connections = new ArrayList<>();
    for (int index = 0; index < 20_000; index++) {
      connections.add(capture.connect(80));
      connections.getLast().client.send(get("/orders"));
    }
    connections.forEach(tcp -> tcp.server.send(ok(0)));

    Analysis analysis = Analysis.of(capture.packets(WHOLE), 80L << 20);

    assertThat(analysis.outline()).hasSize(20_000).containsOnly("GET /orders 200 0");
    assertThat(analysis.report.warnings()).isEmpty();
  }

  @Example
  void keepsOneConnectionWhenTheSnapLengthHidesTheEndOfEveryStream() {
    Capture capture = talk(Style.GRPC, Collections.nCopies(2000, 400), 60_000);

    Analysis analysis = Analysis.of(capture.packets(256), 2L << 20);

    assertThat(analysis.connections).hasSize(1);
    assertThat(analysis.outline()).hasSize(2000).containsOnly("POST /Soups/Get 200 null");
  }

  @Example
  void estimatesCompressionWithoutBiasTowardTheFirstBodies() {
    var capture = new Capture();
    var tcp = capture.connect(80);
    var random = new Random(0);
    long exactSize = 0;
    for (int index = 0; index < 2400; index++) {
      byte[] content = new byte[10_000];
      if (index >= 600) {
        random.nextBytes(content);
      }
      exactSize += Compression.ZSTD.compress(content).length;
      tcp.client.send(get("/documents"));
      tcp.server.send(join(okHead(content.length), content));
    }

    MessageTotals responses = Analysis.of(capture).report.groups().getFirst().responses();

    assertThat(responses.triedBody()).isLessThan(responses.plainBody() / 2);
    assertThat(responses.saving("zstd"))
        .isCloseTo((double) responses.plainBody() - exactSize, withinPercentage(2));
  }

  @Example
  void aBodyLargerThanTheMemoryIsStillSized() {
    var capture = new Capture();
    var tcp = capture.connect(80);
    tcp.client.send(get("/film"));
    tcp.server.send(ok(2_000_000), 30_000);

    long wholeSize = gzipped(Analysis.of(capture.packets(WHOLE), MemoryBudget.DEFAULT));
    long piecewiseSize = gzipped(Analysis.of(capture.packets(WHOLE), 800_000));

    assertThat(piecewiseSize).isBetween(wholeSize, wholeSize + wholeSize / 100);
  }

  @Example
  void aLargeCapturesSavingsAreEstimatedFromASampleAndSaidToBe() {
    var capture = new Capture();
    var tcp = capture.connect(80);
    for (int i = 0; i < 300; i++) {
      tcp.client.send(get("/soups"));
      tcp.server.send(ok(50_000));
    }
    tcp.client.send(get("/rare"));
    tcp.server.send(ok(900));

    Analysis analysis = Analysis.of(capture.packets(WHOLE), MemoryBudget.DEFAULT);

    MessageTotals soups = analysis.report.groups().getFirst().responses();
    assertThat(soups.triedBody()).isLessThan(soups.plainBody());
    assertThat(soups.decodedBody()).isEqualTo(300 * 50_000);
    assertThat(Math.round(soups.saving("gzip")))
        .isEqualTo(300L * (50_000 - Compression.GZIP.compress(body(50_000)).length));
    assertThat(analysis.report.groups().get(1).responses().triedBody()).isEqualTo(900);
    assertThat(analysis.text()).contains("A ~ marks an estimate", "15,000,000 ~");
  }

  private static long gzipped(Analysis analysis) {
    return analysis.only().response().ifCompressed().get("gzip");
  }

  private static Capture talk(Style style, List<Integer> sizes, int segment) {
    var capture = new Capture();
    var tcp = capture.connect(80);
    var client = new Frames();
    var server = new Frames();
    if (style == Style.GRPC) {
      tcp.server.send(settings(), segment);
      tcp.client.send(join(Frames.PREFACE, settings()), segment);
    }
    int stream = 1;
    for (int size : sizes) {
      byte[] request =
          style == Style.GRPC
              ? client.request(stream, END_STREAM, "POST", "/Soups/Get", "application/grpc")
              : join(get("/soups"));
      byte[] response =
          switch (style) {
            case COUNTED -> ok(size);
            case CHUNKED ->
                join(
                    "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n",
                    size == 0 ? "" : join("%x\r\n".formatted(size), body(size), "\r\n"),
                    "0\r\n\r\n");
            case GRPC ->
                join(
                    server.ok(stream, "application/grpc"),
                    data(stream, 0, grpcMessage(false, body(size))),
                    server.headers(stream, END_STREAM, "grpc-status", "0"));
          };
      tcp.client.send(request, segment);
      tcp.server.send(response, segment);
      stream += 2;
    }
    return capture;
  }
}
