package tare.captures.http;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tare.report.wire.Exchange;

/**
 * Filters the method and the header text that reach a report; {@link PathRedactor} filters paths.
 * Every result is printable ASCII.
 */
final class Redaction {
  static final String METHODS =
      "GET|POST|PUT|DELETE|HEAD|OPTIONS|PATCH|CONNECT|TRACE|QUERY|PURGE|SEARCH|REPORT|PROPFIND"
          + "|PROPPATCH|MKCOL|MKCALENDAR|COPY|MOVE|LOCK|UNLOCK|LINK|UNLINK|NOTIFY|SUBSCRIBE"
          + "|UNSUBSCRIBE";

  private static final String OTHER = "other";

  private static final Pattern METHOD = Pattern.compile(METHODS);
  private static final Pattern MEDIA_TYPE =
      Pattern.compile(
          "(application|text|image|audio|video|font|multipart|message|model|binary)"
              + "/[a-z0-9.+_-]{1,80}");
  private static final Pattern HEADER_NAME = Pattern.compile(":?[a-z][a-z0-9-]{0,48}");
  private static final Set<String> ENCODINGS =
      Set.of("gzip", "x-gzip", "deflate", "br", "zstd", "snappy", "compress", "lz4");

  private Redaction() {}

  static String method(String method) {
    return METHOD.matcher(method).matches() ? method : Exchange.UNKNOWN;
  }

  /** Without its parameters. */
  static String contentType(String value) {
    String type = lowerCase(before(';', value));
    return MEDIA_TYPE.matcher(type).matches() ? type : OTHER;
  }

  /** The codings in the order in which they were applied, or nothing for {@code identity}. */
  static String encoding(String value) {
    return Stream.of(lowerCase(value).split(",", -1))
        .map(String::strip)
        .filter(coding -> !coding.isEmpty() && !coding.equals("identity"))
        .limit(4)
        .map(coding -> ENCODINGS.contains(coding) ? coding : OTHER)
        .collect(joining(","));
  }

  static String headerName(String name) {
    return HEADER_NAME.matcher(name).matches() ? name : OTHER;
  }

  static String lowerCase(String text) {
    return text.strip().toLowerCase(Locale.ROOT);
  }

  static String before(char separator, String text) {
    int end = text.indexOf(separator);
    return end < 0 ? text : text.substring(0, end);
  }
}
