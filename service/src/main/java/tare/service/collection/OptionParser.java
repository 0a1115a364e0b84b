package tare.service.collection;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tare.api.RequestOptions;
import tare.service.problem.Problem;

/** Parses the {@link RequestOptions}, from all the values that a request has for each. */
public final class OptionParser {
  private static final Pattern IDEMPOTENCY_KEY = Pattern.compile("[ -~]{1,255}");

  private OptionParser() {}

  /** Returns null if there is no key. The quotes of a structured header are not part of the key. */
  public static @Nullable String parseIdempotencyKey(List<String> values) {
    String value = getSingleValue(RequestOptions.IDEMPOTENCY_KEY_HEADER, values);
    if (value == null) {
      return null;
    }
    boolean isQuoted = value.length() > 1 && value.startsWith("\"") && value.endsWith("\"");
    String key = isQuoted ? value.substring(1, value.length() - 1) : value;
    if (!IDEMPOTENCY_KEY.matcher(key).matches()) {
      throw Problem.malformed(
          RequestOptions.IDEMPOTENCY_KEY_HEADER, "must be 1 to 255 printable ASCII characters");
    }
    return key;
  }

  public static boolean parsePeek(List<String> values) {
    return switch (getSingleValue(RequestOptions.PEEK_PARAMETER, values)) {
      case null -> false;
      case "false" -> false;
      case "true" -> true;
      default -> throw Problem.malformed(RequestOptions.PEEK_PARAMETER, "must be true or false");
    };
  }

  private static @Nullable String getSingleValue(String name, List<String> values) {
    if (values.size() > 1) {
      throw Problem.malformed(name, "is given more than once");
    }
    return values.isEmpty() ? null : values.getFirst();
  }
}
