package tare.codecs.conformance.bson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowable;
import static tare.codecs.conformance.Records.assertDecoded;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.bson.BsonDocument;
import org.bson.ByteBuf;
import org.bson.RawBsonDocument;
import org.bson.codecs.BsonDocumentCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tare.codecs.conformance.ByteDamage;
import tare.codecs.conformance.DeepTrees;
import tare.codecs.conformance.Records;
import tare.codecs.conformance.Subject;
import tare.codecs.conformance.Subjects;
import tare.codecs.runtime.DecodingException;
import tare.codecs.runtime.EncodingException;
import tare.codecs.runtime.Nesting;
import tare.codecs.runtime.bson.BsonCodec;
import tare.model.recipe.Ingredient;
import tare.model.recipe.IngredientUsed;
import tare.model.recipe.Recipe;
import tare.model.recipe.Unit;
import tare.model.wide.Wide;

/** The stored form, with MongoDB's own BSON library as the oracle. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class BsonTest {
  private static final BsonCodec<Recipe> RECIPES = Subjects.RECIPE.root().bson();
  private static final Recipe SOUP =
      new Recipe(
          "Soup", "", List.of(new IngredientUsed(new Ingredient("Leek", "é🚲"), 2, Unit.CUP)));

  @Provide
  Arbitrary<Subject<?>> roots() {
    return Arbitraries.oneOf(Arbitraries.of(Subjects.ROOTS), Arbitraries.of(Subjects.WORKLOADS));
  }

  private static byte[] bytesOf(BsonDocument document) {
    ByteBuf buffer = new RawBsonDocument(document, new BsonDocumentCodec()).getByteBuffer();
    return Arrays.copyOf(buffer.array(), buffer.remaining());
  }

  private static byte[] bytesOf(String extendedJson) {
    return bytesOf(BsonDocument.parse(extendedJson));
  }

  private static <T> void assertCarried(Subject<T> subject, T value) {
    BsonCodec<T> codec = subject.root().bson();
    byte[] stored = codec.encode(value);
    assertThat(bytesOf(new RawBsonDocument(stored).decode(new BsonDocumentCodec())))
        .isEqualTo(stored);
    assertDecoded(value, codec.decode(stored));
    assertThat(codec.encodeWithin(value, stored.length)).contains(stored);
    assertThat(codec.encodeWithin(value, stored.length - 1)).isEmpty();
  }

  private static <T> void assertCarried(Subject<T> subject, Random random) {
    assertCarried(subject, subject.value(random));
  }

  @Property(seed = "1", tries = 600)
  void theLibraryWritesTheSameBytesAndTheValueComesBack(
      @ForAll("roots") Subject<?> subject, @ForAll Random random) {
    assertCarried(subject, random);
  }

  @ParameterizedTest
  @EnumSource
  void theDeepestValuesFit(DeepTrees trees) {
    assertCarried(Subjects.TREE, trees.withLevels(Nesting.MAX_LEVELS));
    assertThatExceptionOfType(EncodingException.class)
        .isThrownBy(() -> Subjects.TREE.root().bson().encodeWithin(trees.withLevels(65), 1 << 20))
        .withMessageContaining("nested too deeply");
  }

  private static <T> Throwable failureOnDamage(Subject<T> subject, Random random) {
    BsonCodec<T> codec = subject.root().bson();
    byte[] damaged = ByteDamage.apply(codec.encode(subject.value(random)), random);
    return catchThrowable(() -> codec.decode(damaged));
  }

  @Property(seed = "2", tries = 1500)
  void damageIsReadOrRefusedForAStatedReason(
      @ForAll("roots") Subject<?> subject, @ForAll Random random) {
    Throwable failure = failureOnDamage(subject, random);
    if (failure != null) {
      assertThat(failure).isInstanceOf(DecodingException.class).hasNoCause();
    }
  }

  @Test
  void fieldsGoByName() {
    assertThat(RECIPES.encode(SOUP))
        .isEqualTo(
            bytesOf(
                """
                {name: "Soup", description: "", ingredients: [
                  {ingredient: {name: "Leek", description: "é🚲"}, quantity: 2, unit: "CUP"}]}\
                """));
  }

  @Test
  void aMapIsAListOfPairs() {
    Map<String, Long> totals = new LinkedHashMap<>();
    List.of("a.b", "$set", "", "\0").forEach(key -> totals.put(key, (1L << 53) + 1));
    byte[] stored = Subjects.WIDE.root().bson().encode(Records.only(Wide.class, "totals", totals));
    assertThat(new RawBsonDocument(stored).getArray("totals"))
        .extracting(pair ->
            Map.entry(
                pair.asDocument().getString("k").getValue(),
                pair.asDocument().getInt64("v").getValue()))
        .containsExactlyElementsOf(totals.entrySet());
  }

  @Test
  void aDocumentThatAPersonEditedIsStillRead() {
    byte[] edited =
        bytesOf(
            """
            {seen: {$date: "2026-01-01T00:00:00Z"}, by: {$oid: "507f1f77bcf86cd799439011"},
             ingredients: [{unit: "CUP", notes: ["x", {}], quantity: 2.0,
                            ingredient: {description: "é🚲", name: "Leek"}}],
             cost: {$numberDecimal: "1.5"}, name: "Soup", names: null}\
            """);
    assertDecoded(SOUP, RECIPES.decode(edited));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {quantity: 2.5}                         | 2.5 is not a whole number
          {quantity: {$numberLong: "2147483648"}} | 2147483648 does not fit an int
          {quantity: "2"}                         | expected a number
          """)
  void aNumberIsNeverRounded(String ingredient, String reason) {
    assertThatExceptionOfType(DecodingException.class)
        .isThrownBy(() -> RECIPES.decode(bytesOf("{ingredients: [" + ingredient + "]}")))
        .withMessageStartingWith("Recipe.ingredients[0].quantity: " + reason);
  }

  @ParameterizedTest
  @CsvSource({"\ud83d", "\udeb2x", "x\ud83d\ud83d\udeb2", "\ud83d\udeb2\udeb2"})
  void halfASurrogatePairIsRefusedWithItsPlace(String name) {
    Recipe broken = new Recipe(name, "", List.of());
    RECIPES.checkWritable(SOUP);
    assertThat(
            List.of(
                catchThrowable(() -> RECIPES.checkWritable(broken)),
                catchThrowable(() -> RECIPES.encodeWithin(broken, 1000))))
        .allSatisfy(refusal ->
            assertThat(refusal).hasMessageStartingWith("Recipe.name: the text holds half"));
  }
}
