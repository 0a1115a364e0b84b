package tare.captures.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tare.api.CallCodecs;
import tare.captures.client.Samples;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Own;
import tare.codecs.catalog.Workload;
import tare.report.wire.WireCase;
import tare.report.wire.WireCase.Operation;
import tare.report.wire.WireCase.Protocol;
import tare.rig.Suite;

/** The cases of a run. */
public record Plan(Suite suite, List<Samples<?>> workloads, List<Contender> contenders) {
  /** The cases that one capture holds. */
  record Batch(Samples<?> samples, List<WireCase> cases) {}

  /** Empty lists leave the choice to the suite. Throws if a name is unknown. */
  public static Plan of(String suiteName, List<String> workloadNames, List<String> codecNames) {
    Suite suite = Suite.named(suiteName);
    List<String> workloads = workloadNames.isEmpty() ? usualWorkloads(suite) : workloadNames;
    int exchanges = suite == Suite.SMOKE ? 2 : 10;
    return new Plan(
        suite,
        workloads.stream()
            .distinct()
            .<Samples<?>>map(name -> Samples.of(Catalog.workload(name), exchanges))
            .toList(),
        (codecNames.isEmpty()
                ? usualContenders(suite).stream()
                : codecNames.stream().map(Catalog::contender))
            .map(contender -> orDirect(contender, workloads))
            .distinct()
            .toList());
  }

  /** Where the payload's build lacks a stock codec, the direct one shows the format's bytes. */
  private static Contender orDirect(Contender contender, List<String> workloads) {
    return Own.whyMissing(contender, workloads).isEmpty()
        ? contender
        : Catalog.contender(contender.format(), Contender.Kind.DIRECT);
  }

  private static List<String> usualWorkloads(Suite suite) {
    return switch (suite) {
      case SMOKE -> List.of("recipe-2");
      case DEFAULT -> List.of("recipe-2", "recipe-50", "recipe-2000");
      case FULL -> Catalog.workloads().stream().map(Workload::name).toList();
    };
  }

  /** A direct codec writes the stock one's bytes, or for FlatBuffers nearly so. */
  private static List<Contender> usualContenders(Suite suite) {
    Stream<Contender> stock =
        Stream.of(Format.values()).map(format -> Catalog.contender(format, Contender.Kind.STOCK));
    Contender direct = Catalog.contender(Format.FLATBUFFERS, Contender.Kind.DIRECT);
    return (suite == Suite.FULL ? Stream.concat(stock, Stream.of(direct)) : stock).toList();
  }

  /** JSON, in whichever of its codecs takes part. */
  Contender baseline() {
    return contenders.stream()
        .filter(contender -> contender.format() == Format.JSON)
        .findFirst()
        .orElse(Catalog.contender(Format.JSON, Contender.Kind.STOCK));
  }

  /** gRPC comes last, so that JSON, which lacks it, gets the same ids in all the rest. */
  List<Batch> batches(Contender contender) {
    List<Batch> batches = new ArrayList<>();
    for (Protocol protocol : Protocol.values()) {
      if (protocol != Protocol.GRPC || CallCodecs.FORMATS.contains(contender.format())) {
        for (Samples<?> samples : workloads) {
          batches.add(new Batch(samples, cases(samples, contender.name(), protocol)));
        }
      }
    }
    return batches;
  }

  List<Batch> batches() {
    return contenders.stream().flatMap(contender -> batches(contender).stream()).toList();
  }

  private static List<WireCase> cases(Samples<?> samples, String codec, Protocol protocol) {
    List<String> compressions = new ArrayList<>(List.of(WireCase.UNCOMPRESSED));
    for (Compression compression : Compression.values()) {
      // grpc-java comes with gzip alone.
      if (protocol != Protocol.GRPC || compression == Compression.GZIP) {
        compressions.add(compression.label());
      }
    }
    String workload = samples.workload().name();
    List<WireCase> cases = new ArrayList<>();
    for (Operation operation : Operation.values()) {
      if (operation != Operation.PAGE || samples.pageSize() > 0) {
        for (String compression : compressions) {
          cases.add(new WireCase(workload, operation, codec, protocol, compression, true));
          cases.add(new WireCase(workload, operation, codec, protocol, compression, false));
        }
      }
    }
    return cases;
  }
}
