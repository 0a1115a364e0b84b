package tare.codecs.conformance.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static tare.codecs.catalog.Format.JSON;
import static tare.codecs.conformance.Records.blank;
import static tare.codecs.conformance.Records.only;
import static tare.codecs.conformance.Subjects.CONTAINERS;
import static tare.codecs.conformance.Subjects.RECIPE;
import static tare.codecs.conformance.Subjects.SCALARS;
import static tare.codecs.conformance.Subjects.TREE;

import java.lang.reflect.RecordComponent;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tare.codecs.catalog.Difference;
import tare.codecs.conformance.AnyBytes;
import tare.codecs.conformance.Inputs;
import tare.codecs.conformance.Outcome;
import tare.codecs.conformance.Subject;
import tare.codecs.conformance.model.Colour;
import tare.codecs.conformance.model.Containers;
import tare.codecs.conformance.model.Scalars;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.DecodingException;
import tare.model.recipe.Ingredient;
import tare.model.recipe.IngredientUsed;
import tare.model.recipe.Recipe;
import tare.model.recipe.Unit;

/** What people and other programs send as JSON. The documents here have ' in place of ". */
class JsonInputTest {
  private static final Inputs INPUTS = new Inputs(JSON);
  private static final Recipe SOUP =
      new Recipe("Soup", "", List.of(new IngredientUsed(new Ingredient("Leek", ""), 2, Unit.ITEM)));
  private static final String LEEK = "{'ingredient':{'name':'Leek'},'quantity':2,'unit':'ITEM'}";

  private static byte[] json(String document) {
    return document.replace('\'', '"').getBytes(UTF_8);
  }

  private static void assertScalar(String name, String token, Object expected) {
    INPUTS.assertRead(
        SCALARS, json("{'" + name + "':" + token + "}"), only(Scalars.class, name, expected));
  }

  @Test
  void keysAreWrittenInDeclarationOrder() {
    assertThat(RECIPE.direct(JSON).encode(SOUP))
        .isEqualTo(
            json(
                "{'name':'Soup','description':'','ingredients':[{'ingredient':{'name':'Leek','description':''},'quantity':2,'unit':'ITEM'}]}"));
  }

