package tare.codecs.conformance;

import static tare.codecs.conformance.RandomValues.pick;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import tare.codecs.catalog.Format;

/** Truncated, damaged and random bytes, in every format. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class DamagedInputTest {
  @Property(seed = "1", tries = 12_000)
  void damagedMessages(
      @ForAll(supplier = Subjects.class) Subject<?> subject,
      @ForAll Format format,
      @ForAll Random random) {
    byte[] input = ByteDamage.apply(subject.payload(format, random), random);
    AnyBytes.expectBothOutcomes(AnyBytes.check(subject, format, input));
  }

  @Property(seed = "2", tries = 90)
  void messagesCutShort(
      @ForAll(supplier = Subjects.class) Subject<?> subject,
      @ForAll Format format,
      @ForAll Random random) {
    byte[] whole = subject.payload(format, random);
    for (int length = whole.length - 1; length >= 0; length -= 1 + (whole.length - length) / 20) {
      AnyBytes.check(subject, format, Arrays.copyOf(whole, length));
    }
  }

  @Property(seed = "3", tries = 2_000)
  void noise(
      @ForAll(supplier = Subjects.class) Subject<?> subject,
      @ForAll Format format,
      @ForAll Random random) {
    byte[] noise = new byte[random.nextInt(64)];
    // Small bytes make plausible tags, lengths and offsets.
    int bound = pick(random, List.of(5, 32, 256));
    for (int i = 0; i < noise.length; i++) {
      noise[i] = (byte) random.nextInt(bound);
    }
    AnyBytes.check(subject, format, noise);
  }

  @Property(seed = "4", tries = 1_000)
  void messagesOfAnotherType(
      @ForAll(supplier = Subjects.class) Subject<?> writer,
      @ForAll(supplier = Subjects.class) Subject<?> reader,
      @ForAll Format format,
      @ForAll Random random) {
    AnyBytes.check(reader, format, writer.payload(format, random));
  }
}
