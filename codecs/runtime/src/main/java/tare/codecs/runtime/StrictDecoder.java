package tare.codecs.runtime;

/** The decoding of a binary codec for a caller that must not lose data, such as a store. */
public interface StrictDecoder<T> {
  /**
   * Like {@link Codec#decode}, but rejects a field that the model lacks, at any depth, where that
   * skips it. It is safe on untrusted input with every codec.
   *
   * @throws DecodingException if {@code payload} is malformed, or with an unknown field's number
   */
  T decodeStrictly(byte[] payload);
}
