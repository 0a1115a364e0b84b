package tare.captures.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toUnmodifiableSet;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tare.report.wire.Exchange;

/**
 * Reduces a request target to its route. A path segment is shown only if it consists of listed
 * route words, the user's words and versions. A segment is judged alone, so a listed route never
 * merges with another. The result is printable ASCII.
 */
public final class PathRedactor {
  private static final int MAX_SEGMENTS = 32;
  private static final int MAX_SEGMENT_LENGTH = 200;

  private static final Pattern PATH = Pattern.compile("(?:\\w+://[^/?#]*)?(/[^?#]*)?");
  private static final Pattern VERSION =
      Pattern.compile("[vV]\\d{1,2}(\\.\\d{1,2}){0,2}((alpha|beta)\\d?)?");

  /** "min" is also a given name, so it is shown only as the suffix of a minified file. */
  private static final Pattern SEPARATOR = Pattern.compile("\\.min\\.(?=js|css)|[-_.]");

  private static final Pattern CAMEL_CASE_BOUNDARY =
      Pattern.compile("(?<=[a-z\\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");
  private static final Pattern NON_PRINTABLE = Pattern.compile("[^!-~]");
  private static final Pattern USER_WORD = Pattern.compile("[!-~&&[^/?#;]]+");

  private static final Set<String> ROUTE_WORDS = loadRouteWords();

  private final boolean showAll;
  private final Set<String> userWords;

  private PathRedactor(boolean showAll, Set<String> userWords) {
    this.showAll = showAll;
    this.userWords = userWords;
  }

  /** Shows the listed route words and {@code userWords}, in any letter case. */
  public static PathRedactor of(Collection<String> userWords) {
    for (String word : userWords) {
      if (!USER_WORD.matcher(word).matches()) {
        throw new IllegalArgumentException(
            ("The route word \"%s\" is not one path segment or part of one. Expected printable"
                    + " ASCII without / ? # or ;")
                .formatted(word));
      }
    }
    return new PathRedactor(
        false, userWords.stream().map(Redaction::lowerCase).collect(toUnmodifiableSet()));
  }

  /** Shows every segment. The authority, the query and path parameters are still removed. */
  public static PathRedactor createShowingAll() {
    return new PathRedactor(true, Set.of());
  }

  /** Takes a request target in any of its forms. */
  String redact(String target) {
    Matcher matcher = PATH.matcher(target);
    String path = matcher.lookingAt() ? matcher.group(1) : null;
    if (path == null) {
      return target.equals("*") ? target : target.contains("://") ? "/" : Exchange.HIDDEN_SEGMENT;
    }
    String[] segments = path.split("/", MAX_SEGMENTS + 2);
    return Stream.of(segments)
            .limit(MAX_SEGMENTS + 1)
            .map(segment -> redactSegment(Redaction.before(';', segment)))
            .collect(joining("/"))
        + (segments.length > MAX_SEGMENTS + 1 ? "/..." : "");
  }

  private String redactSegment(String segment) {
    if (segment.length() > MAX_SEGMENT_LENGTH) {
      return showAll
          ? escapeNonPrintable(segment.substring(0, MAX_SEGMENT_LENGTH)) + "..."
          : Exchange.HIDDEN_SEGMENT;
    }
    if (showAll) {
      return escapeNonPrintable(segment);
    }
    if (isRouteName(segment)) {
      return segment;
    }
    // A custom method, as in /orders/42:cancel, is a route of its own.
    int colonIndex = segment.lastIndexOf(':');
    String customMethod = segment.substring(colonIndex + 1);
    if (colonIndex < 0 || customMethod.isEmpty() || !isRouteName(customMethod)) {
      return Exchange.HIDDEN_SEGMENT;
    }
    String resource = segment.substring(0, colonIndex);
    return (isRouteName(resource) ? resource : Exchange.HIDDEN_SEGMENT) + ":" + customMethod;
  }

  private boolean isRouteName(String text) {
    return !NON_PRINTABLE.matcher(text).find()
        && (isKnownWord(text) || SEPARATOR.splitAsStream(text).allMatch(this::isKnownIdentifier));
  }

  private boolean isKnownIdentifier(String identifier) {
    return identifier.isEmpty()
        || isKnownWord(identifier)
        || CAMEL_CASE_BOUNDARY.splitAsStream(identifier).allMatch(this::isKnownWord);
  }

  private boolean isKnownWord(String text) {
    String word = Redaction.lowerCase(text);
    return ROUTE_WORDS.contains(word)
        || userWords.contains(word)
        || VERSION.matcher(word).matches();
  }

  private static String escapeNonPrintable(String text) {
    return NON_PRINTABLE
        .matcher(text)
        .replaceAll(match -> "%%%02X".formatted(match.group().codePointAt(0)));
  }

  private static Set<String> loadRouteWords() {
    try (InputStream list =
        requireNonNull(PathRedactor.class.getResourceAsStream("route-words.txt"))) {
      return new String(list.readAllBytes(), US_ASCII)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .flatMap(line -> Stream.of(line.split(" ", -1)))
          .collect(toUnmodifiableSet());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
