package tare.codecs.stock;

/**
 * The steps of a stock binary codec, for timing them one by one. Encoding is {@code
 * write(build(value))} and decoding is {@code map(parse(payload))}.
 *
 * @param <B> the library's form of a message on the way out
 * @param <P> the library's form of a message on the way in
 */
public interface Phases<T, B, P> {
  /** Builds as encoding does. The result may be overwritten by this thread's next call. */
  B build(T value);

  /** Builds a result that no later call touches. */
  B buildDetached(T value);

  /** Writes a fresh array. protobuf remembers sizes, so only a message's first write is typical. */
  byte[] write(B built);

  /** Parses protobuf. For FlatBuffers this only wraps the array. */
  P parse(byte[] payload);

  /** Reads every field where it lies, strings included, and folds them into one number. */
  long readAll(P parsed);

  T map(P parsed);
}
