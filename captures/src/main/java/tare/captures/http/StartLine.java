package tare.captures.http;

import io.netty.util.AsciiString;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the bytes at the start of a buffer open. */
sealed interface StartLine {
  Pattern PATTERN =
      Pattern.compile(
          "(?<preface>PRI \\* HTTP/2\\.0\r\n\r\nSM\r\n\r\n)"
              + "|(?<proxyV1>PROXY (?:TCP4|TCP6|UNKNOWN)[ -~]{0,100}\r\n)"
              + "|\r\n\r\n\\x00\r\nQUIT\n(?s:..(?<proxyV2Length>..))"
              + "|[\r\n]{0,4}(?:(?<responseVersion>HTTP/1\\.[01]) (?<status>[1-9]\\d\\d)"
              + ("|(?<method>" + Redaction.METHODS + ")")
              + (" (?<target>[^ \r\n]{1," + Http1Decoder.LONGEST_FIRST_LINE + "}+)")
              + " (?<requestVersion>HTTP/1\\.[01])\r?\n)");

  /** An HTTP/1 request line, after {@code offset} bytes of empty lines. */
  record Request(int offset, String version, String method, String target) implements StartLine {}

  /** An HTTP/1 status line, after {@code offset} bytes of empty lines. */
  record Response(int offset, String version, int status) implements StartLine {}

  /** The HTTP/2 client preface. */
  record Preface(int length) implements StartLine {}

  /** A PROXY protocol header of version 1 or 2, which the buffer holds whole. */
  record ProxyHeader(int length) implements StartLine {}

  /** Too few bytes to decide. */
  record Incomplete() implements StartLine {}

  /** None of the above. */
  record Unrecognized() implements StartLine {}

  @SuppressWarnings("JdkObsolete") // Only hitEnd reports that more input could still match.
  static StartLine parse(ByteBuffer bytes) {
    // AsciiString's constructor for a ByteBuffer would ignore the offset.
    var text = new AsciiString(bytes.array(), bytes.arrayOffset(), bytes.limit(), false);
    Matcher matcher = PATTERN.matcher(text);
    if (!matcher.lookingAt()) {
      return matcher.hitEnd() ? new Incomplete() : new Unrecognized();
    }
    if (matcher.start("method") >= 0) {
      return new Request(
          matcher.start("method"),
          matcher.group("requestVersion"),
          matcher.group("method"),
          matcher.group("target"));
    }
    if (matcher.start("status") >= 0) {
      return new Response(
          matcher.start("responseVersion"),
          matcher.group("responseVersion"),
          Integer.parseInt(matcher.group("status")));
    }
    if (matcher.start("preface") >= 0) {
      return new Preface(matcher.end());
    }
    int lengthIndex = matcher.start("proxyV2Length");
    int length =
        matcher.end() + (lengthIndex < 0 ? 0 : Short.toUnsignedInt(bytes.getShort(lengthIndex)));
    return length <= bytes.limit() ? new ProxyHeader(length) : new Incomplete();
  }
}
