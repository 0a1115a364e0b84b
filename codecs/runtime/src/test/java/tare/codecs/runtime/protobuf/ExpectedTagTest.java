package tare.codecs.runtime.protobuf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import tare.codecs.runtime.Nesting;

class ExpectedTagTest {
  /** At the edges of one, two and three bytes, and with first bytes in common. */
  private static final List<Integer> TAGS =
      List.of(1, 15, 16, 17, 32, 1952, 2047, 2048, 2064, 4000).stream()
          .map(number -> number << 3 | WireType.VARINT)
          .toList();

  private static ProtobufReader readerOf(int tag, int missingBytes) {
    byte[] bytes = new byte[2 * Varints.MAX_BYTES];
    int end = Varints.put(bytes, Varints.put(bytes, 0, tag), 7);
    var in = new ProtobufReader(Arrays.copyOf(bytes, end), Nesting.USUAL_WIRE_DEPTH);
    in.enter(in.rootSpan() - missingBytes);
    return in;
  }

  @Test
  void aTagIsTakenWholeOrLeftWhole() {
    for (int written : TAGS) {
      for (int expected : TAGS) {
        ProtobufReader in = readerOf(written, 0);
        boolean taken = in.takes(expected);

        assertThat(taken).isEqualTo(written == expected && Varints.size(written) <= 2);
        assertThat(taken ? expected : in.nextTag()).isEqualTo(written);
        assertThat(in.readInt()).isEqualTo(7);
      }
    }
  }

  @Test
  void aRunGoesOnWithTagsOfAnyLength() {
    for (int written : TAGS) {
      for (int expected : TAGS) {
        assertThat(readerOf(written, 0).repeats(expected)).isEqualTo(written == expected);
      }
    }
  }

  @Test
  void aTagThatPassesTheEndOfItsMessageIsNotTaken() {
    for (int tag : TAGS) {
      assertThat(readerOf(tag, 2).takes(tag)).isFalse();
    }
  }
}
