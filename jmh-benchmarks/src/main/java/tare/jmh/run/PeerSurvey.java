package tare.jmh.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tare.codecs.catalog.Own;
import tare.codecs.catalog.Workload;
import tare.codecs.catalog.Workload.WeightedSamples;
import tare.jmh.peers.Floor;
import tare.jmh.peers.Peer;
import tare.jmh.peers.PeerCheck;
import tare.report.cpu.Case;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.WorkloadInfo;

/** Which peer can carry which workload, in how many bytes, and who else can read those. */
final class PeerSurvey {
  private record Carried(
      Peer peer, String workload, WorkloadInfo.Size size, boolean stockReads, boolean reflects) {}

  private final List<Carried> carried = new ArrayList<>();

  /** Reasons by workload and peer. */
  private final Map<String, Map<String, String>> leftOut = new HashMap<>();

  <T> void check(Peer peer, Workload<T> workload) {
    try {
      if (peer == Peer.FLOOR) {
        var _ = new Floor(workload);
        return;
      }
      WeightedSamples<T> weighted = workload.getWeightedSamples();
      List<T> messages = weighted.messages();
      List<byte[]> payloads =
          PeerCheck.roundTrip(messages, peer.codecFor(workload.family().type(), false));
      carried.add(
          new Carried(
              peer,
              workload.name(),
              Survey.size(peer.label(), weighted, payloads, Map.of()),
              PeerCheck.stockReads(
                  new Workload<>(
                      workload.name(), workload.family(), messages.size(), messages::get),
                  payloads),
              peer.fallsBackToReflection(workload.family().type())));
    } catch (RuntimeException | LinkageError | StackOverflowError failure) {
      leaveOut(peer.label(), workload.name(), describeFailure(failure, workload.name()));
    }
  }

  /** For a payload it omits the message, whose paths and type names are made of the keys. */
  private static String describeFailure(Throwable failure, String workload) {
    return workload.equals(Own.NAME)
        ? "it fails the round trip (" + failure.getClass().getSimpleName() + ")"
        : PeerCheck.reason(failure, workload);
  }

  void leaveOut(String peer, String workload, String reason) {
    leftOut.computeIfAbsent(workload, first -> new TreeMap<>()).put(peer, reason);
  }

  /** False for a case of a peer that is left out of the workload. */
  boolean keeps(Case subject) {
    return !leftOut.getOrDefault(subject.workload(), Map.of()).containsKey(subject.codec());
  }

  WorkloadInfo addTo(WorkloadInfo workload) {
    Stream<WorkloadInfo.Size> sizes =
        carried.stream().filter(each -> each.workload().equals(workload.name())).map(Carried::size);
    return new WorkloadInfo(
        workload.name(),
        workload.projection(),
        workload.sampleCount(),
        workload.fingerprint(),
        Stream.concat(workload.sizes().stream(), sizes).toList(),
        leftOut.getOrDefault(workload.name(), Map.of()));
  }

  CodecInfo describe(Peer peer) {
    return new CodecInfo(
        peer.label(),
        peer.format(),
        peer == Peer.FLOOR ? "floor" : "peer",
        true,
        peer.about() + reflection(peer) + readers(peer));
  }

  private String reflection(Peer peer) {
    List<String> slower =
        carried.stream()
            .filter(each -> each.peer() == peer && each.reflects())
            .map(Carried::workload)
            .toList();
    return slower.isEmpty()
        ? ""
        : " It falls back to its slower reflection on " + String.join(", ", slower) + ".";
  }

  private String readers(Peer peer) {
    List<Carried> own = carried.stream().filter(each -> each.peer() == peer).toList();
    List<String> unread =
        own.stream().filter(each -> !each.stockReads()).map(Carried::workload).toList();
    if (unread.isEmpty()) {
      return own.isEmpty() ? "" : " The stock codec reads its bytes.";
    }
    return " Other languages cannot read its bytes as this schema's JSON or protobuf"
        + (unread.size() == own.size() ? "." : " on " + String.join(", ", unread) + ".");
  }
}
