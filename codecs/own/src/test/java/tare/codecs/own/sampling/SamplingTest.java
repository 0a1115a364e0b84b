package tare.codecs.own.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import tare.codecs.own.Payloads;

class SamplingTest {
  private static String createMessage(int id, int size) {
    return String.valueOf(id).concat(" ".repeat(size)).substring(0, size);
  }

  private static List<Stratum> stratify(List<String> messages) {
    return Stratifier.stratify(Payloads.of(messages));
  }

  private static double computeMeanSize(List<Stratum> selection) {
    return selection.stream().mapToInt(Stratum::size).average().orElseThrow();
  }

  private static double computeWeightedBytes(List<Stratum> strata) {
    return strata.stream().mapToDouble(stratum -> stratum.computeWeight() * stratum.size()).sum();
  }

  @Test
  void frequentSmallMessageDominatesEverySelection() {
    List<String> messages =
        IntStream.range(0, 10_000)
            .mapToObj(i -> i % 100 == 0 ? createMessage(i, 5029) : createMessage(1, 29))
            .toList();
    List<Stratum> strata = stratify(messages);
    SampleSelector selector = new SampleSelector(strata);

    assertThat(computeWeightedBytes(strata) / messages.size()).isEqualTo(79);
    assertThat(
            List.of(
                selector.selectRotation(), selector.selectSubset(256), selector.selectSubset(20)))
        .allSatisfy(selection -> {
          assertThat(computeMeanSize(selection)).isCloseTo(79, withinPercentage(0.5));
          assertThat(selection).filteredOn(stratum -> stratum.size() > 29).doesNotHaveDuplicates();
        });
    assertThat(selector.selectSubset(20)).hasSize(100);
    assertThat(SampleSelector.findMinRepeatDistance(selector.selectSubset(20))).isOne();
  }

  @Test
  void meanSizeIsExactEvenIfLargestMessageIsTooRareToRotate() {
    List<String> messages = new ArrayList<>(Collections.nCopies(500_000, "1"));
    messages.add(createMessage(2, 500_001));
    List<Stratum> strata = stratify(messages);
    SampleSelector selector = new SampleSelector(strata);

    assertThat(computeWeightedBytes(strata)).isEqualTo(1_000_001);
    assertThat(selector.selectSubset(20)).hasSize(20);
    assertThat(selector.computeError(selector.selectSubset(20))).isBetween(-0.51, -0.49);
  }

  @Test
  void uniformRepetitionAddsNoDuplicates() {
    List<String> messages = IntStream.range(0, 3000).mapToObj(i -> "[" + i % 3 + "]").toList();

    assertThat(new SampleSelector(stratify(messages)).selectRotation())
        .hasSize(3)
        .doesNotHaveDuplicates();
    assertThat(new SampleSelector(stratify(Collections.nCopies(50, "[]"))).selectRotation())
        .hasSize(1);
  }

  @Test
  void messagesOfEqualSizeKeepTheirProportionsAndDuplicatesAreSpread() {
    List<String> messages =
        IntStream.range(0, 1000).mapToObj(i -> createMessage(i % 10 == 0 ? 0 : i, 8)).toList();
    List<Stratum> subset = new SampleSelector(stratify(messages)).selectSubset(200);

    assertThat(subset).hasSize(200).filteredOn(stratum -> stratum.ordinal() == 0).hasSize(20);
    assertThat(SampleSelector.findMinRepeatDistance(subset)).isGreaterThanOrEqualTo(8);
  }

  @Test
  void eachPageOfASubsetHasAboutTheMeanSize() {
    List<String> messages =
        IntStream.range(0, 1001).mapToObj(i -> createMessage(i, 500 + i)).toList();
    List<Stratum> subset = new SampleSelector(stratify(messages)).selectSubset(256);

    for (int start = 0; start + 20 <= subset.size(); start += 20) {
      assertThat(computeMeanSize(subset.subList(start, start + 20)))
          .isCloseTo(1000, withinPercentage(6));
    }
  }

  @Test
  void largePayloadIsSampledThroughoutWithoutDuplicates() {
    List<String> messages = IntStream.range(0, 30_000).mapToObj(i -> createMessage(i, 8)).toList();
    List<Stratum> rotation = new SampleSelector(stratify(messages)).selectRotation();

    assertThat(rotation).hasSize(4096).doesNotHaveDuplicates();
    assertThat(rotation)
        .filteredOn(stratum -> stratum.ordinal() < 15_000)
        .hasSizeBetween(1900, 2200);
    assertThat(rotation)
        .filteredOn(stratum -> stratum.ordinal() % 2 == 0)
        .hasSizeBetween(1900, 2200);
  }

  @Property(seed = "1", tries = 25, shrinking = ShrinkingMode.OFF)
  void selectionsHaveThePayloadsMeanSizeInAnyLineOrder(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> messages = new ArrayList<>();
    for (int id = (int) Math.exp(random.nextDouble(9.5)); id > 0; id--) {
      String message = createMessage(id, 8 + (int) Math.exp(random.nextGaussian(4, 1.2)));
      messages.addAll(
          Collections.nCopies(random.nextInt(50) == 0 ? random.nextInt(1, 200) : 1, message));
    }
    double expected = messages.stream().mapToInt(String::length).average().orElseThrow();
    List<Stratum> strata = stratify(messages);
    SampleSelector selector = new SampleSelector(strata);

    assertThat(computeWeightedBytes(strata) / messages.size())
        .isCloseTo(expected, withinPercentage(1e-9));
    assertThat(
            List.of(
                selector.selectRotation(), selector.selectSubset(256), selector.selectSubset(20)))
        .allSatisfy(selection ->
            assertThat(computeMeanSize(selection)).isCloseTo(expected, withinPercentage(0.5)));

    List<String> reversed = List.copyOf(messages.reversed());
    assertThat(new SampleSelector(stratify(reversed)).selectRotation())
        .map(stratum -> reversed.get(stratum.ordinal()))
        .isEqualTo(
            selector.selectRotation().stream()
                .map(stratum -> messages.get(stratum.ordinal()))
                .toList());
  }
}
