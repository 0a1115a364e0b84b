package tare.jmh.plan;

import static java.util.Comparator.comparingDouble;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Workload;
import tare.codecs.runtime.Codec;
import tare.codecs.stock.FlatBuffersPhases;
import tare.codecs.stock.Phases;
import tare.codecs.stock.ProtobufPhases;
import tare.jmh.peers.Peer;
import tare.report.cpu.Case;
import tare.report.cpu.Operation;
import tare.report.cpu.Timing;
import tare.rig.Suite;

/** Every case of a run. */
public record Plan(List<Rivals> groups) {
  /**
   * Stands for the reference job, which has no workload, codec or operation, and is saved apart.
   */
  public static final Case REFERENCE = new Case("reference", "reference", Operation.ENCODE);

  private static final Rivals REFERENCE_FORKS =
      new Rivals(List.of(REFERENCE), 8, new Timing(4, 4, 100));

  /** One fork to launch. */
  public record Launch(Case subject, Timing timing) {
    /** What starting a JVM and checking the round trip add to a fork, on two cores. */
    public static final Duration USUAL_START = Duration.ofMillis(650);

    /** A typical warm-up to a steady state. A schema of many types takes far longer. */
    private static final int ESTIMATED_WARMUP_MILLIS = 1_300;

    /** How long the forks take if each needs {@code start} besides its iterations. */
    public static Duration duration(List<Launch> launches, Duration start) {
      return launches.stream()
          .map(each ->
              start
                  .plusMillis(each.timing().totalMillis())
                  .plusMillis(
                      Math.min(each.timing().warmupTimeoutMillis(), ESTIMATED_WARMUP_MILLIS)))
          .reduce(Duration.ZERO, Duration::plus);
    }
  }

  private record Round(Rivals rivals, int number) {
    /** How far into the run it belongs, from 0 to 1. */
    double moment() {
      return (number + 0.5) / rivals.forks();
    }
  }

  public static Plan of(Selection selection) {
    List<Rivals> groups = new ArrayList<>();
    List<Contender> contenders = selection.contenders();
    List<String> codecs = contenders.stream().map(Contender::name).toList();
    List<String> everyone =
        Stream.concat(codecs.stream(), selection.peers().stream().map(Peer::label)).toList();

    for (Workload<?> workload : selection.workloads()) {
      Depth depth = Depth.of(selection, workload.name());
      Timing timing = depth.timing();
      groups.add(new Rivals(cases(workload, everyone, Operation.ENCODE), depth.encode(), timing));
      groups.add(new Rivals(cases(workload, everyone, Operation.DECODE), depth.decode(), timing));
      groups.add(new Rivals(cases(workload, codecs, Operation.PEEK), depth.peek(), timing));
      if (depth.phases() > 0) {
        groups.add(new Rivals(phases(workload, contenders), depth.phases(), timing));
      }
      groups.add(new Rivals(compressions(workload, contenders), depth.compression(), timing));
    }
    groups.removeIf(group -> group.forks() == 0 || group.cases().isEmpty());
    if (groups.isEmpty()) {
      throw new IllegalArgumentException("None of these codecs has any of these jobs.");
    }
    if (selection.suite() != Suite.SMOKE) {
      groups.add(REFERENCE_FORKS);
    }
    return new Plan(groups);
  }

  private static List<Case> cases(Workload<?> workload, List<String> codecs, Operation operation) {
    return codecs.stream().map(codec -> new Case(workload.name(), codec, operation)).toList();
  }

  /** Spreads each group's rounds evenly over the run, so that a slow spell costs no case much. */
  public List<Launch> launches() {
    return groups.stream()
        .flatMap(group -> IntStream.range(0, group.forks()).mapToObj(n -> new Round(group, n)))
        .sorted(comparingDouble(Round::moment))
        .flatMap(round ->
            round.rivals().round(round.number()).stream()
                .map(subject -> new Launch(subject, round.rivals().timing())))
        .toList();
  }

  private static List<Case> phases(Workload<?> workload, List<Contender> contenders) {
    List<Case> cases = new ArrayList<>();
    for (Contender contender : contenders) {
      Codec<?> codec = contender.codecFor(workload);
      List<Operation> steps = new ArrayList<>();
      if (codec instanceof Phases<?, ?, ?>) {
        steps.addAll(
            List.of(
                Operation.BUILD,
                Operation.WRITE,
                Operation.PARSE,
                Operation.READ_ALL,
                Operation.MAP));
      }
      if (codec instanceof ProtobufPhases<?, ?>) {
        steps.add(Operation.BUILD_WITH_STRINGS);
      }
      if (codec instanceof FlatBuffersPhases<?, ?>) {
        steps.addAll(List.of(Operation.VERIFY, Operation.FRESH_BUILDER));
      }
      steps.forEach(step -> cases.add(new Case(workload.name(), contender.name(), step)));
    }
    return cases;
  }

  /** A compressor sees only bytes, so the first codec of each format stands for the format. */
  private static List<Case> compressions(Workload<?> workload, List<Contender> contenders) {
    List<Case> cases = new ArrayList<>();
    Set<Format> covered = new HashSet<>();
    for (Contender contender : contenders) {
      if (covered.add(contender.format())) {
        for (Compression compression : Compression.values()) {
          for (Operation operation : List.of(Operation.COMPRESS, Operation.DECOMPRESS)) {
            cases.add(new Case(workload.name(), contender.name(), operation, compression.label()));
          }
        }
      }
    }
    return cases;
  }
}
