package tare.codecs.generator.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.GenerationException;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.schema.ValueType.ListOf;
import tare.codecs.runtime.WireNumber;

public class RecordReaderTest {
  public record Step(Object notes, Set<String> tools) {}

  public record Box<T>(T content) {}

  record Hidden(int value) {}

  @SuppressWarnings("ArrayRecordComponent")
  public record Faulty(
      List<Step> steps,
      Map<Integer, String> byNumber,
      short small,
      int[] array,
      List<?> wild,
      Box<String> box,
      Hidden hidden) {}

  @Test
  void everyComponentThatCannotBeCarriedIsNamedInOneRun() {
    assertThatThrownBy(() -> RecordReader.read(Faulty.class))
        .isInstanceOf(GenerationException.class)
        .hasMessageContainingAll(
            "Faulty.steps[].notes: Object has no wire type; declare a String,",
            "Faulty.steps[].tools: Set<String> has no wire type",
            "Faulty.byNumber: Map<Integer, String> has no wire type",
            "Faulty.small: short has no wire type",
            "Faulty.array: int[] has no wire type",
            "Faulty.wild[]: ? has no wire type",
            "Faulty.box:",
            "Faulty.hidden: generated code cannot see Hidden; make it public");
  }

  public enum Size {
    @WireNumber(9)
    SMALL,
    @WireNumber(2)
    LARGE
  }

  public record Pinned(
      @WireNumber(7) Size size,
      @WireNumber(3) @Nullable Integer count,
      @WireNumber(4) List<@Nullable String> tags) {}

  @Test
  void pinsAndNullnessAreRead() {
    Schema schema = RecordReader.read(Pinned.class);
    assertThat(schema.root().fields())
        .extracting(Field::number, field -> field.shape().nullable())
        .containsExactly(tuple(7, false), tuple(3, true), tuple(4, false));
    assertThat(schema.root().field(4).shape().type())
        .isEqualTo(new ListOf(Shape.nullable(Scalar.STRING)));
    assertThat(schema.enums().getFirst().constants())
        .extracting(Enumeration.Constant::number)
        .containsExactly(9, 2);
    assertThat(schema.canNestTooDeeply()).isFalse();
  }

  public record BadPins(@WireNumber(1) int a, @WireNumber(1) int b, int c, @WireNumber(0) int d) {}

  @Test
  void badPinsAreNamed() {
    assertThatThrownBy(() -> RecordReader.read(BadPins.class))
        .hasMessageContainingAll(
            "BadPins.b: the number 1 is already in use",
            "BadPins.c: has no @WireNumber",
            "BadPins.d: the number 0 is not from 1");
  }

  public record Node(String name, @Nullable Node next, List<Node> children) {
    public record Peek(int children, String name) {}
  }

  @Test
  void aProjectionTakesItsNumbersFromTheMessage() {
    Schema schema = RecordReader.read(Node.class);
    assertThat(schema.projection().fields())
        .extracting(Field::number, field -> field.shape().type())
        .containsExactly(tuple(3, new ValueType.Count()), tuple(1, Scalar.STRING));
    assertThat(schema.canNestTooDeeply()).isTrue();
  }

  public record Mismatched(
      String name, long total, @Nullable String note, List<@Nullable String> tags) {
    public record Peek(String title, int total, String note, List<String> tags) {}
  }

  @Test
  void aProjectionThatDoesNotMatchIsNamed() {
    assertThatThrownBy(() -> RecordReader.read(Mismatched.class))
        .hasMessageContainingAll(
            "Mismatched.Peek.title: Mismatched has no component",
            "Mismatched.Peek.total: does not match",
            "Mismatched.Peek.note: does not match",
            "Mismatched.Peek.tags: does not match");
  }
}
