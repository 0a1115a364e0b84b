package tare.captures.recording;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tare.captures.analysis.CaptureAnalyzer;
import tare.captures.analysis.DetailListener;
import tare.captures.client.Sent;
import tare.captures.wireshark.Packet;
import tare.captures.wireshark.Program;
import tare.report.wire.ByteCounts;
import tare.report.wire.CaptureReport;
import tare.report.wire.Exchange;
import tare.report.wire.Message;
import tare.report.wire.MessageTotals;
import tare.report.wire.Part;
import tare.report.wire.WireCase;
import tare.report.wire.WireMeasurement;

/** One case's packets, in the order in which they were recorded, and what they should hold. */
record RecordedCase(WireCase subject, List<Packet> packets, List<Sent> sent) {
  static final String FOLDER = "captures";

  /** Copies its packets out of the whole recording. */
  void save(Path recording, Path folder) throws IOException {
    Path file = folder.resolve(subject.fileName());
    List<String> command =
        new ArrayList<>(List.of("editcap", "-r", recording.toString(), file.toString()));
    long first = packets.getFirst().number();
    for (int next = 1; next <= packets.size(); next++) {
      long last = packets.get(next - 1).number();
      if (next == packets.size() || packets.get(next).number() != last + 1) {
        command.add(first + "-" + last);
        first = next < packets.size() ? packets.get(next).number() : 0;
      }
    }
    Program.run(command);
  }

  /** Throws unless the capture holds just what was sent, compressed as the case says. */
  WireMeasurement measure() throws IOException {
    List<Exchange> exchanges = new ArrayList<>();
    CaptureReport whole =
        CaptureAnalyzer.analyzeRecording(
            packets,
            new DetailListener() {
              @Override
              public void add(Exchange exchange) {
                exchanges.add(exchange);
              }
            });
    exchanges.sort(Comparator.comparingLong(Exchange::frame));
    require(exchanges.size() == sent.size(), exchanges.size() + " exchanges, not " + sent.size());
    require(whole.bytes().of(Part.UNATTRIBUTED) == 0, "bytes that belong to nothing");

    int margin = subject.reused() ? 1 : 0;
    MessageTotals requests = MessageTotals.NONE;
    MessageTotals responses = MessageTotals.NONE;
    for (int index = 0; index < sent.size(); index++) {
      Message request = confirmed(exchanges.get(index).request(), sent.get(index).requestBody());
      Message response = confirmed(exchanges.get(index).response(), sent.get(index).responseBody());
      if (index >= margin && index < sent.size() - margin) {
        requests = requests.plus(request);
        responses = responses.plus(response);
      }
    }
    ByteCounts bytes = whole.bytes();
    long frames = whole.frames();
    if (subject.reused()) {
      // From one request to another, so that each exchange has its own ACKs and no other's.
      CaptureReport start = before(exchanges.get(1));
      CaptureReport end = before(exchanges.getLast());
      bytes = end.bytes().minus(start.bytes());
      frames = end.frames() - start.frames();
    }
    Exchange first = exchanges.get(margin);
    return new WireMeasurement(
        subject,
        FOLDER + "/" + subject.fileName(),
        whole.bytes(),
        sent.size() - 2 * margin,
        frames,
        bytes,
        requests,
        responses,
        Objects.requireNonNull(first.request()).headers(),
        Objects.requireNonNull(first.response()).headers(),
        whole.warnings());
  }

  private CaptureReport before(Exchange exchange) {
    return CaptureAnalyzer.analyzeRecording(
        packets.stream().filter(packet -> packet.number() < exchange.frame()).toList(),
        DetailListener.IGNORED);
  }

  private Message confirmed(@Nullable Message message, long body) throws IOException {
    if (message == null || !message.complete()) {
      throw mismatch("a message that is not whole");
    }
    require(
        Objects.equals(message.decodedBody(), body),
        "a body of %s bytes where the codec wrote %s".formatted(message.decodedBody(), body));
    String encoding = Objects.requireNonNullElse(message.encoding(), WireCase.UNCOMPRESSED);
    require(
        body == 0 || encoding.equals(subject.compression()),
        "a body whose compression is " + encoding);
    return message;
  }

  private void require(boolean holds, String otherwise) throws IOException {
    if (!holds) {
      throw mismatch(otherwise);
    }
  }

  private IOException mismatch(String found) {
    return new IOException("The capture %s holds %s.".formatted(subject.fileName(), found));
  }
}
