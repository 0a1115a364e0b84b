package tare.codecs.conformance;

import static tare.codecs.conformance.RandomValues.pick;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;

/** Damages a payload without knowing its format. */
public final class ByteDamage {
  private static final List<Integer> BYTES =
      List.of(0, 1, 2, 4, 0x7F, 0x80, 0xC0, 0xED, 0xF4, 0xFF);
  private static final List<Integer> WORDS =
      List.of(
          0,
          4,
          8,
          -4,
          -1,
          0x8000,
          0xFFFF,
          1 << 29,
          1 << 30,
          Integer.MAX_VALUE,
          Integer.MAX_VALUE - 3,
          Integer.MIN_VALUE);

  private ByteDamage() {}

  /** Returns a copy with one to three faults. */
  public static byte[] apply(byte[] payload, Random random) {
    byte[] damaged = payload.clone();
    for (int left = 1 + random.nextInt(3); left > 0 && damaged.length >= 4; left--) {
      damaged = once(damaged, random);
    }
    return damaged;
  }

  private static byte[] once(byte[] bytes, Random random) {
    int at = random.nextInt(bytes.length);
    int word = 4 * random.nextInt(bytes.length / 4);
    ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    switch (random.nextInt(8)) {
      case 0 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
      case 1 -> bytes[at] = (byte) random.nextInt();
      case 2 -> bytes[at] = pick(random, BYTES).byteValue();
      case 3 -> bytes[at] = bytes[random.nextInt(bytes.length)];
      case 4 -> words.putInt(word, pick(random, WORDS));
      case 5 -> words.putInt(word, words.getInt(word) + 4 * (random.nextInt(17) - 8));
      case 6 -> words.putShort(word + 2 * random.nextInt(2), (short) (2 * random.nextInt(12)));
      default -> {
        return cutOrRepeat(
            bytes, at, Math.max(0, Math.min(bytes.length, at + random.nextInt(17) - 8)));
      }
    }
    return bytes;
  }

  /** The bytes before one position, then those from another. */
  private static byte[] cutOrRepeat(byte[] bytes, int until, int from) {
    return ByteBuffer.allocate(until + bytes.length - from)
        .put(bytes, 0, until)
        .put(bytes, from, bytes.length - from)
        .array();
  }
}
