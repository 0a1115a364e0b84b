package tare.codecs.runtime.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

class Utf8Test {
  private static final int[] EDGE_BYTES = {
    0, 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0, 0xC1, 0xC2, 0xDF, 0xE0, 0xED, 0xEF, 0xF0,
    0xF4, 0xF5, 0xF8, 0xFF
  };

  private static final List<String> ODD =
      List.of(
          "?", ">", "\"", "\\", "\n", "\u0001", "é", "\u00BF", "Ł", "\u013F", "ж", "한", "\uFFFD",
          "🚲");

  private static String strictlyDecoded(byte[] bytes) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      return null;
    }
  }

  /** What follows the text would complete a character that is cut short. */
  private static void assertJudgedAsTheJdkDoes(byte[] text) {
    String expected = strictlyDecoded(text);
    byte[] followed = Arrays.copyOf(text, text.length + TextBlocks.BLOCK);
    Arrays.fill(followed, text.length, followed.length, (byte) 0xA0);
    for (byte[] input : List.of(text, followed)) {
      assertThat(Utf8Decoder.acquire().decodeOrNull(input, 0, text.length)).isEqualTo(expected);
    }
  }

  @Test
  void decodesAndRefusesAsTheJdkDoes() {
    for (int length = 1; length <= 4; length++) {
      for (int combination = 0; combination < Math.pow(EDGE_BYTES.length, length); combination++) {
        byte[] bytes = new byte[length];
        for (int i = 0, rest = combination; i < length; i++, rest /= EDGE_BYTES.length) {
          bytes[i] = (byte) EDGE_BYTES[rest % EDGE_BYTES.length];
        }
        assertJudgedAsTheJdkDoes(bytes);
      }
    }
  }

  @Test
  void oneForeignCharacterIsNoticedAtAnyPlaceOfAnyLength() {
    for (int length = 1; length < 270; length++) {
      for (int place = 0; place < length; place++) {
        for (String foreign : List.of("é", "Ł", "🚲")) {
          roundTrip(
              "a".repeat(place) + foreign + "z".repeat(length - place - 1), (length + place) % 11);
        }
      }
      roundTrip("a".repeat(length), length % 11);
    }
  }

  @Test
  void aPairIsKeptWholeAtTheEndOfAPiece() {
    for (int before = 1020; before < 1030; before++) {
      roundTrip("a".repeat(before) + "🚲" + "z".repeat(3000), 0);
    }
  }

  @Test
  void aBlockOfRoomIsLeftOrMoreIsAskedFor() {
    for (String odd : ODD) {
      for (int plain : List.of(0, 10, 100, 2000)) {
        String text = ("a".repeat(plain) + odd.repeat(4)).repeat(2) + "a".repeat(plain);
        int size = text.getBytes(UTF_8).length;
        for (int room = text.length(); room <= size; room++) {
          byte[] bytes = new byte[room + TextBlocks.BLOCK];
          int end = Utf8Encoder.encode(text, bytes, 0, false, new BulkEncoder());
          assertThat(end)
              .isIn(
                  room == size
                      ? List.of(size, Utf8Encoder.NEEDS_ROOM)
                      : List.of(Utf8Encoder.NEEDS_ROOM));
        }
      }
    }
  }

  private static void roundTrip(String text, int start) {
    byte[] bytes = new byte[start + (int) Utf8Encoder.mostRoom(text.length(), false)];
    Arrays.fill(bytes, (byte) 0xFF);
    int end = Utf8Encoder.encode(text, bytes, start, false, new BulkEncoder());
    assertThat(Arrays.copyOfRange(bytes, start, end)).isEqualTo(text.getBytes(UTF_8));
    // With foreign bytes around the text, and at the array's very end, where no block fits.
    for (byte[] input : List.of(bytes, Arrays.copyOf(bytes, end))) {
      assertThat(Utf8Decoder.acquire().decode(input, start, end - start)).isEqualTo(text);
    }
  }

  /** Runs of plain text between the characters that each take a path of their own. */
  private static String mixedText(Random random, List<String> odd) {
    StringBuilder text = new StringBuilder();
    int length = random.nextInt(1 << random.nextInt(12));
    int longestRun = 1 << random.nextInt(9);
    List<String> chosen = odd.stream().filter(each -> random.nextInt(3) == 0).toList();
    while (text.length() < length) {
      text.append("p".repeat(random.nextInt(longestRun)));
      text.append(chosen.isEmpty() ? " " : chosen.get(random.nextInt(chosen.size())));
    }
    return text.toString();
  }

  @Property(seed = "1", tries = 5_000, shrinking = ShrinkingMode.OFF)
  void anyMixOfCharactersMakesTheRoundTrip(@ForAll Random random) {
    roundTrip(mixedText(random, ODD), random.nextInt(11));
  }

  @Property(seed = "1", tries = 5_000, shrinking = ShrinkingMode.OFF)
  void anyMixOfCharactersIsEscapedAsJacksonDoes(@ForAll Random random) {
    String text = mixedText(random, Stream.concat(ODD.stream(), Stream.of("\uDEB2")).toList());
    byte[] bytes = new byte[(int) Utf8Encoder.mostRoom(text.length(), true)];
    int end = Utf8Encoder.encode(text, bytes, 0, true, new BulkEncoder());
    ByteArrayOutputStream expected = new ByteArrayOutputStream();
    try (JsonGenerator out =
        new JsonFactory().createGenerator(ObjectWriteContext.empty(), expected)) {
      out.writeString(text);
    }
    assertThat('"' + new String(bytes, 0, end, UTF_8) + '"').isEqualTo(expected.toString(UTF_8));
  }

  @Property(seed = "1", tries = 2_000, shrinking = ShrinkingMode.OFF)
  void halfASurrogatePairIsRefusedAnywhere(@ForAll Random random) {
    String half = random.nextBoolean() ? "\uD83D" : "\uDEB2";
    String text = mixedText(random, ODD) + half + mixedText(random, ODD);
    assertThatThrownBy(() -> roundTrip(text, 0)).hasMessageContaining("surrogate");
  }

  @Property(seed = "1", tries = 5_000, shrinking = ShrinkingMode.OFF)
  void damagedTextOfAnyLengthIsJudgedAsTheJdkDoes(@ForAll Random random) {
    byte[] bytes = (mixedText(random, ODD) + ".").getBytes(UTF_8);
    bytes[random.nextInt(bytes.length)] = (byte) EDGE_BYTES[random.nextInt(EDGE_BYTES.length)];
    assertJudgedAsTheJdkDoes(bytes);
  }
}
