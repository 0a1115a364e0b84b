package tare.codecs.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.DecodingException;
import tare.codecs.stock.CodecFamily;

class RoundTripTest {
  record Note(String text) {
    record Peek(String text) {}
  }

  /** A codec whose reads can be made to go wrong. */
  record NoteCodec(UnaryOperator<String> onDecode, UnaryOperator<String> onPeek)
      implements Codec<Note> {
    @Override
    public byte[] encode(Note note) {
      return note.text().getBytes(UTF_8);
    }

    @Override
    public Note decode(byte[] payload) {
      return new Note(onDecode.apply(new String(payload, UTF_8)));
    }

    @Override
    public Object peek(byte[] payload) {
      return new Note.Peek(onPeek.apply(new String(payload, UTF_8)));
    }
  }

  private static final UnaryOperator<String> FAITHFUL = UnaryOperator.identity();

  private static void check(UnaryOperator<String> onDecode, UnaryOperator<String> onPeek) {
    @SuppressWarnings("unchecked") // The check asks a family only for its projection.
    CodecFamily<Note> family =
        (CodecFamily<Note>)
            Proxy.newProxyInstance(
                Note.class.getClassLoader(),
                new Class<?>[] {CodecFamily.class},
                (proxy, method, arguments) -> Note.Peek.class);
    List<Note> notes = List.of(new Note("a"), new Note("b"), new Note(" c"));
    RoundTrip.check(
        new Workload<>("notes", family, notes.size(), notes::get), new NoteCodec(onDecode, onPeek));
  }

  @Test
  void aFaithfulCodecPasses() {
    assertThatNoException().isThrownBy(() -> check(FAITHFUL, FAITHFUL));
  }

  @Test
  void aWrongDecodeOfTheLastSampleIsNamed() {
    assertThatIllegalStateException()
        .isThrownBy(() -> check(String::strip, FAITHFUL))
        .withMessage(
            "NoteCodec fails on sample 2 of notes: decode differs at Note.text:"
                + " expected \" c\" but found \"c\"");
  }

  @Test
  void aWrongPeekIsNamed() {
    assertThatIllegalStateException()
        .isThrownBy(() -> check(FAITHFUL, String::strip))
        .withMessageContaining("sample 2 of notes: peek differs at Peek.text");
  }

  @Test
  void aRefusalIsAFailure() {
    UnaryOperator<String> refusing =
        text -> {
          throw new DecodingException("Note.text", "is cut short", null);
        };
    assertThatIllegalStateException()
        .isThrownBy(() -> check(refusing, FAITHFUL))
        .withMessageEndingWith("sample 0 of notes: Note.text: is cut short");
  }
}
