package tare.codecs.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static tare.codecs.catalog.Format.FLATBUFFERS;
import static tare.codecs.catalog.Format.JSON;
import static tare.codecs.catalog.Format.PROTOBUF;
import static tare.codecs.conformance.Records.assertDecoded;
import static tare.codecs.conformance.Records.blank;
import static tare.codecs.conformance.Records.only;
import static tare.codecs.conformance.Subjects.CONTAINERS;
import static tare.codecs.conformance.Subjects.RECIPE;
import static tare.codecs.conformance.Subjects.SCALARS;
import static tare.codecs.conformance.Subjects.WIDE;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.conformance.model.Colour;
import tare.codecs.conformance.model.Containers;
import tare.codecs.conformance.model.Empty;
import tare.codecs.conformance.model.Scalars;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.DecodingException;
import tare.codecs.runtime.EncodingException;
import tare.model.recipe.Ingredient;
import tare.model.recipe.IngredientUsed;
import tare.model.recipe.Recipe;
import tare.model.recipe.Unit;
import tare.model.wide.Wide;

/** Values at which a format, or a fast path, changes its ways. */
class EdgeValuesTest {
  private static final List<String> HALF_PAIRS =
      List.of(
          "\uD83D",
          "\uDEB2",
          "a\uD83Dz",
          "\uDEB2\uD83D",
          "\uD83D\uD83D\uDEB2",
          "a".repeat(200) + "\uD83D");

  private static void checkScalar(String name, Object value) {
    Compatibility.check(SCALARS, only(Scalars.class, name, value));
  }

  @Test
  void aMessageOfEmptyValuesIsNoBytesOfProtobuf() {
    for (Codec<Scalars> codec : SCALARS.both(PROTOBUF)) {
      assertThat(codec.encode(blank(Scalars.class))).isEmpty();
      assertDecoded(blank(Scalars.class), codec.decode(new byte[0]));
    }
  }

  @ParameterizedTest
  @MethodSource(Contenders.ALL)
  void textTravelsAsPlainUtf8(Contender contender) {
    assertThat(SCALARS.codec(contender).encode(only(Scalars.class, "text", "é🚲")))
        .containsSequence(0xC3, 0xA9, 0xF0, 0x9F, 0x9A, 0xB2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a", "é", "€", "🚲", "\0", "\uFFFD", "\"", "?"})
  void textAroundEachLengthWhereAPrefixGrows(String odd) {
    int width = odd.getBytes(UTF_8).length;
    for (int bytes :
        new int[] {4, 7, 8, 9, 42, 43, 126, 127, 128, 129, 5_461, 5_462, 16_383, 16_384, 70_000}) {
      String ascii = "x".repeat(bytes - width);
      checkScalar("text", ascii + odd);
      checkScalar("text", odd + ascii);
      checkScalar("text", "x".repeat(bytes % width) + odd.repeat(bytes / width));
    }
  }

