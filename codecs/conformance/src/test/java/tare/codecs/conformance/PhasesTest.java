package tare.codecs.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static tare.codecs.catalog.Format.FLATBUFFERS;
import static tare.codecs.catalog.Format.PROTOBUF;
import static tare.codecs.conformance.Records.assertDecoded;
import static tare.codecs.conformance.Records.with;
import static tare.codecs.conformance.Subjects.WIDE;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.Codec;
import tare.codecs.stock.Phases;
import tare.model.wide.Wide;
import tare.model.wide.WideSamples;

/** The steps that are timed one by one add up to the stock codecs' whole job. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE, tries = 300)
class PhasesTest {
  private static final List<Format> BINARY = List.of(PROTOBUF, FLATBUFFERS);

  @Property(seed = "1")
  void phasesAgreeWithEncodeAndDecode(
      @ForAll(supplier = Subjects.class) Subject<?> subject, @ForAll Random random) {
    BINARY.forEach(format -> checkPhases(subject, format, random));
  }

  @Property(seed = "2")
  void aFreshBuilderWritesWhatTheReusedOneDoes(
      @ForAll(supplier = Subjects.class) Subject<?> subject, @ForAll Random random) {
    checkFreshBuilder(subject, random);
  }

  /** A field that readAll left out would make reading in place look cheaper than it is. */
  @Test
  void readAllDependsOnEveryField() {
    Wide sample = WideSamples.withMaps(128, 0);
    List<Wide> others = IntStream.range(1, 9).mapToObj(i -> WideSamples.withMaps(128, i)).toList();
    for (Format format : BINARY) {
      for (RecordComponent part : Wide.class.getRecordComponents()) {
        assertThat(others)
            .map(other -> with(sample, part.getName(), Records.read(part, other)))
            .map(changed -> fold(WIDE.stock(format), phases(WIDE, format), changed))
            .as("%s after a change to %s", format, part.getName())
            .anyMatch(fold -> fold != fold(WIDE.stock(format), phases(WIDE, format), sample));
      }
    }
  }

  private static <T, P> long fold(Codec<T> codec, Phases<T, ?, P> phases, T value) {
    return phases.readAll(phases.parse(codec.encode(value)));
  }

  private static <T> Phases<T, ?, ?> phases(Subject<T> subject, Format format) {
    return (Phases<T, ?, ?>) subject.stock(format);
  }

  private static <T> void checkPhases(Subject<T> subject, Format format, Random random) {
    checkPhases(
        subject.stock(format),
        phases(subject, format),
        subject.value(random),
        subject.value(random));
  }

  private static <T, B, P> void checkPhases(
      Codec<T> codec, Phases<T, B, P> phases, T value, T other) {
    byte[] expected = codec.encode(value);
    assertArrayEquals(expected, phases.write(phases.build(value)));

    B detached = phases.buildDetached(value);
    P parsed = phases.parse(expected);
    long fold = phases.readAll(parsed);
    codec.decode(codec.encode(other));

    assertArrayEquals(expected, phases.write(detached));
    assertThat(phases.readAll(parsed)).isEqualTo(fold);
    assertDecoded(value, phases.map(parsed));
  }

  private static <T> void checkFreshBuilder(Subject<T> subject, Random random) {
    T value = subject.value(random);
    assertArrayEquals(
        subject.stock(FLATBUFFERS).encode(value),
        subject.flatBuffersPhases().encodeWithFreshBuilder(value));
  }
}
