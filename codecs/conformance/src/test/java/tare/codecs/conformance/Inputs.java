package tare.codecs.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static tare.codecs.conformance.Records.assertDecoded;

import tare.codecs.catalog.Format;
import tare.codecs.runtime.DecodingException;

/** Assertions on how both codecs of one format treat one input. */
public record Inputs(Format format) {
  public <T> void assertRead(Subject<T> subject, byte[] input, T expected) {
    assertDecoded(expected, subject.direct(format).decode(input));
    AnyBytes.check(subject, format, input);
  }

  /** Both refuse it. Returns the direct codec's refusal. */
  public <T> DecodingException assertRefused(Subject<T> subject, byte[] input) {
    AnyBytes.check(subject, format, input);
    return assertThrows(DecodingException.class, () -> subject.direct(format).decode(input));
  }

  public <T> void assertRefusedAt(String path, Subject<T> subject, byte[] input) {
    assertThat(assertRefused(subject, input).path()).isEqualTo(path);
  }
}
