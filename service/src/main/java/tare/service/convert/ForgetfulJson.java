package tare.service.convert;

import java.util.function.BiFunction;
import java.util.function.Supplier;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.json.KeyMemory;
import tools.jackson.core.StreamReadConstraints;

/** Replaces a JSON codec before the keys that it remembers can fill the heap. */
final class ForgetfulJson<T> implements Codec<T> {
  static final int MOST_KEY_BYTES = 2 * 1024 * 1024;

  private final Supplier<Codec<T>> maker;
  private volatile Codec<T> current;
  private volatile int keys;

  /** An upper bound, since Jackson tells only how many keys it holds. */
  private long keyBytes;

  ForgetfulJson(Supplier<Codec<T>> maker, Codec<T> first) {
    this.maker = maker;
    current = first;
  }

  @Override
  public byte[] encode(T value) {
    return current.encode(value);
  }

  @Override
  public T decode(byte[] payload) {
    return read(payload, Codec::decode);
  }

  @Override
  public Object peek(byte[] payload) {
    return read(payload, Codec::peek);
  }

  private <R> R read(byte[] payload, BiFunction<Codec<T>, byte[], R> how) {
    try {
      return how.apply(current, payload);
    } finally {
      if (rememberedKeys() != keys) {
        count(payload.length);
      }
    }
  }

  private int rememberedKeys() {
    return ((KeyMemory) current).rememberedKeys();
  }

  private synchronized void count(int payloadBytes) {
    int now = rememberedKeys();
    // Jackson starts again by itself when it holds too many.
    if (now < keys) {
      keyBytes = 0;
      keys = 0;
    }
    keyBytes +=
        Math.min(payloadBytes, (long) (now - keys) * StreamReadConstraints.DEFAULT_MAX_NAME_LEN);
    keys = now;
    if (keyBytes > MOST_KEY_BYTES) {
      current = maker.get();
      keyBytes = 0;
      keys = 0;
    }
  }
}
