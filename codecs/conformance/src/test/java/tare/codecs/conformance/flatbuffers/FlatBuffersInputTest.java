package tare.codecs.conformance.flatbuffers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static tare.codecs.catalog.Format.FLATBUFFERS;
import static tare.codecs.conformance.Records.blank;
import static tare.codecs.conformance.Records.only;
import static tare.codecs.conformance.Subjects.CONTAINERS;
import static tare.codecs.conformance.Subjects.RECIPE;
import static tare.codecs.conformance.Subjects.TREE;

import com.google.flatbuffers.FlatBufferBuilder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tare.codecs.conformance.Allocation;
import tare.codecs.conformance.Inputs;
import tare.codecs.conformance.Outcome;
import tare.codecs.conformance.StrictDecoding;
import tare.codecs.conformance.Subject;
import tare.codecs.conformance.model.Colour;
import tare.codecs.conformance.model.Containers;
import tare.codecs.conformance.model.Label;
import tare.codecs.conformance.model.Part;
import tare.codecs.conformance.model.Tree;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.DecodingException;
import tare.model.recipe.Ingredient;
import tare.model.recipe.IngredientUsed;
import tare.model.recipe.Recipe;
import tare.model.recipe.RecipeSamples;
import tare.model.recipe.Unit;

/** Buffers built slot by slot, as another program or another version of the schema would. */
class FlatBuffersInputTest {
  private static final Inputs INPUTS = new Inputs(FLATBUFFERS);
  private static final int CUP = 4;

  private final FlatBufferBuilder builder = new FlatBufferBuilder();

  /** A table whose fields are all offsets. An offset of 0 leaves the field out. */
  private int table(int... offsets) {
    builder.startTable(offsets.length);
    for (int slot = 0; slot < offsets.length; slot++) {
      builder.addOffset(slot, offsets[slot], 0);
    }
    return builder.endTable();
  }

  private int used(int ingredient, int unit) {
    builder.startTable(3);
    builder.addOffset(0, ingredient, 0);
    builder.addShort(2, (short) unit, 0);
    return builder.endTable();
  }

  private int text(String text) {
    return builder.createString(text);
  }

  private int list(int... offsets) {
    return builder.createVectorOfTables(offsets);
  }

  private int repeated(int count, int offset) {
    return list(IntStream.range(0, count).map(i -> offset).toArray());
  }

  private byte[] finish(int root) {
    builder.finish(root);
    return builder.sizedByteArray();
  }

  /** Overwrites four bytes of something that the builder made. */
  private static byte[] patched(byte[] buffer, int offset, int word) {
    byte[] copy = buffer.clone();
    ByteBuffer.wrap(copy).order(ByteOrder.LITTLE_ENDIAN).putInt(copy.length - offset, word);
    return copy;
  }

  private static <T> void assertRefusedWithin(long heap, Subject<T> subject, byte[] input) {
    INPUTS.assertRefused(subject, input);
    assertThat(Allocation.of(() -> Outcome.of(() -> subject.direct(FLATBUFFERS).decode(input))))
        .isLessThan(heap);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{\"gate\":12}", "{\"name\":\"Soup\",\"ingredients\":[]}"})
  void whatIsNoFlatBufferIsRefusedEvenByStock(String text) {
    byte[] input = text.getBytes(UTF_8);
    INPUTS.assertRefused(RECIPE, input);
    assertThatExceptionOfType(DecodingException.class)
        .isThrownBy(() -> RECIPE.stock(FLATBUFFERS).decode(input));
  }

  @ParameterizedTest
  @ValueSource(ints = {1_000_000_000, 1 << 30, Integer.MAX_VALUE, -1})
  void aListOrStringThatClaimsTooMuchIsRefused(int claim) {
    int name = text("Soup");
    int ingredients = list();
    byte[] buffer = finish(table(name, 0, ingredients));
    assertRefusedWithin(100_000, RECIPE, patched(buffer, ingredients, claim));
    assertRefusedWithin(100_000, RECIPE, patched(buffer, name, claim));
    assertThatExceptionOfType(DecodingException.class)
        .isThrownBy(() -> RECIPE.direct(FLATBUFFERS).peek(patched(buffer, ingredients, claim)));
  }

  @Test
  void aHundredThousandReferencesToOneLargeStringAreRefused() {
    int ingredient = table(text("x".repeat(100_000)));
    byte[] input = finish(table(0, 0, repeated(100_000, used(ingredient, CUP))));
    assertRefusedWithin(32L * input.length, RECIPE, input);
  }

