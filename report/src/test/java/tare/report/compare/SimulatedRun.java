package tare.report.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import tare.report.InventedRun;
import tare.report.cpu.Case;
import tare.report.cpu.CpuResult;
import tare.report.cpu.Fork;
import tare.report.cpu.Measurement;
import tare.report.cpu.Operation;
import tare.report.cpu.Settings;
import tare.report.cpu.Timing;
import tare.report.result.Provenance;

/** A CPU run on a machine whose rounds and forks vary at random. Its fields may be changed. */
final class SimulatedRun {
  private static final List<String> CODECS = List.of("jackson", "protobuf", "protobuf-direct");

  int forks = 8;
  double machine = 1;
  double referenceNoise = 0.02;
  double allocated = 1_000;
  double allocationNoise = 0.01;
  double reference = 1;
  int size = 500;
  int threads = 1;
  boolean conclusive = true;
  String processor = "Some CPU";
  List<String> workloads = List.of("soup", "stew", "pie");

  /** Factors on the time of one workload's encoding, by codec. */
  Map<String, Double> planted = Map.of();

  List<LevelReadings> measure(Random random) {
    var outline =
        new InventedRun()
            .codec("jackson", "JSON", "stock")
            .codec("protobuf", "Protocol Buffers", "stock")
            .codec("protobuf-direct", "Protocol Buffers", "direct");
    List<Measurement> measurements = new ArrayList<>();
    for (String workload : workloads) {
      outline.size(workload, "protobuf", size, 300, 300);
      for (Operation operation : List.of(Operation.ENCODE, Operation.DECODE, Operation.PEEK)) {
        double[] rounds = IntStream.range(0, forks).mapToDouble(i -> noise(random, 0.02)).toArray();
        for (String codec : CODECS) {
          boolean hit = workload.equals("soup") && operation == Operation.ENCODE;
          double nanos = 1_000 * machine * (hit ? planted.getOrDefault(codec, 1.0) : 1);
          measurements.add(
              new Measurement(
                  new Case(workload, codec, operation),
                  new Timing(1, 1, 1),
                  forks,
                  IntStream.range(0, forks)
                      .mapToObj(i -> fork(nanos * rounds[i] * noise(random, 0.04), random))
                      .toList()));
        }
      }
    }
    CpuResult plain = outline.complete();
    Provenance origin = plain.provenance();
    return List.of(
        CpuReadings.of(
            new CpuResult(
                plain.formatVersion(),
                plain.status(),
                null,
                new Provenance(
                    origin.command(),
                    origin.started(),
                    new Provenance.Machine(processor, 2, 1, "Some OS"),
                    origin.jvm(),
                    origin.libraries()),
                new Settings(
                    "default", conclusive, "jackson", "soup", "", "", Map.of(), threads, false),
                plain.codecs(),
                plain.workloads(),
                measurements,
                IntStream.range(0, 8)
                    .mapToObj(i ->
                        fork(100 * reference * machine * noise(random, referenceNoise), random))
                    .toList())));
  }

  private Fork fork(double nanos, Random random) {
    return new Fork(1, List.of(nanos), allocated * noise(random, allocationNoise));
  }

  private static double noise(Random random, double spread) {
    return Math.exp(spread * random.nextGaussian());
  }
}
