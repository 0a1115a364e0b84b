package tare.codecs.conformance;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import tare.codecs.catalog.Format;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.DecodingException;
import tare.codecs.runtime.StrictDecoder;

/** Calls and asserts on {@link StrictDecoder}, which every binary codec implements. */
public final class StrictDecoding {
  private StrictDecoding() {}

  @SuppressWarnings("unchecked") // A Codec<T> that is a StrictDecoder is a StrictDecoder<T>.
  public static <T> T decode(Codec<T> codec, byte[] payload) {
    return ((StrictDecoder<T>) codec).decodeStrictly(payload);
  }

  /** Asserts that both codecs accept {@code payload}, except in a strict decode. */
  public static <T> void assertRejectedOnlyIfStrict(
      Subject<T> subject, Format format, byte[] payload, String expectedReason) {
    for (Codec<T> codec : subject.both(format)) {
      var _ = codec.decode(payload);
      assertThatExceptionOfType(DecodingException.class)
          .isThrownBy(() -> decode(codec, payload))
          .withMessageContaining(expectedReason);
    }
  }
}
