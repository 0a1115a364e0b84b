package tare.captures.recording;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tare.captures.client.Sender;
import tare.captures.client.Sent;
import tare.captures.wireshark.Packet;
import tare.report.wire.WireCase;
import tare.report.wire.WireMeasurement;

/** Records several cases in one capture, since dumpcap is slow to start, and then parts them. */
record Recorder(Link link, List<Integer> ports, Path folder) {
  List<WireMeasurement> record(Sender<?> sender, List<WireCase> cases)
      throws IOException, InterruptedException {
    for (WireCase subject : cases) {
      sender.warmUp(subject);
    }
    Path recording = folder.resolve("recording.tmp");
    try {
      List<WireMeasurement> measurements = new ArrayList<>();
      for (RecordedCase recorded : capture(sender, cases, recording)) {
        recorded.save(recording, folder);
        measurements.add(recorded.measure());
      }
      return measurements;
    } finally {
      Files.deleteIfExists(recording);
    }
  }

  private List<RecordedCase> capture(Sender<?> sender, List<WireCase> cases, Path recording)
      throws IOException, InterruptedException {
    Map<WireCase, List<List<Sent>>> sent = new LinkedHashMap<>();
    List<List<Packet>> connections;
    try (var capture = LiveCapture.start(link, ports, recording)) {
      for (WireCase subject : cases) {
        sent.put(subject, sender.send(subject));
      }
      int opened = sent.values().stream().mapToInt(List::size).sum();
      connections = capture.finish(opened);
      if (connections.size() != opened) {
        throw new IOException(
            "The capture holds %s connections, and the client opened %s."
                .formatted(connections.size(), opened));
      }
    }
    List<RecordedCase> recorded = new ArrayList<>();
    int next = 0;
    for (Map.Entry<WireCase, List<List<Sent>>> each : sent.entrySet()) {
      int end = next + each.getValue().size();
      recorded.add(
          new RecordedCase(
              each.getKey(),
              connections.subList(next, end).stream()
                  .flatMap(List::stream)
                  .sorted(Comparator.comparingLong(Packet::number))
                  .toList(),
              each.getValue().stream().flatMap(List::stream).toList()));
      next = end;
    }
    return recorded;
  }
}
