package tare.codecs.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static tare.codecs.conformance.Records.only;
import static tare.codecs.conformance.Subjects.WIDE;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.EncodingException;
import tare.model.wide.Wide;

/** The stock binary codecs pass long text to their libraries as bytes, and short text as it is. */
class LongTextTest {
  @ParameterizedTest
  @EnumSource(names = {"PROTOBUF", "FLATBUFFERS"})
  void textOnBothSidesOfThresholdRoundTrips(Format format) {
    for (String suffix : new String[] {"?", "é", "ж", "\uFFFD", "\uD83D\uDEB2"}) {
      for (int length = 509; length <= 513; length++) {
        String text = "a".repeat(length) + suffix;
        byte[] payload = WIDE.stock(format).encode(only(Wide.class, "title", text));

        assertThat(WIDE.direct(format).decode(payload).title()).isEqualTo(text);
        assertThat(WIDE.stock(format).decode(payload).title()).isEqualTo(text);
      }
    }
  }

  @Test
  void stockFlatBuffersRejectsUnpairedSurrogateInLongText() {
    Wide value = only(Wide.class, "title", "a".repeat(600) + "\uD83D");

    assertThatExceptionOfType(EncodingException.class)
        .isThrownBy(() -> WIDE.stock(Format.FLATBUFFERS).encode(value))
        .withMessageContaining("title");
  }
}
