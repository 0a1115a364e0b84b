package tare.codecs.conformance.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tare.codecs.catalog.Format.JSON;
import static tare.codecs.conformance.Subjects.CONTAINERS;
import static tare.codecs.conformance.Subjects.SCALARS;
import static tare.codecs.conformance.Subjects.WIDE;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import tare.codecs.conformance.AnyBytes;
import tare.codecs.conformance.Outcome;
import tare.codecs.conformance.Subject;
import tare.codecs.conformance.Subjects;

/** On JSON with swapped tokens, nulls and repeated keys, direct and stock agree. */
class RewrittenJsonTest {
  @Property(
      seed = "1",
      tries = 10_000,
      shrinking = ShrinkingMode.OFF,
      edgeCases = EdgeCasesMode.NONE)
  void rewrittenValues(
      @ForAll(supplier = Subjects.class) Subject<?> subject, @ForAll Random random) {
    byte[] input = new JsonRewriter(random).rewrite(subject.payload(JSON, random));
    AnyBytes.expectBothOutcomes(AnyBytes.check(subject, JSON, input));
  }

  /** Databind has a deserializer of its own for many of these places, each with its own habits. */
  @Test
  void everyTokenAsAFieldAnElementAndAMapValue() {
    tryEveryToken(SCALARS, "");
    tryEveryToken(CONTAINERS, "");
    tryEveryToken(WIDE, "\"level\":\"INFO\",");
  }

  private static void tryEveryToken(Subject<?> subject, String requiredMembers) {
    for (RecordComponent part : subject.family().type().getRecordComponents()) {
      String frame = "{" + requiredMembers + "\"" + part.getName() + "\":%s}";
      tryEveryToken(subject, frame, part.getGenericType());
    }
  }

  private static void tryEveryToken(Subject<?> subject, String frame, Type type) {
    for (String token : JsonRewriter.TOKENS) {
      byte[] input = frame.formatted(token).getBytes(UTF_8);
      if (!AnyBytes.check(subject, JSON, input)) {
        // Nothing trails here. A reader that says so has lost its place, and refused only by luck.
        assertThat(Outcome.of(() -> subject.stock(JSON).decode(input)).toString())
            .as(frame, token)
            .doesNotContain("Trailing token");
      }
    }
    if (type instanceof ParameterizedType container) {
      Type[] arguments = container.getActualTypeArguments();
      String inner = frame.formatted(arguments.length == 1 ? "[%s]" : "{\"k\":%s}");
      tryEveryToken(subject, inner, arguments[arguments.length - 1]);
    }
  }
}
