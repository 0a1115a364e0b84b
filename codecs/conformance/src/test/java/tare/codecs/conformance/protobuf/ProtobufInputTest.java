package tare.codecs.conformance.protobuf;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.codecs.catalog.Format.PROTOBUF;
import static tare.codecs.conformance.Records.blank;
import static tare.codecs.conformance.Records.only;
import static tare.codecs.conformance.Records.with;
import static tare.codecs.conformance.Subjects.CONTAINERS;
import static tare.codecs.conformance.Subjects.RECIPE;
import static tare.codecs.conformance.Subjects.SCALARS;
import static tare.codecs.conformance.Subjects.TREE;
import static tare.codecs.conformance.Subjects.WIDE;
import static tare.codecs.conformance.protobuf.WireField.FIXED32;
import static tare.codecs.conformance.protobuf.WireField.FIXED64;
import static tare.codecs.conformance.protobuf.WireField.bytes;
import static tare.codecs.conformance.protobuf.WireField.group;
import static tare.codecs.conformance.protobuf.WireField.message;
import static tare.codecs.conformance.protobuf.WireField.scalar;
import static tare.codecs.conformance.protobuf.WireField.text;
import static tare.codecs.conformance.protobuf.WireField.varint;
import static tare.codecs.conformance.protobuf.WireField.write;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tare.codecs.conformance.AnyBytes;
import tare.codecs.conformance.DeepTrees;
import tare.codecs.conformance.Inputs;
import tare.codecs.conformance.model.Colour;
import tare.codecs.conformance.model.Containers;
import tare.codecs.conformance.model.Label;
import tare.codecs.conformance.model.Part;
import tare.codecs.conformance.model.Scalars;
import tare.codecs.conformance.model.Tree;
import tare.model.recipe.Ingredient;
import tare.model.recipe.IngredientUsed;
import tare.model.recipe.Recipe;
import tare.model.recipe.Unit;
import tare.model.wide.Wide;

/** What other writers may send, and what protobuf-java makes of it. */
class ProtobufInputTest {
  private static final Inputs INPUTS = new Inputs(PROTOBUF);
  private static final WireField RED = varint(17, 7);
  private static final WireField LABEL = message(2, text(1, "a"));
  private static final Part PART = new Part(Colour.RED, new Label("a", 0), List.of(), "");

  private static byte[] hex(String digits) {
    return HexFormat.ofDelimiter(" ").parseHex(digits);
  }

  private static void assertContainers(String name, Object expected, WireField... fields) {
    INPUTS.assertRead(CONTAINERS, write(fields), only(Containers.class, name, expected));
  }

  @Test
  void numbersArePositionsUnlessPinned() {
    Recipe recipe =
        new Recipe("a", "", List.of(new IngredientUsed(new Ingredient("", ""), -1, Unit.OUNCE)));
    assertThat(RECIPE.direct(PROTOBUF).encode(recipe))
        .isEqualTo(hex("0A 01 61 1A 0F 0A 00 10 FF FF FF FF FF FF FF FF FF 01 18 01"));
    assertThat(
            CONTAINERS
                .direct(PROTOBUF)
                .encode(only(Containers.class, "maybePart", with(PART, "note", "n"))))
        .isEqualTo(write(message(2, text(1, "n"), LABEL, RED)));
  }

  @Test
  void aMapEntryAlwaysCarriesItsKeyAndValue() {
    assertThat(WIDE.direct(PROTOBUF).encode(only(Wide.class, "totals", Map.of("", 0L))))
        .isEqualTo(write(varint(7, 1), message(17, text(1, ""), varint(2, 0))));
  }

  @Test
  void fieldsComeInAnyOrderAndTheLastScalarWins() {
    INPUTS.assertRead(
        RECIPE,
        write(text(2, "d"), text(1, "old"), text(1, "new")),
        new Recipe("new", "d", List.of()));
  }

  @Test
  void aMessageSentTwiceIsMergedBeforeItIsJudged() {
    assertContainers(
        "maybePart",
        new Part(Colour.RED, new Label("a", 5), List.of(1, 2), ""),
        message(2, LABEL, varint(15, 1), varint(17, 99)),
        text(99, "between"),
        message(2, RED, message(2, varint(2, 5)), varint(15, 2)));
  }

