package tare.codecs.runtime.bson;

import java.util.Optional;
import tare.codecs.runtime.GeneratedCodec;

/** The base of the generated codecs for the stored form. Its {@code peek} reads everything. */
public abstract class BsonCodec<T> extends GeneratedCodec<T, T> {
  protected BsonCodec(String rootName) {
    super(rootName);
  }

  /**
   * Encodes the value, or gives up as soon as the document passes the limit.
   *
   * @throws EncodingException if BSON cannot carry the value
   */
  public final Optional<byte[]> encodeWithin(T value, int maxBytes) {
    try {
      checkNesting(value);
      return Optional.of(writeWithin(value, maxBytes));
    } catch (BsonWriter.TooLarge tooLarge) {
      return Optional.empty();
    } catch (RuntimeException failure) {
      throw refuse(value, failure);
    }
  }

  /**
   * Checks the value without writing it.
   *
   * @throws EncodingException if BSON cannot carry the value
   */
  public final void checkWritable(T value) {
    try {
      inspect(value, inspection());
    } catch (RuntimeException failure) {
      throw refuse(value, failure);
    }
  }

  @Override
  protected final byte[] writeMessage(T value) {
    return writeWithin(value, Integer.MAX_VALUE);
  }

  private byte[] writeWithin(T value, int maxBytes) {
    BsonWriter out = BsonWriter.acquire(maxBytes);
    try {
      write(out, value);
      return out.toByteArray();
    } finally {
      out.release();
    }
  }

  @Override
  protected final T readMessage(byte[] payload) {
    try (BsonReader in = new BsonReader(payload)) {
      T value = read(in);
      in.expectEnd();
      return value;
    }
  }

  @Override
  protected final T readProjection(byte[] payload) {
    return readMessage(payload);
  }

  protected abstract void write(BsonWriter out, T value);

  protected abstract T read(BsonReader in);
}
