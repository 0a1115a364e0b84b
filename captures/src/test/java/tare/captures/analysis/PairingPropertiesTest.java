package tare.captures.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.captures.synthetic.Bytes.body;
import static tare.captures.synthetic.Bytes.join;
import static tare.captures.synthetic.Frames.END_STREAM;
import static tare.captures.synthetic.Frames.data;
import static tare.captures.synthetic.Frames.settings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import tare.captures.reassembly.MemoryBudget;
import tare.captures.synthetic.Capture;
import tare.captures.synthetic.Frames;
import tare.report.wire.Exchange;

/** Reorders, duplicates and drops packets. Request {@code /N} has the status {@code 400 + N}. */
class PairingPropertiesTest {
  private static final int EXCHANGE_COUNT = 12;

  enum Client {
    SEQUENTIAL,
    PIPELINING,
    HTTP_2
  }

  @Property(seed = "6", tries = 2000)
  void reportsOnlyTruePairs(
      @ForAll Client client,
      @ForAll @IntRange(max = 40) int dropPercent,
      @ForAll boolean smallReorderWindow,
      @ForAll long seed) {
    var traffic = new Traffic(client, seed);
    traffic.dropPackets(dropPercent);
    traffic.duplicateAndReorderPackets();

    Analysis analysis =
        Analysis.of(
            traffic.capture.packets(Integer.MAX_VALUE),
            smallReorderWindow ? 60_000 : MemoryBudget.DEFAULT);

    assertThat(findPairs(analysis))
        .allSatisfy(pair -> assertThat(pair.path()).isEqualTo("/" + (pair.status() - 400)));
  }

  @Property(seed = "7", tries = 200)
  void pairsEveryExchangeIfNoPacketIsDropped(@ForAll Client client, @ForAll long seed) {
    var traffic = new Traffic(client, seed);
    traffic.duplicateAndReorderPackets();

    assertThat(findPairs(Analysis.of(traffic.capture)))
        .extracting(pair -> pair.path() + " " + pair.status() + " " + pair.response().complete())
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, EXCHANGE_COUNT)
                .mapToObj(index -> "/" + index + " " + (400 + index) + " true")
                .toList());
  }

  @Property(seed = "8", tries = 500)
  void pairsEveryIntactExchangeOfASequentialClient(
      @ForAll @IntRange(max = 40) int dropPercent, @ForAll long seed) {
    var traffic = new Traffic(Client.SEQUENTIAL, seed);
    Set<String> intactPaths = traffic.dropPackets(dropPercent);
    traffic.duplicateAndReorderPackets();

    assertThat(findPairs(Analysis.of(traffic.capture)))
        .extracting(Exchange::path)
        .containsAll(intactPaths);
  }

  /** After a gap, HPACK may hide a path or a status. Such a pair cannot be checked. */
  private static List<Exchange> findPairs(Analysis analysis) {
    return analysis.exchanges.stream()
        .filter(each -> each.status() != null && each.status() >= 400)
        .filter(each -> each.request() != null && !each.path().equals(Exchange.UNKNOWN))
        .toList();
  }

  /** One connection, with random body sizes, framing, segment sizes and interleaving. */
  private static final class Traffic {
    final Capture capture = new Capture();
    private final Capture.Tcp tcp = capture.connect(80);
    private final Frames clientFrames = new Frames();
    private final Frames serverFrames = new Frames();
    private final Client client;
    private final Random random;

    /** For each frame, the index of its exchange, or -1. */
    private final List<Integer> exchangeIndexes = new ArrayList<>(List.of(-1, -1, -1));

    Traffic(Client client, long seed) {
      this.client = client;
      random = new Random(seed);
      if (client == Client.HTTP_2) {
        send(tcp.client, join(Frames.PREFACE, settings()), -1);
        send(tcp.server, settings(), -1);
      }
      List<Integer> unanswered = new ArrayList<>();
      int requestCount = 0;
      while (requestCount < EXCHANGE_COUNT || !unanswered.isEmpty()) {
        boolean overlap = client != Client.SEQUENTIAL && random.nextBoolean();
        if (requestCount < EXCHANGE_COUNT && (unanswered.isEmpty() || overlap)) {
          send(tcp.client, buildRequest(requestCount), requestCount);
          unanswered.add(requestCount++);
        } else {
          int position = client == Client.HTTP_2 ? random.nextInt(unanswered.size()) : 0;
          int index = unanswered.remove(/* index */ position);
          send(tcp.server, buildResponse(index), index);
        }
      }
      tcp.close();
      exchangeIndexes.addAll(List.of(-1, -1, -1));
    }

    private byte[] buildRequest(int index) {
      return client == Client.HTTP_2
          ? clientFrames.request(2 * index + 1, END_STREAM, "GET", "/" + index, "text/plain")
          : join("POST /" + index + " HTTP/1.1\r\n", buildFramedBody());
    }

    private byte[] buildResponse(int index) {
      int stream = 2 * index + 1;
      return client == Client.HTTP_2
          ? join(
              serverFrames.headers(stream, 0, ":status", Integer.toString(400 + index)),
              data(stream, END_STREAM, body(random.nextInt(200))))
          : join("HTTP/1.1 " + (400 + index) + " Status\r\n", buildFramedBody());
    }

    private byte[] buildFramedBody() {
      int size = random.nextInt(200);
      return size > 0 && random.nextBoolean()
          ? join(
              "Transfer-Encoding: chunked\r\n\r\n%x\r\n".formatted(size),
              body(size),
              "\r\n0\r\n\r\n")
          : join("Content-Length: " + size + "\r\n\r\n", body(size));
    }

    private void send(Capture.End sender, byte[] message, int exchangeIndex) {
      sender.send(message, random.nextBoolean() ? 1400 : random.nextInt(3, 120));
      exchangeIndexes.addAll(
          Collections.nCopies(capture.frames.size() - exchangeIndexes.size(), exchangeIndex));
    }

    /** Returns the paths of the exchanges that lost no packet. */
    Set<String> dropPackets(int percent) {
      Set<String> intactPaths = new HashSet<>();
      IntStream.range(0, EXCHANGE_COUNT).forEach(index -> intactPaths.add("/" + index));
      for (int index = capture.frames.size() - 1; index >= 0; index--) {
        if (random.nextInt(100) < percent) {
          capture.frames.remove(index);
          intactPaths.remove("/" + exchangeIndexes.get(index));
        }
      }
      return intactPaths;
    }

    void duplicateAndReorderPackets() {
      List<Capture.Frame> frames = capture.frames;
      for (int count = random.nextInt(10); count > 0; count--) {
        frames.add(random.nextInt(frames.size()), frames.get(random.nextInt(frames.size())));
      }
      for (int count = random.nextInt(frames.size()); count > 0; count--) {
        Collections.swap(frames, random.nextInt(frames.size()), random.nextInt(frames.size()));
      }
    }
  }
}