  @Test
  void manyReferencesToOneLargeVectorAreRefused() {
    int blob = builder.createByteVector(new byte[100_000]);
    // Each element of a list of bytes is wrapped in a table.
    byte[] input = finish(table(0, 0, 0, repeated(100_000, table(blob))));
    assertRefusedWithin(32L * input.length, CONTAINERS, input);
  }

  @Test
  void sharingThatDoublesAtEachLevelIsRefused() {
    int tree = table();
    for (int i = 0; i < 30; i++) {
      tree = table(0, 0, repeated(4, tree));
    }
    assertRefusedWithin(4 << 20, TREE, finish(tree));
  }

  @Test
  void sharingThatRepeatsALargeListOfTablesIsRefused() {
    int crowded = table(0, 0, repeated(250_000, table()));
    assertRefusedWithin(40 << 20, TREE, finish(table(0, 0, repeated(7, crowded))));
  }

  @Test
  void thousandsOfLevelsOverflowNoStack() {
    int tree = table();
    for (int i = 0; i < 50_000; i++) {
      tree = table(0, tree);
    }
    byte[] input = finish(tree);
    INPUTS.assertRefused(TREE, input);
    assertThatExceptionOfType(DecodingException.class)
        .isThrownBy(() -> TREE.stock(FLATBUFFERS).decode(input));
  }

  @Test
  void sharedStringsTablesAndVtablesAreRead() {
    int salt = text("Salt");
    int ingredient = table(salt, salt);
    int first = used(ingredient, CUP);
    byte[] input = finish(table(salt, salt, list(first, used(table(salt, salt), CUP), first)));
    IngredientUsed expected = new IngredientUsed(new Ingredient("Salt", "Salt"), 0, Unit.CUP);
    INPUTS.assertRead(RECIPE, input, new Recipe("Salt", "Salt", Collections.nCopies(3, expected)));
  }

  @Test
  void aFieldFromANewerSchemaIsIgnored() {
    INPUTS.assertRead(
        RECIPE,
        finish(table(text("a"), text("b"), list(), text("new"))),
        new Recipe("a", "b", List.of()));
  }

  @Test
  void aFieldThatAnOlderSchemaLacksIsEmpty() {
    INPUTS.assertRead(RECIPE, finish(table(text("a"), text("b"))), new Recipe("a", "b", List.of()));
  }

  @Test
  void aFieldsIdIsItsPinnedNumberLessOne() {
    int label = table(text("a"));
    builder.startTable(17);
    builder.addOffset(1, label, 0);
    builder.addShort(16, (short) 40_000, 0);
    Part expected = new Part(Colour.INFRARED, new Label("a", 0), List.of(), "");
    INPUTS.assertRead(
        CONTAINERS,
        finish(table(0, builder.endTable())),
        only(Containers.class, "maybePart", expected));
  }

