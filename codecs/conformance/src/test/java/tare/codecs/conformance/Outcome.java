package tare.codecs.conformance;

import java.util.Objects;
import java.util.function.Supplier;
import tare.codecs.runtime.DecodingException;

/**
 * What came of reading some bytes: a value or a refusal. Any other exception fails the test.
 *
 * @param value null if the bytes were refused
 */
public record Outcome(Object value, DecodingException refusal) {
  public static Outcome of(Supplier<?> read) {
    try {
      return new Outcome(Objects.requireNonNull(read.get(), "the decoder's result"), null);
    } catch (DecodingException refusal) {
      return new Outcome(null, refusal);
    }
  }

  public boolean accepted() {
    return refusal == null;
  }

  @Override
  public String toString() {
    return accepted() ? "accepted as " + value : "refused with " + refusal.getMessage();
  }
}
