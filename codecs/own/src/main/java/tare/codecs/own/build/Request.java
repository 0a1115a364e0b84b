package tare.codecs.own.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tare.codecs.own.input.Payload;
import tare.codecs.own.input.PayloadException;

/**
 * What the user asked for.
 *
 * @param model a folder of Java sources to use in place of inference
 * @param root which of the model's records is the message
 * @param peek paths such as {@code a.b}; none leaves the choice to Tare
 */
public record Request(
    Payload payload, @Nullable Path model, @Nullable String root, List<String> peek) {
  /** What the build passes for an option that was not given, since an empty pointer is the root. */
  private static final String UNSET = "-";

  /** Takes the options by name, and gives nothing if there is no payload. */
  static Optional<Request> of(Map<String, String> options) {
    Map<String, String> given = new TreeMap<>(options);
    given.values().removeIf(UNSET::equals);
    String payload = given.get("payload");
    String model = given.get("model");
    String each = given.get("each");
    if (given.isEmpty()) {
      return Optional.empty();
    } else if (payload == null || payload.isBlank()) {
      throw new PayloadException(
          "-D"
              + given.keySet().iterator().next()
              + " needs -Dpayload=PATH, a JSON file or a folder of them.");
    } else if (model == null && given.containsKey("root")) {
      throw new PayloadException("-Droot needs -Dmodel=DIR.");
    }
    return Optional.of(
        new Request(
            new Payload(typed(payload), each == null ? null : pointer(each)),
            model == null ? null : typed(model),
            given.get("root"),
            Stream.of(given.getOrDefault("peek", "").split(",", -1))
                .map(String::strip)
                .filter(path -> !path.isEmpty())
                .toList()));
  }

  /** Maven runs where the user typed the command, and no shell expands a tilde after "=". */
  private static Path typed(String path) {
    return Path.of(
            path.replaceFirst(
                "^~(?=$|[/\\\\])", Matcher.quoteReplacement(System.getProperty("user.home"))))
        .toAbsolutePath()
        .normalize();
  }

  private static String pointer(String each) {
    if (each.isEmpty() || each.equals("/")) {
      return "";
    }
    return each.startsWith("/") ? each : "/" + each;
  }
}