  @Test
  void aByteOrderMarkLineEndsAndKeyOrderChangeNothing() {
    INPUTS.assertRead(
        RECIPE,
        json("\uFEFF{\r\n 'ingredients': [" + LEEK + "],\r\n 'n\\u0061me': 'Soup'\r\n}\r\n"),
        SOUP);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-32BE"})
  void otherEncodingsAreTreatedAlike(String charset) {
    AnyBytes.check(RECIPE, JSON, "{\"name\":\"é🚲\"}".getBytes(Charset.forName(charset)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"C080", "C328", "EDA0BD", "F4908080", "FF", "0A"})
  void looseUtf8IsTreatedAlikeInValuesAndKeys(String hex) {
    String raw = new String(HexFormat.of().parseHex(hex), ISO_8859_1);
    AnyBytes.check(SCALARS, JSON, ("{\"text\":\"" + raw + "\"}").getBytes(ISO_8859_1));
    AnyBytes.check(
        CONTAINERS, JSON, ("{\"sparseRatios\":{\"" + raw + "\":1}}").getBytes(ISO_8859_1));
  }

  @Test
  void spacesAroundAConstantAreAllowedAsInJackson() {
    assertScalar("maybeColour", "' RED '", Colour.RED);
  }

  /**
   * Jackson remembers the keys that it has seen, in groups of four bytes padded with FF. So a key
   * with that byte, which is not UTF-8, may pass for the key without it.
   */
  @Test
  void aKeyWithAByteThatLooksLikePaddingIsRefusedOrIsTheKeyWithoutIt() {
    Scalars expected = only(Scalars.class, "maybeAmount", 1.0);
    INPUTS.assertRead(SCALARS, json("{'maybeAmo\\u0075nt':1}"), expected);
    byte[] input = "{\"maybeAmo\u00FFunt\":1}".getBytes(ISO_8859_1);
    for (Codec<Scalars> codec : SCALARS.both(JSON)) {
      Outcome outcome = Outcome.of(() -> codec.decode(input));
      assertThat(
              outcome.accepted() ? Difference.between(expected, outcome.value()) : Optional.empty())
          .isEmpty();
    }
  }

  @Test
  void absentAndNullFieldsAreEmptyOrZero() {
    for (Subject<?> subject : List.of(SCALARS, CONTAINERS, TREE)) {
      assertBlank(subject, "{}");
      for (RecordComponent part : subject.family().type().getRecordComponents()) {
        assertBlank(subject, "{'" + part.getName() + "':null}");
      }
    }
  }

  private static <T> void assertBlank(Subject<T> subject, String document) {
    INPUTS.assertRead(subject, json(document), blank(subject.family().type()));
  }

  @Test
  void theLastOfARepeatedKeyWins() {
    assertScalar("count", "1,'count':2", 2);
    assertScalar("text", "'a','text':null", "");
    INPUTS.assertRead(
        RECIPE,
        json(
            "{'name':'a','description':'','ingredients':["
                + LEEK
                + ","
                + LEEK
                + "],'name':'Soup','ingredients':["
                + LEEK
                + "]}"),
        SOUP);
    INPUTS.assertRead(
        CONTAINERS,
        json("{'colourByName':{'k':'RED','k':'BLUE'}}"),
        only(Containers.class, "colourByName", Map.of("k", Colour.BLUE)));
  }

  @Test
  void numbersAndBytesInTheirAllowedForms() {
    assertScalar("serial", "9007199254740993", 9_007_199_254_740_993L);
    assertScalar("amount", "3", 3.0);
    assertScalar("amount", "-0.0", -0.0);
    assertScalar("amount", "'NaN'", Double.NaN);
    assertScalar("ratio", "'-Infinity'", Float.NEGATIVE_INFINITY);
    assertScalar("ratio", "3.4028235e38", Float.MAX_VALUE);
    // Going by way of a double would round this one twice, and wrongly.
    assertScalar("ratio", "1.00000017881393421514957253748434595763683319091796875", 1.0000001f);
    assertScalar("blob", "'/+8='", new byte[] {-1, -17});
    AnyBytes.check(SCALARS, JSON, json("{'amount':-0,'ratio':-0,'count':-0}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          count       | 2.5
          count       | 2.0
          count       | 1e2
          count       | 2147483648
          count       | '7'
          count       | ''
          count       | true
          count       | [1]
          maybeCount  | ''
          serial      | 9223372036854775808
          flag        | 1
          flag        | 'true'
          text        | 5
          text        | false
          text        | {}
          amount      | 1e999
          amount      | '1.5'
          amount      | 'INF'
          maybeAmount | -1e999
          ratio       | 1e39
          blob        | [1,2]
          blob        | '*'
          maybeColour | 1
          maybeColour | '1'
          maybeColour | 'red'
          maybeColour | 'red '
          maybeColour | ''
          """)
  void nothingIsCoercedOrRounded(String name, String token) {
    INPUTS.assertRefusedAt("Scalars." + name, SCALARS, json("{'" + name + "':" + token + "}"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " ",
        "null",
        "[]",
        "5",
        "'a'",
        "{} x",
        "{}{}",
        "{} null",
        "{",
        "{'name':'a',}",
        "{name:'a'}",
        "{/**/}"
      })
  void anythingButOneObjectIsRefused(String document) {
    INPUTS.assertRefused(RECIPE, json(document));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'parts':[null]",
        "'blobs':[null]",
        "'colours':[null]",
        "'grid':[null]",
        "'grid':[[null]]",
        "'palettes':[{'k':null}]",
        "'partByName':{'k':null}",
        "'rowByName':{'k':null}",
        "'maybeSerials':[null]"
      })
  void aNullElementIsRefusedUnlessNullable(String member) {
    INPUTS.assertRefused(CONTAINERS, json("{" + member + "}"));
  }

  @Test
  void aListInPlaceOfAStringIsRefused() {
    INPUTS.assertRefused(CONTAINERS.paged(), json("{'items':[{'sparseTexts':[['a']]}]}"));
  }

  @Test
  void absentMembersAreRefusedByPath() {
    String three = (LEEK + ",").repeat(3);
    INPUTS.assertRefusedAt(
        "Recipe.ingredients[3].unit",
        RECIPE,
        json("{'ingredients':[" + three + "{'ingredient':{}}]}"));
    INPUTS.assertRefusedAt(
        "Recipe.ingredients[0].ingredient",
        RECIPE,
        json("{'ingredients':[{'ingredient':null,'unit':'CUP'}]}"));
  }

  @Test
  void decodeNamesAnUnknownKeyAndPeekSkipsIt() {
    byte[] input = json("{'ingrediants':[{'name':'x'}],'name':'Soup'}");
    for (Codec<Recipe> codec : RECIPE.both(JSON)) {
      assertThatExceptionOfType(DecodingException.class)
          .isThrownBy(() -> codec.decode(input))
          .withMessageContaining("ingrediants");
      assertThat(codec.peek(input)).isEqualTo(new Recipe.Peek("Soup", 0));
    }
  }

  @Test
  void hugeNestingAndHugeNumbersAreRefused() {
    INPUTS.assertRefused(TREE, json("{'next':".repeat(100_000) + "{}" + "}".repeat(100_000)));
    INPUTS.assertRefused(TREE, json("{'unknown':" + "[".repeat(100_000)));
    INPUTS.assertRefused(SCALARS, json("{'amount':" + "9".repeat(1_000_000) + "}"));
    INPUTS.assertRefused(SCALARS, json("{'serial':1e999999999}"));
  }
}
