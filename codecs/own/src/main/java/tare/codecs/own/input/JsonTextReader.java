package tare.codecs.own.input;

import java.io.BufferedInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/**
 * Decodes JSON text, and replaces each byte-order mark outside a string with a space. Concatenated
 * files have one at the start of each part, and a parser accepts only the first.
 */
final class JsonTextReader extends Reader {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  /**
   * Replaces malformed input. Valid input never decodes to an unpaired surrogate, and the decoder's
   * own exception would have no line number.
   */
  private static final char MALFORMED = '\uDC80';

  private final Charset charset;
  private final Reader decoded;
  private int line = 1;
  private char previous;
  private boolean isInString;
  private boolean isEscaped;

  JsonTextReader(InputStream input) throws IOException {
    InputStream buffered = new BufferedInputStream(input);
    buffered.mark(2);
    charset = selectCharset(buffered.read(), buffered.read());
    buffered.reset();
    decoded =
        new InputStreamReader(
            buffered,
            charset
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(MALFORMED)));
  }

  /** JSON text starts with a byte-order mark or an ASCII character (RFC 4627, section 3). */
  private static Charset selectCharset(int firstByte, int secondByte) {
    if (firstByte == 0xFE || firstByte == 0) {
      return StandardCharsets.UTF_16BE;
    }
    return firstByte == 0xFF || secondByte == 0
        ? StandardCharsets.UTF_16LE
        : StandardCharsets.UTF_8;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    int count = decoded.read(buffer, offset, length);
    for (int index = offset; index < offset + count; index++) {
      char current = buffer[index];
      if (current == MALFORMED && !Character.isHighSurrogate(previous)) {
        throw new CharConversionException(
            "line %s is not valid %s. Save the file as UTF-8 text, or name it *.gz if it is gzip."
                .formatted(line, charset));
      } else if (current == BYTE_ORDER_MARK && !isInString) {
        buffer[index] = ' ';
      } else if (current == '"' && !isEscaped) {
        isInString = !isInString;
      } else if (current == '\n') {
        line++;
      }
      isEscaped = current == '\\' && !isEscaped;
      previous = current;
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    decoded.close();
  }
}
