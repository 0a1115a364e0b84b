package tare.codecs.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static tare.codecs.conformance.Records.only;
import static tare.codecs.conformance.Records.with;
import static tare.codecs.conformance.Subjects.CONTAINERS;
import static tare.codecs.conformance.Subjects.RECIPE;
import static tare.codecs.conformance.Subjects.WIDE;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tare.codecs.catalog.Format;
import tare.codecs.conformance.model.Containers;
import tare.codecs.runtime.EncodingException;
import tare.model.recipe.Recipe;
import tare.model.recipe.RecipeSamples;
import tare.model.wide.Wide;

/** A direct encoder names the place of a null that the model does not allow. */
@ParameterizedClass
@EnumSource(Format.class)
class ForbiddenNullTest {
  @Parameter Format format;

  private <T> void assertRefusedAt(String path, Subject<T> subject, T value) {
    assertThatExceptionOfType(EncodingException.class)
        .isThrownBy(() -> subject.direct(format).encode(value))
        .satisfies(refusal -> assertThat(refusal.path()).matches(path))
        .withMessageContaining("null");
  }

  @Test
  void inAnyComponent() {
    Subjects.ROOTS.forEach(this::assertEachComponentRefused);
  }

  private <T> void assertEachComponentRefused(Subject<T> subject) {
    Class<T> type = subject.family().type();
    for (RecordComponent part : type.getRecordComponents()) {
      if (!part.getType().isPrimitive()
          && !part.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
        assertRefusedAt(
            Pattern.quote(subject + "." + jsonKey(part)),
            subject,
            only(type, part.getName(), null));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"tags", "flags", "counts", "serials", "readings", "measures", "tokens", "levels"})
  void inAList(String list) {
    assertRefusedAt(
        "Wide\\." + list + "\\[0]", WIDE, only(Wide.class, list, Collections.singletonList(null)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"colourByName", "partByName", "rowByName", "maybeBlobs"})
  void inAMap(String map) {
    assertRefusedAt(
        "Containers\\." + map + ".+",
        CONTAINERS,
        only(Containers.class, map, Collections.singletonMap("k", null)));
  }

  @Test
  void asAMapKey() {
    assertRefusedAt(
        "Wide\\.totals.*", WIDE, only(Wide.class, "totals", Collections.singletonMap(null, 1L)));
  }

  @Test
  void deepInside() {
    Recipe recipe = RecipeSamples.recipe(6, 0);
    recipe.ingredients().set(3, with(recipe.ingredients().get(3), "unit", null));
    assertRefusedAt("Recipe\\.ingredients\\[3]\\.unit", RECIPE, recipe);
    List<?> grid = List.of(List.of(), Arrays.asList(1.0, 2.0, null, 4.0));
    assertRefusedAt(
        "Containers\\.grid\\[1]\\[2]", CONTAINERS, only(Containers.class, "grid", grid));
  }

  private static String jsonKey(RecordComponent part) {
    JsonProperty renamed = part.getAccessor().getAnnotation(JsonProperty.class);
    return renamed == null ? part.getName() : renamed.value();
  }
}
