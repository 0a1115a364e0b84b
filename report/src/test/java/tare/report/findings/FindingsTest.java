package tare.report.findings;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.report.cpu.Operation.COMPRESS;
import static tare.report.cpu.Operation.DECOMPRESS;
import static tare.report.cpu.Operation.ENCODE;

import java.util.List;
import org.junit.jupiter.api.Test;
import tare.report.InventedRun;
import tare.report.cpu.Case;
import tare.report.cpu.CpuResult;
import tare.report.findings.Sweep.Overtaking;

class FindingsTest {
  private final InventedRun run =
      new InventedRun().codec("a", "A", "stock").codec("b", "B", "stock");

  @Test
  void sweepsAreFoundByNameAndOrderedByNumber() {
    for (String name : List.of("wide-1024", "wide-map-16", "wide-16", "event", "wide-128")) {
      run.time(name, "a", ENCODE, 1);
    }
    run.size("wide-map-128", "a", 1, 1, 1);

    assertThat(Sweep.of(run.complete()))
        .containsExactly(new Sweep(List.of("wide-16", "wide-128", "wide-1024")));
  }

  @Test
  void anOvertakingSpansTheTiesBetweenTwoClearResults() {
    run.time("w-1", "a", ENCODE, 10, 10.1).time("w-1", "b", ENCODE, 20, 20.1);
    run.time("w-2", "a", ENCODE, 30, 35).time("w-2", "b", ENCODE, 29, 34);
    run.time("w-3", "a", ENCODE, 90, 90.1).time("w-3", "b", ENCODE, 50, 50.1);

    assertThat(overtakings()).containsExactly(new Overtaking(Job.ENCODING, "b", "a", "w-1", "w-3"));
  }

  @Test
  void meansThatCrossWithinTheNoiseOrOnOneForkAreNoOvertaking() {
    run.time("w-1", "a", ENCODE, 10, 10.1).time("w-1", "b", ENCODE, 20, 20.1);
    run.time("w-2", "a", ENCODE, 30, 35).time("w-2", "b", ENCODE, 29, 34);
    run.time("w-3", "a", ENCODE, 90).time("w-3", "b", ENCODE, 50);

    assertThat(overtakings()).isEmpty();
  }

  @Test
  void compressionBreaksEvenWhereTheSavedBitsTakeAsLongAsBothSteps() {
    // 1,000 bytes are 8,000 bits, which take 80 microseconds at 100 Mbit/s.
    run.size("w", "a", 3_000, 2_000, 3_000);
    for (String compression : List.of("gzip", "zstd")) {
      run.time(new Case("w", "a", COMPRESS, compression), 60_000);
      run.time(new Case("w", "a", DECOMPRESS, compression), 20_000);
    }
    CpuResult result = run.complete();
    List<CompressionTrade> trades = CompressionTrade.of(result, result.workloads().get(0));

    assertThat(trades.get(0).breakEven().orElseThrow().value()).isEqualTo(100);
    assertThat(trades.get(1).neverPays()).isTrue();
    assertThat(trades.get(1).breakEven()).isEmpty();
  }

  @Test
  void aTrendNeedsMostForksToMoveTheSameWay() {
    List<Double> falling = List.of(120.0, 110.0, 100.0, 100.0);
    List<Double> rising = List.of(100.0, 100.0, 110.0, 120.0);
    List<Double> level = List.of(100.0, 104.0, 99.0, 101.0);

    assertThat(trending(List.of(falling, falling, level))).isTrue();
    assertThat(trending(List.of(rising, rising, level))).isTrue();
    assertThat(trending(List.of(falling, rising, level))).isFalse();
    assertThat(trending(List.of())).isFalse();
  }

  private static boolean trending(List<List<Double>> forks) {
    var subject = new Case("w", "a", ENCODE);
    return Cost.of(new InventedRun().iterations(subject, forks).complete(), subject).trending();
  }

  private List<Overtaking> overtakings() {
    CpuResult result = run.complete();
    return Sweep.of(result).get(0).overtakings(result);
  }
}