  @Test
  void packedAndUnpackedNumbersMix() {
    assertContainers(
        "colours",
        List.of(Colour.RED, Colour.GREEN, Colour.BLUE, Colour.GREEN),
        varint(5, 7),
        bytes(5, hex("01 AC 02")),
        bytes(5, new byte[0]),
        varint(5, 1));
  }

  @Test
  void unknownFieldsGroupsAndWrongWireTypesAreSkipped() {
    byte[] input =
        write(
            varint(99, 1),
            scalar(98, FIXED32, 1),
            scalar(97, FIXED64, 1),
            bytes(96, hex("FF")),
            text(1, "kept"),
            group(95, text(1, "lost"), group(95)),
            varint(1, 5),
            group(2),
            scalar(3, FIXED32, 1));
    INPUTS.assertRead(RECIPE, input, new Recipe("kept", "", List.of()));
  }

  @Test
  void aMapEntryMayLackPartsOrHaveMore() {
    assertContainers("colourByName", Map.of("", Colour.RED), message(14, varint(2, 7)));
    assertContainers(
        "colourByName",
        Map.of("k", Colour.RED),
        message(14, varint(2, 7), varint(3, 1), text(1, "k")));
    assertContainers("rowByName", Map.of("k", List.of()), message(16, text(1, "k")));
    INPUTS.assertRefused(CONTAINERS, write(message(14, text(1, "k"))));
    INPUTS.assertRefused(CONTAINERS, write(message(15, text(1, "k"))));
  }

  @Test
  void aRepeatedKeyReplacesItsValueWithoutMerging() {
    WireField good = message(15, text(1, "k"), message(2, RED, LABEL));
    WireField lacksColour = message(15, text(1, "k"), message(2, LABEL, text(1, "note")));
    assertContainers("partByName", Map.of("k", PART), lacksColour, good);
    INPUTS.assertRefused(CONTAINERS, write(good, lacksColour));
    assertContainers(
        "colourByName",
        Map.of("k", Colour.RED),
        message(14, text(1, "k"), varint(2, 99)),
        message(14, text(1, "k"), varint(2, 7)));
  }

  @Test
  void aRepeatedKeyKeepsItsFirstPlaceEvenIfItsFirstValueWasBad() {
    Map<String, Colour> expected = new LinkedHashMap<>();
    expected.put("a", Colour.RED);
    expected.put("b", Colour.GREEN);
    assertContainers(
        "colourByName",
        expected,
        message(14, text(1, "a")),
        message(14, text(1, "b"), varint(2, 1)),
        message(14, text(1, "a"), varint(2, 7)));
  }

  @Test
  void aReplacedValueMustStillBeWellFormed() {
    INPUTS.assertRefused(RECIPE, write(bytes(1, hex("C3 28")), text(1, "fine")));
    INPUTS.assertRefused(
        CONTAINERS,
        write(
            message(15, text(1, "k"), message(2, bytes(1, hex("FF")))),
            message(15, text(1, "k"), message(2, RED, LABEL))));
  }

  @Test
  void aReplacedValueMayBeTooDeep() {
    byte[] tooDeep = TREE.stock(PROTOBUF).encode(DeepTrees.BARE_RECORDS.withLevels(64));
    byte[] input = write(message(4, text(1, "k"), bytes(2, tooDeep)), message(4, text(1, "k")));
    INPUTS.assertRead(TREE, input, only(Tree.class, "named", Map.of("k", blank(Tree.class))));
  }

  @ParameterizedTest
  @CsvSource({
    "a padded value, 18 85 80 80 00",
    "a padded tag, 98 80 00 05",
    "a padded length, 0A 80 80 00 18 05",
    "high bits in an int, 18 85 80 80 80 F0 01",
    "high bits in a length, 0A 80 80 80 80 10 18 05"
  })
  void looseVarintsAreRead(String fault, String input) {
    INPUTS.assertRead(SCALARS, hex(input), only(Scalars.class, "count", 5));
  }

  @Test
  void rejectsContinuationBitInTenthVarintByte() {
    String overlong = "FF FF FF FF FF FF FF FF FF 81";
    INPUTS.assertRefusedAt("Scalars.serial", SCALARS, hex("20 " + overlong));
    INPUTS.assertRefusedAt("Scalars.count", SCALARS, hex("18 " + overlong));
  }

