package tare.jmh.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Projections;
import tare.codecs.catalog.RoundTrip;
import tare.codecs.catalog.Workload;
import tare.codecs.catalog.Workload.WeightedSamples;
import tare.codecs.runtime.Codec;
import tare.report.cpu.WorkloadInfo;
import tare.report.result.PayloadInfo;
import tare.rig.Fingerprint;
import tare.rig.OwnPayload;
import tare.rig.RunFailure;

/** All that needs no timer: a workload's round trips, sizes and fingerprint. */
final class Survey {
  private Survey() {}

  static <T> WorkloadInfo of(Workload<T> workload, List<Contender> contenders) throws RunFailure {
    List<T> samples = workload.samples();
    WeightedSamples<T> weighted = workload.getWeightedSamples();
    List<WorkloadInfo.Size> sizes = new ArrayList<>();
    // A direct codec mostly writes the bytes that its stock one does, and compressing is slow.
    Map<String, Map<String, Double>> compressed = new HashMap<>();
    for (Contender contender : contenders) {
      Codec<T> codec = contender.codecFor(workload);
      try {
        RoundTrip.check(workload, codec);
      } catch (IllegalStateException e) {
        throw new RunFailure(
            "%s fails its round trip, so nothing is timed. %s"
                .formatted(contender.name(), e.getMessage()),
            e);
      }
      List<byte[]> payloads = weighted.messages().stream().map(codec::encode).toList();
      sizes.add(
          size(
              contender.name(),
              weighted,
              payloads,
              compressed.computeIfAbsent(
                  Fingerprint.of(payloads), _ -> compress(weighted, payloads))));
    }
    return new WorkloadInfo(
        workload.name(),
        OwnPayload.among(List.of(workload.name()))
            .map(PayloadInfo::peek)
            .orElseGet(() -> Projections.describe(workload.family().projection())),
        samples.size(),
        Fingerprint.of(samples.stream().map(workload.family().protobuf()::encode).toList()),
        sizes);
  }

  /** {@code payloads} are the encoded messages of {@code weighted}. */
  static WorkloadInfo.Size size(
      String codec,
      WeightedSamples<?> weighted,
      List<byte[]> payloads,
      Map<String, Double> compressed) {
    int[] sizes = payloads.stream().mapToInt(payload -> payload.length).toArray();
    IntSummaryStatistics range = IntStream.of(sizes).summaryStatistics();
    return new WorkloadInfo.Size(
        codec, weighted.computeMean(sizes), range.getMin(), range.getMax(), compressed);
  }

  private static Map<String, Double> compress(WeightedSamples<?> weighted, List<byte[]> payloads) {
    Map<String, Double> means = new TreeMap<>();
    for (Compression compression : Compression.values()) {
      means.put(
          compression.label(),
          weighted.computeMean(
              payloads.parallelStream()
                  .mapToInt(payload -> compression.compress(payload).length)
                  .toArray()));
    }
    return means;
  }
}
