package tare.service.convert;

import java.util.function.Consumer;
import java.util.function.Supplier;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.StrictDecoder;
import tare.codecs.runtime.json.KeyMemory;
import tare.codecs.stock.FlatBuffersPhases;

/** Adds to a codec the checks that a client's input needs. */
final class UntrustedInputCodecs {
  private UntrustedInputCodecs() {}

  @SuppressWarnings("unchecked") // A Codec<T> that is a StrictDecoder is a StrictDecoder<T>.
  static <T> Codec<T> create(Supplier<Codec<T>> factory) {
    Codec<T> codec = factory.get();
    return switch (codec) {
      case FlatBuffersPhases<?, ?> unchecked ->
          new StrictCodec<>(codec, (StrictDecoder<T>) codec, unchecked::verify);
      case StrictDecoder<?> decoder ->
          new StrictCodec<>(codec, (StrictDecoder<T>) decoder, _ -> {});
      case KeyMemory _ -> new ForgetfulJson<>(factory, codec);
      default -> codec;
    };
  }

  /**
   * Rejects an unknown binary field, which a save would lose, as JSON's decode rejects a key.
   *
   * @param peekVerifier makes the checks that the codec's {@code peek} lacks
   */
  private record StrictCodec<T>(
      Codec<T> codec, StrictDecoder<T> decoder, Consumer<byte[]> peekVerifier) implements Codec<T> {
    @Override
    public byte[] encode(T value) {
      return codec.encode(value);
    }

    @Override
    public T decode(byte[] payload) {
      return decoder.decodeStrictly(payload);
    }

    @Override
    public Object peek(byte[] payload) {
      peekVerifier.accept(payload);
      return codec.peek(payload);
    }
  }
}
