package tare.codecs.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tare.model.wide.WideSamples;

class DifferenceTest {
  record Box(Object content) {}

  record Crate(Object content) {}

  private static String difference(Object expected, Object actual) {
    return Difference.between(new Box(expected), new Box(actual)).orElse("none");
  }

  @Property(seed = "1", tries = 50)
  void aMessageEqualsItsCopyAndNoOther(@ForAll short index) {
    Object message = WideSamples.withMaps(128, index);
    assertThat(Difference.between(message, WideSamples.withMaps(128, index))).isEmpty();
    assertThat(Difference.between(message, WideSamples.withMaps(128, index + 1))).isPresent();
  }

  @Test
  void namesThePathThroughRecordsListsAndMaps() {
    assertThat(
            difference(
                List.of(1, Map.of("k", new Box("a"))), List.of(1, Map.of("k", new Box("b")))))
        .isEqualTo("Box.content[1][\"k\"].content: expected \"a\" but found \"b\"");
  }

  @Test
  void floatsCompareByBitsAndArraysByContent() {
    assertThat(difference(-0.0, 0.0)).endsWith("expected -0.0 but found 0.0");
    assertThat(difference(-0f, 0f)).endsWith("expected -0.0 but found 0.0");
    assertThat(difference(Double.NaN, Double.NaN)).isEqualTo("none");
    assertThat(difference(new byte[] {1}, new byte[] {1})).isEqualTo("none");
    assertThat(difference(new byte[] {1}, new byte[] {2})).endsWith("0x01 but found 0x02");
  }

  @Test
  void nullIsNeitherZeroNorEmptyNorMissing() {
    assertThat(difference(null, 0)).endsWith("expected null but found 0");
    assertThat(difference(List.of(), null)).endsWith("expected [] but found null");
    assertThat(difference(Arrays.asList(1, null), List.of(1))).endsWith("2 elements but found 1");
  }

  @Test
  void mapsDifferByMissingAndExtraKeys() {
    assertThat(difference(Map.of("a", 1), Map.of("b", 1))).endsWith("but found no entry");
    assertThat(difference(Map.of(), Map.of("b", 1))).endsWith("0 entries but found 1");
  }

  @Test
  void recordsOfDifferentTypesDiffer() {
    assertThat(difference(new Box(1), new Crate(1))).contains("but found Crate");
  }

  @Test
  void longValuesAreCutShort() {
    assertThat(difference("a".repeat(10_000), "b")).hasSizeLessThan(200);
  }
}
