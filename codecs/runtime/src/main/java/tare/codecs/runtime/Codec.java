package tare.codecs.runtime;

/**
 * Turns messages of one type into bytes and back. Safe to share between threads. The caller owns
 * every array that it passes or receives.
 */
public interface Codec<T> {
  /**
   * Returns a fresh array that holds exactly the message.
   *
   * @throws EncodingException if the format cannot carry the value
   */
  byte[] encode(T value);

  /**
   * Builds the whole message. Its lists are {@code ArrayList}s and its maps {@code LinkedHashMap}s.
   *
   * @throws DecodingException if the bytes are not such a message
   */
  T decode(byte[] payload);

  /**
   * Reads the message's projection, or the whole message where it has none. What it skips it does
   * not check, so it may accept bytes that {@link #decode} refuses.
   *
   * @throws DecodingException if the part that it reads is malformed
   */
  Object peek(byte[] payload);
}
