package tare.codecs.runtime.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

class CompactJsonTest {
  private static final JsonFactory PLAIN = JsonSettings.newFactory(0);
  private static final JsonFactory FAST = new ArrayParser.Factory(PLAIN);
  private static final byte[] SAMPLE =
      """
      [{"a":[0,-0.5e+3,12E4,true,false,null],"":{},"b":"é\\n\\"한🚲"},[[],["x"]],7]\
      """
          .getBytes(UTF_8);
  private static final byte[] LIKELY = "{}[]\",:\\0-.eu \t".getBytes(UTF_8);

  /** Where the first value ends, or nothing if it is refused. */
  private static Optional<Long> skip(JsonFactory factory, byte[] json) {
    try (JsonParser parser = factory.createParser(ObjectReadContext.empty(), json)) {
      parser.nextToken();
      parser.skipChildren();
      return Optional.of(parser.currentLocation().getByteOffset());
    } catch (JacksonException e) {
      return Optional.empty();
    }
  }

  @Test
  void usualJsonTakesTheShortcut() {
    assertThat(CompactJson.findClose(SAMPLE, 1, SAMPLE.length, false, 2))
        .isEqualTo(SAMPLE.length - 1);
  }

  @Test
  void theLimitOnDepthIsJacksons() {
    for (int levels : List.of(64, 65)) {
      byte[] json = ("[".repeat(levels) + "]".repeat(levels)).getBytes(UTF_8);
      assertThat(skip(FAST, json).isPresent()).isEqualTo(levels == 64);
    }
  }

  @Property(seed = "1", tries = 30_000, shrinking = ShrinkingMode.OFF)
  void damagedJsonIsSkippedOrRefusedAsJacksonDoes(@ForAll Random random) {
    byte[] json =
        Arrays.copyOf(
            SAMPLE,
            random.nextInt(10) == 0 ? 2 + random.nextInt(SAMPLE.length - 1) : SAMPLE.length);
    for (int changes = random.nextInt(3); changes > 0; changes--) {
      json[1 + random.nextInt(json.length - 1)] =
          random.nextBoolean()
              ? LIKELY[random.nextInt(LIKELY.length)]
              : (byte) (1 + random.nextInt(254));
    }
    assertThat(skip(FAST, json)).as(HexFormat.of().formatHex(json)).isEqualTo(skip(PLAIN, json));
  }
}
