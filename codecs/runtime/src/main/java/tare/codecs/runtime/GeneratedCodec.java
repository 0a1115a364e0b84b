package tare.codecs.runtime;

import java.util.function.Function;

/**
 * What every generated codec does around its format: it applies the nesting limit, and turns any
 * failure into a {@link CodecException}.
 *
 * @param <P> the projection
 */
public abstract class GeneratedCodec<T, P> implements Codec<T> {
  private final String rootName;

  protected GeneratedCodec(String rootName) {
    this.rootName = rootName;
  }

  @Override
  public final byte[] encode(T value) {
    try {
      checkNesting(value);
      return writeMessage(value);
    } catch (RuntimeException failure) {
      throw refuse(value, failure);
    }
  }

  @Override
  public final T decode(byte[] payload) {
    try {
      T value = readMessage(payload);
      checkNesting(value);
      return value;
    } catch (RuntimeException failure) {
      throw refuse(failure);
    }
  }

  /** Decodes with {@code reader} in place of {@link #readMessage}. */
  protected final T decodeWith(Function<byte[], T> reader, byte[] payload) {
    try {
      T value = reader.apply(payload);
      checkNesting(value);
      return value;
    } catch (RuntimeException failure) {
      throw refuse(failure);
    }
  }

  @Override
  public final P peek(byte[] payload) {
    try {
      return readProjection(payload);
    } catch (RuntimeException failure) {
      throw refuse(failure);
    }
  }

  protected final DecodingException refuse(RuntimeException failure) {
    return failure instanceof DecodingException refused
        ? refused
        : Refusal.of(failure).whileDecoding(rootName);
  }

  protected final EncodingException refuse(T value, RuntimeException failure) {
    return locate(value, failure).whileEncoding(rootName);
  }

  private Refusal locate(T value, RuntimeException failure) {
    try {
      inspect(value, inspection());
    } catch (RuntimeException located) {
      return Refusal.of(located);
    }
    return Refusal.of(failure);
  }

  protected abstract byte[] writeMessage(T value);

  protected abstract T readMessage(byte[] payload);

  protected abstract P readProjection(byte[] payload);

  /** Overridden for the types whose values can pass the limit. */
  protected void checkNesting(T value) {}

  /** Throws at the first part of the value that fails the inspection, with its path. */
  protected abstract void inspect(T value, Inspection inspection);

  /** What can stop this format from writing a value. */
  protected Inspection inspection() {
    return Inspection.NULLS_AND_TEXT;
  }
}
