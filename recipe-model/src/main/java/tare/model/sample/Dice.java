package tare.model.sample;

import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/**
 * Seeded numbers and codes. It calls only those methods of {@link Random} whose algorithm is part
 * of their specification, so every JDK gives the same values.
 */
public final class Dice {
  private static final long START_OF_2024_MILLIS = 1_704_067_200_000L;

  private final Random random;

  private Dice(long seed) {
    this.random = new Random(seed);
  }

  /** The dice for one sample of a series. */
  public static Dice seeded(String series, int index) {
    // Random's first outputs for neighbouring seeds are alike, so the seed is scrambled.
    long seed = (((long) series.hashCode() << 32) + index) * 0x9E3779B97F4A7C15L;
    return new Dice(seed ^ (seed >>> 29));
  }

  /** Both ends are included. */
  public int between(int min, int max) {
    return min + random.nextInt(max - min + 1);
  }

  /** True that many times in a hundred. */
  public boolean percent(int chance) {
    return random.nextInt(100) < chance;
  }

  /** An even draw from 0 to 2^count - 1. */
  public long bits(int count) {
    return random.nextLong() >>> (Long.SIZE - count);
  }

  /**
   * Below 2^maxBits, with short numbers as likely as long ones, as among real counts and prices.
   */
  public long ofAnySize(int maxBits) {
    return bits(between(1, maxBits));
  }

  public <E> E pick(List<E> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Shares no memory with the choice, as strings that came from outside never do. */
  public String copyOfOne(List<String> choices) {
    return String.valueOf(pick(choices).toCharArray());
  }

  /** A moment within about two years. */
  public long epochMillis() {
    return START_OF_2024_MILLIS + bits(36);
  }

  public byte[] bytes(int count) {
    byte[] bytes = new byte[count];
    random.nextBytes(bytes);
    return bytes;
  }

  /** Random bytes as URL-safe text. */
  public String token(int byteCount) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes(byteCount));
  }

  /** A version 4 UUID. */
  public String uuid() {
    long high = (random.nextLong() & ~0xF000L) | 0x4000L;
    long low = (random.nextLong() >>> 2) | Long.MIN_VALUE;
    return new UUID(high, low).toString();
  }

  /** Puts a capital letter for each {@code A} of the pattern, and a digit for each {@code 9}. */
  public String code(String pattern) {
    char[] code = pattern.toCharArray();
    for (int i = 0; i < code.length; i++) {
      if (code[i] == 'A') {
        code[i] = (char) between('A', 'Z');
      } else if (code[i] == '9') {
        code[i] = (char) between('0', '9');
      }
    }
    return String.valueOf(code);
  }
}
