package tare.codecs.conformance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tare.codecs.conformance.Records.assertDecoded;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Pattern;
import net.jqwik.api.statistics.Statistics;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Projections;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.DecodingException;

/** What must hold for any input at all. Properties and the fuzzer share these checks. */
public final class AnyBytes {
  /** Two bytes of protobuf can stand for a record with a dozen empty lists and maps. */
  private static final long HEAP_PER_INPUT_BYTE = 500;

  private static final long HEAP_ALLOWANCE = 4 << 20;

  private AnyBytes() {}

  /** Returns whether the direct decoder accepted the input. A failure quotes the input. */
  public static <T> boolean check(Subject<T> subject, Format format, byte[] input) {
    try {
      byte[] original = input.clone();
      Outcome direct = readDirectly(subject, format, input);
      if (format == Format.FLATBUFFERS) {
        compareWithVerifiedStock(subject, input, direct);
      } else if (!mayHaveAPaddedKey(format, input)) {
        compareWithStock(subject, format, input, direct);
      }
      assertThat(Arrays.equals(input, original)).as("the input is unchanged").isTrue();
      return direct.accepted();
    } catch (AssertionError | RuntimeException e) {
      String quoted = format == Format.JSON ? new String(input, UTF_8) + "\n" : "";
      throw new AssertionError(
          "%s as %s: %s%n%s%s"
              .formatted(subject, format, e, quoted, HexFormat.of().formatHex(input)),
          e);
    }
  }

  /** What Jackson makes of a key with the byte FF depends on the keys that it has seen. */
  private static boolean mayHaveAPaddedKey(Format format, byte[] input) {
    return format == Format.JSON
        && Pattern.compile("\u00FF[^\"]*\"\\s*:").matcher(new String(input, ISO_8859_1)).find();
  }

  /** Fails a property whose inputs were nearly all accepted, or nearly all refused. */
  public static void expectBothOutcomes(boolean accepted) {
    Statistics.collect(accepted);
    Statistics.coverage(
        coverage -> coverage.check(true).percentage(share -> share > 10 && share < 90));
  }

  private static <T> Outcome readDirectly(Subject<T> subject, Format format, byte[] input) {
    Codec<T> codec = subject.direct(format);
    Outcome outcome = Outcome.of(() -> codec.decode(input));
    assertThat(Allocation.of(() -> Outcome.of(() -> codec.decode(input))))
        .as("bytes allocated")
        .isLessThan(HEAP_ALLOWANCE + HEAP_PER_INPUT_BYTE * input.length);
    if (!outcome.accepted()) {
      assertThat(outcome.refusal().path()).isNotBlank();
      assertThat(outcome.refusal().reason()).isNotBlank();
      assertNoAccident(outcome.refusal());
    }
    checkPeek(subject, codec, input, outcome);
    return outcome;
  }

  private static void checkPeek(Subject<?> subject, Codec<?> codec, byte[] input, Outcome decoded) {
    Outcome peeked = Outcome.of(() -> codec.peek(input));
    if (decoded.accepted()) {
      assertThat(peeked.refusal()).as("refusal by peek of %s", codec.getClass()).isNull();
      assertDecoded(
          Projections.project(decoded.value(), subject.family().projection()), peeked.value());
    }
  }

  private static <T> void compareWithStock(
      Subject<T> subject, Format format, byte[] input, Outcome direct) {
    Codec<T> codec = subject.stock(format);
    Outcome stock = Outcome.of(() -> codec.decode(input));
    assertAlike(stock, direct);
    checkPeek(subject, codec, input, stock);
  }

  /**
   * The stock reader sees only what the verifier lets through. It may still refuse bad text or a
   * broken rule of the model, but must never have strayed out of the buffer.
   */
  private static <T> void compareWithVerifiedStock(
      Subject<T> subject, byte[] input, Outcome direct) {
    Codec<T> codec = subject.stock(Format.FLATBUFFERS);
    Outcome stock =
        Outcome.of(() -> {
          subject.flatBuffersPhases().verify(input);
          return codec.decode(input);
        });
    assertAlike(stock, direct);
    if (stock.accepted()) {
      checkPeek(subject, codec, input, stock);
    } else {
      assertNoAccident(stock.refusal());
    }
  }

  /** A refusal must come from a check, and not from an exception that happened to be caught. */
  private static void assertNoAccident(DecodingException refusal) {
    for (Throwable cause = refusal; cause != null; cause = cause.getCause()) {
      assertThat(cause)
          .isNotInstanceOfAny(
              IndexOutOfBoundsException.class,
              NegativeArraySizeException.class,
              NullPointerException.class,
              ClassCastException.class);
    }
  }

  private static void assertAlike(Outcome stock, Outcome direct) {
    if (stock.accepted() != direct.accepted()) {
      throw new AssertionError("stock " + stock + ", but direct " + direct);
    }
    if (stock.accepted()) {
      assertDecoded(stock.value(), direct.value());
    }
  }
}