  /** Jackson writes long text in segments, and a pair may lie across two of them. */
  @Test
  void surrogatePairsAtEveryPositionOfALongText() {
    checkScalar("text", "🚲".repeat(10_000));
    checkScalar("text", "x" + "🚲".repeat(10_000));
    Compatibility.check(
        CONTAINERS,
        only(Containers.class, "colourByName", Map.of("x" + "🚲".repeat(3_000), Colour.RED)));
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 16_355, 2_097_125})
  void nestedMessagesAroundEachLengthWhereAPrefixGrows(int from) {
    for (int length = from; length < from + 32; length += from > 20_000 ? 5 : 1) {
      Ingredient ingredient = new Ingredient("", "x".repeat(length));
      Compatibility.check(
          RECIPE, new Recipe("", "", List.of(new IngredientUsed(ingredient, 1, Unit.CUP))));
    }
  }

  @Test
  void aJsonKeyMayHave50000Bytes() {
    Compatibility.check(WIDE, only(Wide.class, "totals", Map.of("k".repeat(50_000), 1L)));
    Wide tooLong = only(Wide.class, "totals", Map.of("k".repeat(60_000), 1L));
    for (Codec<Wide> codec : WIDE.both(Format.JSON)) {
      assertThatExceptionOfType(DecodingException.class)
          .isThrownBy(() -> codec.decode(codec.encode(tooLong)))
          .withMessageContaining("50000");
    }
  }

  @Test
  void longListsAndBytes() {
    checkScalar("blob", new byte[100_001]);
    Compatibility.check(WIDE, only(Wide.class, "counts", Collections.nCopies(20_000, -1)));
    Compatibility.check(
        CONTAINERS, only(Containers.class, "empties", Collections.nCopies(50_000, new Empty())));
    Compatibility.check(
        CONTAINERS, only(Containers.class, "sparseParts", Collections.nCopies(50_000, null)));
  }

  /** Jackson interns keys in a table that it guards against floods. */
  @Test
  void manyMapKeysWithOneHash() {
    Map<String, Long> totals = new LinkedHashMap<>();
    for (long i = 0; i < 2_048; i++) {
      totals.put(Long.toBinaryString(2_048 + i).replace("0", "Aa").replace("1", "BB"), i);
    }
    Compatibility.check(WIDE, only(Wide.class, "totals", totals));
  }

  @ParameterizedTest
  @ValueSource(
      doubles = {
        0.0,
        -0.0,
        -1,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.MIN_VALUE,
        Double.MAX_VALUE,
        Float.MIN_VALUE,
        Float.MAX_VALUE,
        2.0E+23
      })
  void floatsKeepTheirBits(double value) {
    checkScalar("amount", value);
    checkScalar("maybeAmount", value);
    checkScalar("ratio", (float) value);
    checkScalar("maybeRatio", (float) value);
    Compatibility.check(WIDE, only(Wide.class, "scores", Map.of("", value)));
    Compatibility.check(WIDE, only(Wide.class, "readings", List.of((float) value)));
  }

  @ParameterizedTest
  @EnumSource(names = {"PROTOBUF", "FLATBUFFERS"})
  void binaryFormatsKeepANanPayload(Format format) {
    long bits = 0x7FF8_0000_0000_BEEFL;
    for (Codec<Scalars> codec : SCALARS.both(format)) {
      byte[] payload = codec.encode(only(Scalars.class, "amount", Double.longBitsToDouble(bits)));
      assertThat(Double.doubleToRawLongBits(codec.decode(payload).amount())).isEqualTo(bits);
    }
  }

  @ParameterizedTest
  @ValueSource(
      longs = {0, -1, Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE})
  void wholeNumbersKeepTheirValue(long value) {
    checkScalar("count", (int) value);
    checkScalar("maybeCount", (int) value);
    checkScalar("serial", value);
    checkScalar("maybeSerial", value);
  }

  @Test
  void emptyAndZeroStayDistinctFromNull() {
    checkScalar("maybeText", "");
    checkScalar("maybeFlag", false);
    checkScalar("maybeBlob", new byte[0]);
    Map.of(
            "maybeSerials", List.of(),
            "maybeBlobs", Map.of(),
            "sparseCounts", Arrays.asList(4, null, 0),
            "sparseTexts", Arrays.asList(null, ""),
            "sparseRatios", Collections.singletonMap("", null),
            "ragged", Arrays.asList(null, List.of(), Arrays.asList(null, 0)))
        .forEach(
            (name, value) -> Compatibility.check(CONTAINERS, only(Containers.class, name, value)));
  }

  @ParameterizedTest
  @EnumSource(names = {"PROTOBUF", "FLATBUFFERS"})
  void directBinaryEncodersRefuseHalfASurrogatePair(Format format) {
    for (String text : HALF_PAIRS) {
      assertThatExceptionOfType(EncodingException.class)
          .isThrownBy(() -> SCALARS.direct(format).encode(only(Scalars.class, "maybeText", text)))
          .withMessageStartingWith("Scalars.maybeText: ")
          .withMessageContaining("surrogate");
      assertThatExceptionOfType(EncodingException.class)
          .isThrownBy(
              () -> WIDE.direct(format).encode(only(Wide.class, "totals", Map.of(text, 1L))))
          .withMessageStartingWith("Wide.totals");
    }
  }

  @Test
  void stockLibrariesReplaceOrRefuseHalfASurrogatePair() {
    Scalars value = only(Scalars.class, "text", "a\uD83D");
    Codec<Scalars> protobuf = SCALARS.stock(PROTOBUF);
    assertThat(protobuf.decode(protobuf.encode(value)).text()).isEqualTo("a?");
    assertThatExceptionOfType(EncodingException.class)
        .isThrownBy(() -> SCALARS.stock(FLATBUFFERS).encode(value));
  }

  @Test
  void jsonEscapesHalfASurrogatePair() {
    for (String text : HALF_PAIRS) {
      Scalars value = only(Scalars.class, "text", text);
      byte[] payload = SCALARS.direct(JSON).encode(value);
      assertThat(new String(payload, UTF_8))
          .isEqualTo(new String(SCALARS.stock(JSON).encode(value), UTF_8));
      SCALARS.both(JSON).forEach(codec -> assertDecoded(value, codec.decode(payload)));
    }
  }
}
