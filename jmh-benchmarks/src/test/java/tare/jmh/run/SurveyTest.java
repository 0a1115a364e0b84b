package tare.jmh.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Workload;
import tare.codecs.runtime.Codec;
import tare.codecs.stock.CodecFamily;
import tare.report.cpu.WorkloadInfo;
import tare.rig.RunFailure;

class SurveyTest {
  private static final Contender JACKSON = Catalog.contender("jackson");
  private static final Workload<?> EVENT = Catalog.workload("event");

  @Test
  void eachMessageIsCompressedAlone() throws RunFailure {
    // Copies of one message would shrink to nearly nothing if compressed together.
    Workload<?> copies = copiesOfSample(EVENT, 0);
    byte[] payload = firstPayload(copies);

    WorkloadInfo.Size size = Survey.of(copies, List.of(JACKSON)).sizeOf("jackson").orElseThrow();

    assertThat(size.raw()).isEqualTo(payload.length);
    assertThat(size.compressed().get("gzip")).isEqualTo(Compression.GZIP.compress(payload).length);
  }

  @Test
  void theFingerprintFollowsTheSamplesAndNotTheCodecs() throws RunFailure {
    String first = Survey.of(copiesOfSample(EVENT, 0), List.of(JACKSON)).fingerprint();

    assertThat(Survey.of(copiesOfSample(EVENT, 0), List.of()).fingerprint()).isEqualTo(first);
    assertThat(Survey.of(copiesOfSample(EVENT, 1), List.of()).fingerprint()).isNotEqualTo(first);
  }

  @Test
  void aCodecThatFailsItsRoundTripStopsTheRun() {
    var stale = new Contender("stale", Format.JSON, Contender.Kind.DIRECT, true, Stale::new);

    assertThatThrownBy(() -> Survey.of(EVENT, List.of(stale)))
        .isInstanceOf(RunFailure.class)
        .hasMessageContainingAll("stale fails its round trip", "sample 1 of event");
  }

  private static <T> Workload<T> copiesOfSample(Workload<T> workload, int index) {
    return new Workload<>("copies", workload.family(), 4, any -> workload.sampler().apply(index));
  }

  private static <T> byte[] firstPayload(Workload<T> workload) {
    return JACKSON.codecFor(workload).encode(workload.sampler().apply(0));
  }

  /** Very fast, since it answers every encode with its first result. */
  private static final class Stale<T> implements Codec<T> {
    private final Codec<T> real;
    private byte[] first;

    Stale(CodecFamily<T> family) {
      real = family.jackson();
    }

    @Override
    public byte[] encode(T value) {
      first = first == null ? real.encode(value) : first;
      return first;
    }

    @Override
    public T decode(byte[] payload) {
      return real.decode(payload);
    }

    @Override
    public Object peek(byte[] payload) {
      return real.peek(payload);
    }
  }
}
