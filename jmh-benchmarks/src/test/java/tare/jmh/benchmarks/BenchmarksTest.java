package tare.jmh.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.infra.ThreadParams;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Contender;

/** Calls the timed methods directly, to hold the rules of fairness that a timer cannot see. */
class BenchmarksTest {
  private static final String WORKLOAD = "recipe-2";

  static List<String> codecs() {
    return Catalog.contenders().stream().map(Contender::name).toList();
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void everySampleComesUpInTurn(String codec) {
    var benchmark = new CodecBenchmark();
    benchmark.workload = WORKLOAD;
    benchmark.codec = codec;
    benchmark.prepare(new RotatingBenchmark.Shared(), thread(0, 1));
    List<Object> samples = List.copyOf(Catalog.workload(WORKLOAD).samples());

    List<Object> encoded = new ArrayList<>();
    samples.forEach(each -> encoded.add(benchmark.subject.decode(benchmark.encode())));
    List<Object> decoded = new ArrayList<>();
    samples.forEach(each -> decoded.add(benchmark.decode()));

    assertThat(encoded).containsExactlyInAnyOrderElementsOf(samples).isEqualTo(decoded);
  }

  @Test
  void noMessageIsOfferedForWritingTwice() {
    PhaseBenchmark benchmark = phasesOf("protobuf");
    var unwritten = new PhaseBenchmark.Unwritten();
    Set<Object> offered = Collections.newSetFromMap(new IdentityHashMap<>());

    for (int batch = 0; batch < benchmark.messages.length; batch++) {
      unwritten.build(benchmark);
      offered.addAll(List.of(unwritten.batch));
    }

    assertThat(offered.size()).isEqualTo(benchmark.messages.length * unwritten.batch.length);
  }

  @Test
  void aCodecWithoutPhasesIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> phasesOf("jackson"))
        .withMessage("jackson has no phases to time.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"protobuf-direct", "fory", "fastjson2", "dsl-json", "protostuff"})
  void twoThreadsShareOneCodecAndStartAtDifferentMessages(String codec) {
    var shared = new RotatingBenchmark.Shared();
    List<CodecBenchmark> threads = List.of(new CodecBenchmark(), new CodecBenchmark());
    for (CodecBenchmark each : threads) {
      each.workload = WORKLOAD;
      each.codec = codec;
      each.prepare(shared, thread(threads.indexOf(each), 2));
    }

    List<List<Object>> carried =
        threads.parallelStream()
            .map(each ->
                Stream.generate(() -> each.subject.decode(each.encode()))
                    .limit(each.messages.length)
                    .toList())
            .toList();

    assertThat(threads.get(0).subject).isSameAs(threads.get(1).subject);
    assertThat(carried.get(0)).isNotEqualTo(carried.get(1));
    assertThat(carried).allMatch(each -> Set.copyOf(each).equals(Set.of(threads.get(0).messages)));
  }

  @Test
  void aMixedForkServesEveryBuiltInType() {
    assertThat(OtherTypes.oneOfEachType().stream().map(each -> each.family().type().getName()))
        .doesNotHaveDuplicates()
        .hasSameElementsAs(
            Catalog.allWorkloads().stream().map(each -> each.family().type().getName()).toList());
  }

  /** Saved results are compared by this job. */
  @Test
  void theReferenceJobHasNotChanged() {
    assertThat(Arrays.deepHashCode(new ReferenceBenchmark().job())).isEqualTo(835305435);
  }

  private static ThreadParams thread(int index, int count) {
    return new ThreadParams(index, count, 0, 1, 0, 1, index, count, index, count);
  }

  private static PhaseBenchmark phasesOf(String codec) {
    var benchmark = new PhaseBenchmark();
    benchmark.workload = WORKLOAD;
    benchmark.codec = codec;
    benchmark.prepare(new RotatingBenchmark.Shared(), thread(0, 1));
    return benchmark;
  }
}
