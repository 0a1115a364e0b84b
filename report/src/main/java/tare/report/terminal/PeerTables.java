package tare.report.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.cpu.WorkloadInfo;
import tare.report.findings.Cost;
import tare.report.findings.Job;

/** The peers and the floor, apart from the codecs that are ranked. */
final class PeerTables {
  private PeerTables() {}

  static List<String> times(CpuResult result, WorkloadInfo workload) {
    var table = new TextTable(2, "", "against", "ns", "forks", "speed", "heap bytes", "bytes");
    for (Job job : Job.COMMON) {
      table.startSection(job.label());
      for (CodecInfo peer : result.codecs()) {
        Cost cost = Cost.of(result, workload.name(), peer.name(), job);
        if (!peer.ranked() && cost.planned()) {
          Optional<String> rival = result.directRivalOf(peer).map(CodecInfo::name);
          table.add(
              List.of(
                  peer.name(),
                  rival.orElse("-"),
                  Text.time(cost),
                  Text.forks(cost),
                  Text.speed(
                      rival.flatMap(
                          name -> cost.speedAgainst(Cost.of(result, workload.name(), name, job)))),
                  Text.bytes(cost.allocatedBytes()),
                  workload.sizeOf(peer.name()).map(size -> Text.whole(size.raw())).orElse("-")));
        }
      }
    }
    return table.titled(
        workload.name() + ": peers, each against a direct codec; above 1x the peer is faster");
  }

  /** What each peer is, and where it was left out. */
  static List<String> notes(CpuResult result) {
    List<String> notes = new ArrayList<>();
    for (CodecInfo codec : result.codecs()) {
      if (codec.note() != null) {
        notes.add(codec.name() + ": " + codec.note());
      }
    }
    for (WorkloadInfo workload : result.workloads()) {
      new TreeMap<>(workload.leftOut())
          .forEach((peer, reason) ->
              notes.add("%s is left out of %s: %s.".formatted(peer, workload.name(), reason)));
    }
    return notes;
  }
}