  @Test
  void anyBitMakesABooleanTrue() {
    INPUTS.assertRead(SCALARS, write(varint(2, 1L << 40)), only(Scalars.class, "flag", true));
  }

  @ParameterizedTest
  @CsvSource({
    "a 2 GB string, 0A FF FF FF FF 07",
    "a negative length, 0A FF FF FF FF 0F",
    "bad UTF-8, 0A 02 C3 28",
    "an overlong NUL, 0A 02 C0 80",
    "an encoded surrogate, 0A 03 ED A0 BD",
    "a code point past the last, 0A 04 F4 90 80 80",
    "a character cut short, 0A 02 E2 82"
  })
  void badTextIsRefusedByName(String fault, String input) {
    INPUTS.assertRefusedAt("Recipe.name", RECIPE, hex(input));
  }

  @ParameterizedTest
  @CsvSource({
    "field number 0, 00 00",
    "field number 0 with a length, 02 00",
    "wire type 6, 0E 00",
    "wire type 7, 0F 00",
    "a stray end of group, 0C",
    "the end of another group, 0B 14",
    "a group that never ends, 0B",
    "a varint of 11 bytes, 08 80 80 80 80 80 80 80 80 80 80 00",
    "packed ints cut mid-value, 52 02 01 80 08 01",
    "packed floats cut mid-value, 62 05 00 00 00 00 00",
    "a 2 GB run of doubles, 6A F8 FF FF FF 07",
    "a field that outgrows its message, 82 01 02 0A 03 08 01 08 01"
  })
  void brokenFramingIsRefused(String fault, String input) {
    INPUTS.assertRefused(WIDE, hex("38 01 " + input));
  }

  @Test
  void absentAndUnknownMembersAreRefusedByPath() {
    WireField good = message(3, message(1), varint(3, 1));
    INPUTS.assertRefusedAt(
        "Recipe.ingredients[3].unit", RECIPE, write(good, good, good, message(3, message(1))));
    INPUTS.assertRefusedAt(
        "Recipe.ingredients[1].ingredient", RECIPE, write(good, message(3, varint(3, 1)), good));
    assertThat(INPUTS.assertRefused(RECIPE, write(message(3, message(1), varint(3, 99)))))
        .hasMessageStartingWith("Recipe.ingredients[0].unit")
        .hasMessageContaining("99");
  }

  @Test
  void groupsNestAsDeepAsProtobufJavaAllows() {
    for (int depth = 1; depth < 300; depth++) {
      AnyBytes.check(RECIPE, PROTOBUF, nestedGroups(depth));
      AnyBytes.check(TREE, PROTOBUF, write(message(2, bytes(2, nestedGroups(depth)))));
    }
    INPUTS.assertRefused(RECIPE, nestedGroups(100_000));
  }

  private static byte[] nestedGroups(int depth) {
    return HexFormat.of().parseHex("7B".repeat(depth) + "7C".repeat(depth));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void thousandsOfLevelsOverflowNoStack(int fieldNumber) {
    byte[] input = {};
    for (int i = 0; i < 10_000; i++) {
      input = write(bytes(fieldNumber, input));
    }
    INPUTS.assertRefused(TREE, input);
  }

  /** A reader that copied the earlier value at each merge would need memory by the square. */
  @Test
  void manyMergesCostMemoryInProportion() {
    List<WireField> pieces =
        new ArrayList<>(Collections.nCopies(20_000, message(2, varint(15, 1))));
    pieces.add(message(2, RED, LABEL));
    assertContainers(
        "maybePart",
        with(PART, "sizes", Collections.nCopies(20_000, 1)),
        pieces.toArray(WireField[]::new));
  }

  /** A reader that gathered a message's pieces anew at each level would need time by the power. */
  @Test
  void mergesAtEveryLevelAreRead() {
    WireField chain = message(2);
    for (int i = 0; i < 61; i++) {
      chain = message(2, message(2), chain, message(2));
    }
    INPUTS.assertRead(
        TREE, write(chain), DeepTrees.RECORDS_ENDING_IN_EMPTY_CONTAINERS.withLevels(64));
  }
}
