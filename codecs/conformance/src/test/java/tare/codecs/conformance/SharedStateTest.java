package tare.codecs.conformance;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static tare.codecs.conformance.Records.assertDecoded;
import static tare.codecs.conformance.Records.only;
import static tare.codecs.conformance.Records.with;
import static tare.codecs.conformance.Subjects.CONTAINERS;
import static tare.codecs.conformance.Subjects.RECIPE;
import static tare.codecs.conformance.Subjects.SCALARS;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tare.codecs.catalog.Contender;
import tare.codecs.conformance.model.Containers;
import tare.codecs.conformance.model.Scalars;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.DecodingException;
import tare.model.recipe.IngredientUsed;
import tare.model.recipe.Recipe;
import tare.model.recipe.RecipeSamples;

/** Codecs reuse buffers. No call may see what another left behind. */
@ParameterizedClass(name = "{0}")
@MethodSource(Contenders.ALL)
class SharedStateTest {
  private static final int THREADS = 8;

  @Parameter Contender contender;

  @Test
  void theBytesOfAValueDoNotDependOnWhatWasEncodedBefore() {
    Random random = new Random(1);
    for (Subject<?> subject : Subjects.ROOTS) {
      for (int i = 0; i < 10; i++) {
        assertSameBytesAfterAnyFiller(subject, random);
      }
    }
  }

  private <T> void assertSameBytesAfterAnyFiller(Subject<T> subject, Random random) {
    T value = subject.value(random);
    fillScratchWith(0);
    byte[] overZeros = subject.codec(contender).encode(value);
    fillScratchWith(-1);
    assertArrayEquals(overZeros, subject.codec(contender).encode(value), subject::toString);
    subject.codec(contender).encode(subject.value(random));
    assertArrayEquals(overZeros, subject.codec(contender).encode(value), subject::toString);
  }

  private void fillScratchWith(int filler) {
    byte[] blob = new byte[20_000];
    Arrays.fill(blob, (byte) filler);
    SCALARS.codec(contender).encode(only(Scalars.class, "blob", blob));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void manyThreadsShareOneCodec(boolean virtual) throws Exception {
    Codec<Containers> codec = CONTAINERS.codec(contender);
    Random random = new Random(2);
    List<Callable<Object>> tasks = new ArrayList<>();
    for (int i = 0; i < 4 * THREADS; i++) {
      Containers value = CONTAINERS.value(random);
      byte[] expected = codec.encode(value);
      tasks.add(
          Executors.callable(() -> {
            for (int round = 0; round < 50; round++) {
              assertArrayEquals(expected, codec.encode(codec.decode(expected)));
            }
          }));
    }
    try (ExecutorService pool =
        virtual
            ? Executors.newVirtualThreadPerTaskExecutor()
            : Executors.newFixedThreadPool(THREADS)) {
      for (Future<Object> result : pool.invokeAll(tasks)) {
        result.get();
      }
    }
  }

  @Test
  void theCallAfterAFailedEncodeIsRight() {
    Codec<Recipe> codec = RECIPE.codec(contender);
    Recipe good = RecipeSamples.recipe(5, 0);
    byte[] expected = codec.encode(good);
    Recipe failing =
        withHookInList(
            good,
            () -> {
              throw new ConcurrentModificationException();
            });
    // More often than there are levels, in case a failure leaves the depth raised.
    for (int i = 0; i < 70; i++) {
      assertThatRuntimeException().isThrownBy(() -> codec.encode(failing));
    }
    assertArrayEquals(expected, codec.encode(good));
  }

  @Test
  void theCallAfterAFailedDecodeIsRight() {
    Codec<Recipe> codec = RECIPE.codec(contender);
    Recipe good = RecipeSamples.recipe(5, 0);
    byte[] payload = codec.encode(good);
    byte[] half = Arrays.copyOf(payload, payload.length / 2);
    for (int i = 0; i < 70; i++) {
      assertThatExceptionOfType(DecodingException.class).isThrownBy(() -> codec.decode(half));
    }
    assertDecoded(good, codec.decode(payload));
  }

  /** A lazy list, or an accessor that logs, may run any code in the middle of an encode. */
  @Test
  void anEncodeInsideAnEncodeDisturbsNeither() {
    Codec<Recipe> codec = RECIPE.codec(contender);
    Recipe outer = RecipeSamples.recipe(5, 0);
    Recipe inner = RecipeSamples.recipe(3, 1);
    Recipe reentrant =
        withHookInList(outer, () -> assertDecoded(inner, codec.decode(codec.encode(inner))));
    assertDecoded(outer, codec.decode(codec.encode(reentrant)));
  }

  @Test
  void anyListClassGivesTheSameBytes() {
    Recipe recipe = RecipeSamples.recipe(20, 0);
    Codec<Recipe> codec = RECIPE.codec(contender);
    for (List<?> list :
        List.of(
            List.copyOf(recipe.ingredients()), new CopyOnWriteArrayList<>(recipe.ingredients()))) {
      assertArrayEquals(codec.encode(recipe), codec.encode(with(recipe, "ingredients", list)));
    }
  }

  private static Recipe withHookInList(Recipe recipe, Runnable hook) {
    List<IngredientUsed> hooked =
        new AbstractList<>() {
          @Override
          public IngredientUsed get(int index) {
            if (index == size() / 2) {
              hook.run();
            }
            return recipe.ingredients().get(index);
          }

          @Override
          public int size() {
            return recipe.ingredients().size();
          }
        };
    return with(recipe, "ingredients", hooked);
  }
}
