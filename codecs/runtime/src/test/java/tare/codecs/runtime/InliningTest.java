package tare.codecs.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InliningTest {
  private static final int HOTSPOT_INLINE_LIMIT = 325;

  @ParameterizedTest
  @CsvSource({
    "tare.codecs.runtime.bytes.Utf8Encoder, encode",
    "tare.codecs.runtime.bytes.Utf8Decoder, decodeOrNull",
    "tare.codecs.runtime.flatbuffers.FlatBuffersReader, numbersAt"
  })
  void aRoutineThatNeedsItsOwnBudgetIsTooLongToInline(Class<?> type, String method) {
    assertThat(lastBytecodeIndex(type, " " + method + "(")).isGreaterThan(HOTSPOT_INLINE_LIMIT);
  }

  private static int lastBytecodeIndex(Class<?> type, String method) {
    URL file = type.getResource(type.getSimpleName() + ".class");
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", "-p", file.toString());
    String code =
        listing.toString().substring(listing.toString().indexOf(method)).split("\\R\\R", 2)[0];
    return Pattern.compile("(?m)^ +(\\d+): [a-z]")
        .matcher(code)
        .results()
        .map((MatchResult match) -> match.group(1))
        .mapToInt(Integer::parseInt)
        .max()
        .orElseThrow();
  }
}
