package tare.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.Character.UnicodeScript;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tare.model.event.EventSamples;
import tare.model.recipe.Recipe;
import tare.model.recipe.RecipeSamples;
import tare.model.report.Document;
import tare.model.report.Report;
import tare.model.report.ReportSamples;
import tare.model.wide.Wide;
import tare.model.wide.WideSamples;

class SamplesTest {
  @SuppressWarnings("ImmutableEnumChecker") // The samplers hold no state.
  enum Series {
    RECIPE_2(index -> RecipeSamples.recipe(2, index), -7881399754697853183L),
    RECIPE_50(index -> RecipeSamples.recipe(50, index), -2358493099279150378L),
    REPORT(ReportSamples::report, -2833337458387401689L),
    EVENT(EventSamples::event, -8689620519344028535L),
    WIDE_128(index -> WideSamples.withLists(128, index), 8716258769773397825L),
    WIDE_MAP_128(index -> WideSamples.withMaps(128, index), 1794792319210521662L);

    private final IntFunction<Object> sampler;
    private final long fingerprint;

    Series(IntFunction<Object> sampler, long fingerprint) {
      this.sampler = sampler;
      this.fingerprint = fingerprint;
    }

    List<Object> samples() {
      return IntStream.range(0, 256).mapToObj(sampler).toList();
    }

    List<String> strings() {
      return Parts.ofType(String.class, samples());
    }
  }

  /** Results are comparable between machines and releases only while these stay as they are. */
  @ParameterizedTest
  @EnumSource
  void samplesAreTheSameEverywhere(Series series) {
    assertThat(Parts.fingerprint(series.samples())).isEqualTo(series.fingerprint);
  }

  @ParameterizedTest
  @EnumSource
  void samplesDifferFromEachOther(Series series) {
    assertThat(series.samples().stream().map(Parts::fingerprint)).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @EnumSource
  void aboutOneStringInTenIsNotAscii(Series series) {
    List<String> strings = series.strings();
    long others = strings.stream().filter(text -> text.chars().anyMatch(c -> c > 127)).count();
    assertThat((double) others / strings.size()).isBetween(0.08, 0.12);
  }

  @ParameterizedTest
  @EnumSource
  void textHasAccentsCyrillicCjkAndEmoji(Series series) {
    assertThat(String.join("", series.strings()).codePoints().distinct())
        .anyMatch(c -> c > 127 && c < 256)
        .anyMatch(c -> UnicodeScript.of(c) == UnicodeScript.CYRILLIC)
        .anyMatch(c -> UnicodeScript.of(c) == UnicodeScript.HAN)
        .anyMatch(Character::isSupplementaryCodePoint)
        .noneMatch(c -> Character.getType(c) == Character.SURROGATE);
  }

  @ParameterizedTest
  @EnumSource
  void stringsAreFilledVariedInLengthAndNeverShared(Series series) {
    List<String> strings = series.strings();
    Set<String> instances = Collections.newSetFromMap(new IdentityHashMap<>());
    instances.addAll(strings);
    assertThat(instances.size()).isEqualTo(strings.size());
    assertThat(strings).noneMatch(String::isBlank);
    assertThat(strings.stream().map(String::length).distinct()).hasSizeGreaterThan(30);
  }

  /** English prose shrinks to about 35%. A few words repeated would shrink far more. */
  @ParameterizedTest
  @EnumSource
  void textCompressesNoBetterThanProse(Series series) throws IOException {
    byte[] text = String.join(" ", series.strings()).getBytes(UTF_8);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
      gzip.write(text);
    }
    assertThat((double) packed.size() / text.length).isGreaterThan(0.33);
  }

  @ParameterizedTest
  @EnumSource
  void collectionsAreTheClassesThatDecodersReturn(Series series) {
    assertThat(Parts.of(series.sampler.apply(0)))
        .allMatch(part -> !(part instanceof List) || part instanceof ArrayList)
        .allMatch(part -> !(part instanceof Map) || part instanceof LinkedHashMap);
  }

  @Property(seed = "1", tries = 100)
  void recipesHaveTheirIngredientsInPositiveQuantities(
      @ForAll @IntRange(max = 300) int ingredients, @ForAll int index) {
    Recipe recipe = RecipeSamples.recipe(ingredients, index);
    assertThat(recipe.ingredients()).hasSize(ingredients).allMatch(used -> used.quantity() > 0);
  }

  @Property(seed = "2", tries = 100)
  void reportsHaveAboutTenDocumentsWithRealUuids(@ForAll int index) {
    Report report = ReportSamples.report(index);
    assertThat(report.docs()).hasSizeBetween(8, 12);
    for (Document document : report.docs()) {
      assertThat(document.goods()).isNotEmpty().allMatch(goods -> goods.amount() > 0);
      assertThat(Stream.of(document.owner().uuid(), document.data().transaction().uuid()))
          .map(UUID::fromString)
          .allMatch(uuid -> uuid.version() == 4 && uuid.variant() == 2);
    }
  }

  @Property(seed = "3", tries = 100)
  void eventTimesAreRecentInstants(@ForAll int index) {
    assertThat(Instant.parse(EventSamples.event(index).time()))
        .isBetween(Instant.parse("2024-01-01T00:00:00Z"), Instant.parse("2027-01-01T00:00:00Z"));
  }

  @Property(seed = "4", tries = 100)
  void wideRecordsHoldExactlyTheValuesAskedFor(
      @ForAll @IntRange(min = 8, max = 3000) int values, @ForAll int index) {
    Wide lists = WideSamples.withLists(values, index);
    Wide maps = WideSamples.withMaps(values, index);
    assertThat(entries(lists)).isZero();
    assertThat(entries(maps)).isEqualTo((values - 7) / 2);
    assertThat(Parts.leaves(lists)).hasSize(values);
    assertThat(Parts.leaves(maps)).as("values and keys").hasSize(values + entries(maps));
  }

  @Test
  void aWideRecordCannotHoldFewerValuesThanItHasScalars() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> WideSamples.withLists(7, 0))
        .withMessageContaining("8 scalars");
  }

  private static int entries(Wide wide) {
    return wide.labels().size() + wide.totals().size() + wide.scores().size();
  }
}
