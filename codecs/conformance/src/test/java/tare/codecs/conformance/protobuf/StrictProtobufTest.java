package tare.codecs.conformance.protobuf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static tare.codecs.catalog.Format.PROTOBUF;
import static tare.codecs.conformance.Subjects.RECIPE;
import static tare.codecs.conformance.Subjects.WIDE;
import static tare.codecs.conformance.protobuf.WireField.group;
import static tare.codecs.conformance.protobuf.WireField.message;
import static tare.codecs.conformance.protobuf.WireField.text;
import static tare.codecs.conformance.protobuf.WireField.varint;
import static tare.codecs.conformance.protobuf.WireField.write;

import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import tare.codecs.conformance.StrictDecoding;
import tare.codecs.conformance.Subject;
import tare.codecs.conformance.Subjects;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.DecodingException;

class StrictProtobufTest {
  private static void assertUnknown(Subject<?> subject, String field, WireField... fields) {
    StrictDecoding.assertRejectedOnlyIfStrict(
        subject, PROTOBUF, write(fields), "the model has no field number " + field);
  }

  @Test
  void unknownFieldOfAnyWireTypeIsRejectedByItsNumber() {
    assertUnknown(RECIPE, "4 with wire type 0", text(1, "Soup"), varint(4, 0));
    assertUnknown(RECIPE, "536870911 with wire type 2", text((1 << 29) - 1, ""));
    assertUnknown(RECIPE, "9 with wire type 3", group(9, varint(1, 1)));
  }

  @Test
  void knownNumberWithAnotherWireTypeIsRejected() {
    assertUnknown(RECIPE, "2 with wire type 0", varint(2, 7));
  }

  @Test
  void unknownFieldInAMapEntryIsRejected() {
    assertUnknown(WIDE, "3 ", varint(7, 1), message(16, text(1, "k"), text(3, "lost")));
  }

  @Test
  void directCodecNamesThePathOfANestedUnknownField() {
    WireField ingredient = message(3, message(1, varint(77, 1)), varint(3, 1));
    assertUnknown(RECIPE, "77 ", ingredient);
    assertThatExceptionOfType(DecodingException.class)
        .isThrownBy(() -> StrictDecoding.decode(RECIPE.direct(PROTOBUF), write(ingredient)))
        .withMessageContaining("ingredients[0].ingredient");
  }

  @Property(seed = "1", tries = 3000, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void directAndStockRejectTheSameRearrangedMessages(
      @ForAll(supplier = Subjects.class) Subject<?> subject, @ForAll Random random) {
    byte[] input = new Rearranger(random).rearrange(subject.payload(PROTOBUF, random));
    boolean isAccepted = isAcceptedStrictly(subject.direct(PROTOBUF), input);
    assertThat(isAcceptedStrictly(subject.stock(PROTOBUF), input)).isEqualTo(isAccepted);
    Statistics.collect(isAccepted);
    Statistics.coverage(
        coverage -> coverage.check(true).percentage(share -> share > 10 && share < 90));
  }

  private static boolean isAcceptedStrictly(Codec<?> codec, byte[] input) {
    return catchThrowableOfType(DecodingException.class, () -> StrictDecoding.decode(codec, input))
        == null;
  }
}
