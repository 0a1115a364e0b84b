package tare.codecs.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.codecs.catalog.Format.FLATBUFFERS;
import static tare.codecs.catalog.Format.PROTOBUF;

import java.util.List;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.Codec;

@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class StrictDecodingTest {
  @Property(seed = "1", tries = 500)
  <T> void strictDecodeEqualsDecodeWithoutUnknownFields(
      @ForAll(supplier = Subjects.class) Subject<T> subject, @ForAll Random random) {
    for (Format format : List.of(PROTOBUF, FLATBUFFERS)) {
      byte[] payload = subject.payload(format, random);
      for (Codec<T> codec : subject.both(format)) {
        assertThat(codec.encode(StrictDecoding.decode(codec, payload)))
            .isEqualTo(codec.encode(codec.decode(payload)));
      }
    }
  }
}
