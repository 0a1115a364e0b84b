package tare.codecs.own.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tare.codecs.own.Payloads;
import tare.codecs.own.infer.Inference;
import tare.codecs.own.input.Notes;

class JsonComparisonTest {
  private static Map<String, Set<String>> differences(String original, String written) {
    Notes notes = new Notes();
    new JsonComparison(Inference.of(Payloads.of(List.of(original)), "root", new Notes()), notes)
        .compare(original.getBytes(UTF_8), written.getBytes(UTF_8));
    return notes.byText();
  }

  @Test
  void everyOtherSpellingOfANumberIsListed() {
    assertThat(
            differences(
                "{\"small\":0.00012,\"large\":12345678.5,\"zero\":-0,\"same\":2.5}",
                "{\"small\":1.2E-4,\"large\":1.23456785E7,\"zero\":0,\"same\":2.5}"))
        .isEqualTo(Map.of("A number is spelled differently", Set.of("small", "large", "zero")));
  }

  @Test
  void aTreeHasOneNoteForAFieldAtAnyDepth() {
    String tree = "{\"v\":1.50,\"next\":{\"v\":1.50,\"next\":{\"v\":1.50}}}";
    assertThat(differences(tree, tree.replace("1.50", "1.5")))
        .isEqualTo(Map.of("A number is spelled differently", Set.of("v")));
  }
}
