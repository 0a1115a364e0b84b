package tare.codecs.catalog;

import java.util.Optional;
import tare.codecs.runtime.Codec;
import tare.codecs.stock.CodecFamily;
import tare.codecs.stock.MissingCodecException;

/**
 * One way of encoding any workload.
 *
 * @param checksInput false where reads trust the bytes, which is part of their speed
 */
public record Contender(
    String name, Format format, Kind kind, boolean checksInput, Factory factory) {
  /** Who wrote the code that touches the bytes. */
  public enum Kind {
    STOCK,
    DIRECT
  }

  /** Makes the contender's codec for a message type. */
  public interface Factory {
    <T> Codec<T> create(CodecFamily<T> family);
  }

  /** Why this build lacks the codec, with the remedy. */
  public Optional<String> whyMissing(CodecFamily<?> family) {
    try {
      var _ = factory.create(family);
      return Optional.empty();
    } catch (MissingCodecException missing) {
      return Optional.of(String.valueOf(missing.getMessage()));
    }
  }

  public <T> Codec<T> codecFor(Workload<T> workload) {
    return factory.create(workload.family());
  }
}