  @Test
  void mapEntriesKeepTheirOrderAndTheLastOfAKeyWins() {
    int entries =
        list(
            table(text("é"), table(text("old"))),
            table(0, table()),
            table(text("é"), table(text("new"))));
    Map<String, Tree> expected = new LinkedHashMap<>();
    expected.put("é", only(Tree.class, "label", "new"));
    expected.put("", blank(Tree.class));
    INPUTS.assertRead(TREE, finish(table(0, 0, 0, entries)), only(Tree.class, "named", expected));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 9, 0xFFFF})
  void anAbsentOrUnknownEnumIsRefusedByPath(int unit) {
    int good = used(table(), CUP);
    byte[] input = finish(table(0, 0, list(good, good, good, used(table(), unit))));
    INPUTS.assertRefusedAt("Recipe.ingredients[3].unit", RECIPE, input);
    assertThatExceptionOfType(DecodingException.class)
        .isThrownBy(() -> RECIPE.stock(FLATBUFFERS).decode(input));
  }

  @Test
  void anAbsentRecordIsRefusedByPath() {
    byte[] input = finish(table(0, 0, list(used(0, CUP))));
    INPUTS.assertRefusedAt("Recipe.ingredients[0].ingredient", RECIPE, input);
    assertThatExceptionOfType(DecodingException.class)
        .isThrownBy(() -> RECIPE.stock(FLATBUFFERS).decode(input));
  }

  @ParameterizedTest
  @ValueSource(strings = {"C328", "C080", "EDA0BD", "F4908080", "E282"})
  void badUtf8IsRefused(String hex) {
    int name = builder.createString(ByteBuffer.wrap(HexFormat.of().parseHex(hex)));
    INPUTS.assertRefusedAt("Recipe.name", RECIPE, finish(table(name)));
  }

  @Test
  void aStringWithoutItsZeroByteIsRefused() {
    int name = text("Soup");
    INPUTS.assertRefusedAt("Recipe.name", RECIPE, patched(finish(table(name)), name, 3));
  }

  /** The C++ verifier does not look at these, and one that points back makes a cycle. */
  @Test
  void anOffsetInAVectorMustPointForward() {
    int children = list(table());
    int root = table(0, 0, children);
    byte[] buffer = finish(root);
    int element = children - 4;
    INPUTS.assertRefused(TREE, patched(buffer, element, element - root));
    INPUTS.assertRefused(TREE, patched(buffer, element, 0));
  }

  /** Time cannot grow with the message if the bytes that are read do not. */
  @Test
  void peekDependsOnOnlyAFewBlocksOfALargeMessage() {
    Codec<Recipe> codec = RECIPE.direct(FLATBUFFERS);
    byte[] buffer = codec.encode(RecipeSamples.recipe(2_000, 0));
    Object expected = codec.peek(buffer);
    int blocksNeeded = 0;
    for (int from = 0; from < buffer.length; from += 256) {
      byte[] damaged = buffer.clone();
      Arrays.fill(damaged, from, Math.min(from + 256, buffer.length), (byte) -1);
      if (!expected.equals(Outcome.of(() -> codec.peek(damaged)).value())) {
        blocksNeeded++;
      }
    }
    assertThat(blocksNeeded).isBetween(1, 6);
  }

  @Test
  void strictDecodeRejectsAnUnknownFieldByItsId() {
    int ingredient = table(text("Leek"), 0, 0, text("lost"));
    StrictDecoding.assertRejectedOnlyIfStrict(
        RECIPE,
        FLATBUFFERS,
        finish(table(text("Soup"), 0, list(used(ingredient, CUP)))),
        "ingredients[0].ingredient: the model has no field with id 3 (number 4)");
  }

  @Test
  void strictDecodeRejectsAFieldInAGapBetweenIds() {
    // Part has the numbers 1, 2, 15 and 17.
    int label = table(text("a"));
    int lost = text("lost");
    builder.startTable(17);
    builder.addOffset(1, label, 0);
    builder.addOffset(15, lost, 0);
    builder.addShort(16, (short) 7, 0);
    StrictDecoding.assertRejectedOnlyIfStrict(
        CONTAINERS, FLATBUFFERS, finish(table(0, builder.endTable())), "no field with id 15 ");
  }

  @Test
  void strictDecodeBoundsTheWorkOfALongSharedVtable() {
    int lost = text("lost");
    int[] slots = new int[16_000];
    slots[slots.length - 1] = lost;
    int ingredient = table(slots);
    int vtableEnd = builder.offset() - 2 * (slots.length + 2);
    byte[] buffer = finish(table(0, 0, repeated(1000, used(ingredient, CUP))));
    // The builder trims empty entries from a vtable's end, so the last entry is cleared here.
    StrictDecoding.assertRejectedOnlyIfStrict(
        RECIPE, FLATBUFFERS, patched(buffer, vtableEnd + 4, 0), "shared vtables");
  }

  @Test
  void sizePrefixedBufferIsRejectedByName() {
    for (int length = 0; length < 256; length++) {
      builder.clear();
      // The first object lies at the end, where the prefix points: an empty table, or a string.
      int ingredients = length % 2 == 0 ? list(used(table(), CUP)) : 0;
      builder.finishSizePrefixed(table(length == 1 ? 0 : text("x".repeat(length)), 0, ingredients));
      byte[] input = builder.sizedByteArray();
      for (ThrowingCallable read :
          List.<ThrowingCallable>of(
              () -> RECIPE.direct(FLATBUFFERS).decode(input),
              () -> RECIPE.direct(FLATBUFFERS).peek(input),
              () -> RECIPE.flatBuffersPhases().verify(input))) {
        assertThatExceptionOfType(DecodingException.class)
            .isThrownBy(read)
            .withMessageContaining("size prefix");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2})
  void vtableShorterThanItsHeaderIsRejected(int vtableSize) {
    byte[] buffer = finish(table());
    assertThat(RECIPE.direct(FLATBUFFERS).decode(buffer).name()).isEmpty();
    INPUTS.assertRefused(RECIPE, patched(buffer, 8, vtableSize));
  }
}
