package tare.codecs.runtime.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.core.io.NumberOutput;

class DecimalsTest {
  private static void check(double value) {
    String ours =
        new String(JsonWriter.render(out -> out.writeDouble(value)), StandardCharsets.US_ASCII);
    assertThat(ours.replace("\"", "")).isEqualTo(NumberOutput.toString(value, true));
  }

  private static void check(float value) {
    String ours =
        new String(JsonWriter.render(out -> out.writeFloat(value)), StandardCharsets.US_ASCII);
    assertThat(ours.replace("\"", "")).isEqualTo(NumberOutput.toString(value, true));
  }

  @Test
  void matchesJacksonAroundEveryPowerOfTwoAndOfTen() {
    IntStream.rangeClosed(-1075, 1024).forEach(power -> checkAround(Math.scalb(1d, power)));
    IntStream.rangeClosed(-325, 309)
        .forEach(power -> checkAround(Double.parseDouble("1e" + power)));
  }

  private static void checkAround(double value) {
    for (double each :
        new double[] {Math.nextDown(value), value, Math.nextUp(value), -value, 2 * value}) {
      check(each);
    }
    float narrow = (float) value;
    for (float each : new float[] {Math.nextDown(narrow), narrow, Math.nextUp(narrow), -narrow}) {
      check(each);
    }
  }

  @Test
  void matchesJacksonOnRandomBitsAndOnShortDecimals() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 100_000; i++) {
      check(Double.longBitsToDouble(random.nextLong()));
      check(Float.intBitsToFloat(random.nextInt()));
      double typed =
          random.nextInt(-1_000_000, 1_000_000)
              * Math.pow(10, random.nextInt(8))
              / Math.pow(10, random.nextInt(12));
      check(typed);
      check((float) typed);
    }
  }
}
