package tare.codecs.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.codecs.catalog.Format.FLATBUFFERS;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tare.codecs.runtime.Codec;

/** Direct and stock speak the same wire format. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class CompatibilityTest {
  static List<Subject<?>> workloads() {
    return Subjects.WORKLOADS;
  }

  @Property(seed = "1", tries = 1_500)
  void onRandomValues(
      @ForAll(supplier = Subjects.class) Subject<?> subject, @ForAll Random random) {
    checkOne(subject, random);
  }

  @ParameterizedTest
  @MethodSource("workloads")
  void onTheMeasuredSamples(Subject<?> workload) {
    Random random = new Random(1);
    for (int i = 0; i < 3; i++) {
      checkOne(workload, random);
    }
  }

  @Test
  void onBlankValues() {
    Subjects.ROOTS.forEach(CompatibilityTest::checkBlank);
  }

  /** The size tables give one figure for a format. */
  @ParameterizedTest
  @MethodSource("tare.codecs.conformance.Subjects#all")
  <T> void directFlatBuffersAreHardlyLargerThanStock(Subject<T> subject) {
    Random random = new Random(2);
    List<T> values = Stream.generate(() -> subject.value(random)).limit(20).toList();
    assertThat(totalSize(subject.direct(FLATBUFFERS), values))
        .isLessThanOrEqualTo(1.05 * totalSize(subject.stock(FLATBUFFERS), values));
  }

  private static <T> double totalSize(Codec<T> codec, List<T> values) {
    return values.stream().mapToInt(value -> codec.encode(value).length).sum();
  }

  private static <T> void checkOne(Subject<T> subject, Random random) {
    Compatibility.check(subject, subject.value(random));
  }

  private static <T> void checkBlank(Subject<T> subject) {
    Compatibility.check(subject, Records.blank(subject.family().type()));
  }
}
