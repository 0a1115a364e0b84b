package tare.codecs.conformance;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static tare.codecs.conformance.Records.assertDecoded;

import java.util.List;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Projections;
import tare.codecs.runtime.Codec;

/** The stock library is the oracle for the direct codec. */
final class Compatibility {
  private Compatibility() {}

  /** In every format, each codec reads what both wrote, and the bytes match where they must. */
  static <T> void check(Subject<T> subject, T value) {
    Object projection = Projections.project(value, subject.family().projection());
    for (Format format : Format.values()) {
      byte[] stock = subject.stock(format).encode(value);
      byte[] direct = subject.direct(format).encode(value);
      if (format != Format.FLATBUFFERS) {
        assertArrayEquals(stock, direct, () -> format + " of " + value);
      }
      for (byte[] payload :
          format == Format.FLATBUFFERS ? List.of(stock, direct) : List.of(stock)) {
        if (format == Format.FLATBUFFERS) {
          subject.flatBuffersPhases().verify(payload);
        }
        for (Codec<T> reader : subject.both(format)) {
          assertDecoded(value, reader.decode(payload));
          assertDecoded(projection, reader.peek(payload));
        }
      }
    }
  }
}
