package tare.service.http;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import tare.codecs.catalog.Compression;
import tare.codecs.runtime.Refusal;
import tare.service.problem.Problem;

/** Chooses a compression by {@code Content-Encoding} or {@code Accept-Encoding}. Null is none. */
final class EncodingNegotiation {
  private static final String IDENTITY = "identity";

  /** Tomcat's parser drops an offer of quality 0, which a wildcard would then bring back. */
  private static final Pattern OFFER =
      Pattern.compile("([\\w*-]+)(?:\\s*;\\s*[qQ]=([01](?:\\.\\d*)?|\\.\\d+))?");

  /** zstd is first, so it wins a tie: it costs the server far less. */
  private static final List<Compression> ALL = List.of(Compression.ZSTD, Compression.GZIP);

  static final String SUPPORTED =
      ALL.stream().map(Compression::label).collect(Collectors.joining(", "));

  private EncodingNegotiation() {}

  static @Nullable Compression ofContent(String contentEncoding) {
    String name = canonical(contentEncoding);
    if (name.isEmpty() || name.equals(IDENTITY)) {
      return null;
    }
    for (Compression compression : ALL) {
      if (compression.label().equals(name)) {
        return compression;
      }
    }
    throw new Problem(
        Problem.Kind.UNSUPPORTED,
        "The Content-Encoding %s is not supported. Use none, or one of: %s."
            .formatted(Refusal.quote(contentEncoding), SUPPORTED));
  }

  static @Nullable Compression ofAccept(String acceptEncoding) {
    if (acceptEncoding.isEmpty()) {
      return null;
    }
    Map<String, Double> qualities = new HashMap<>();
    for (String offer : StringUtils.tokenizeToStringArray(acceptEncoding, ",")) {
      Matcher parts = OFFER.matcher(offer);
      if (parts.matches()) {
        qualities.put(
            canonical(parts.group(1)), Double.valueOf(Objects.toString(parts.group(2), "1")));
      }
    }
    Compression best = null;
    double bestQuality = 0;
    for (Compression compression : ALL) {
      double quality =
          qualities.getOrDefault(compression.label(), qualities.getOrDefault("*", 0.0));
      if (quality > bestQuality) {
        best = compression;
        bestQuality = quality;
      }
    }
    // Identity is acceptable unless it is excluded, by its name or by the wildcard.
    Double identityQuality = qualities.getOrDefault(IDENTITY, qualities.get("*"));
    if (identityQuality == null) {
      return best;
    }
    if (best == null && identityQuality == 0) {
      throw new Problem(
          Problem.Kind.NOT_ACCEPTABLE,
          "The Accept-Encoding header excludes every supported encoding. Accept one of: %s, %s."
              .formatted(SUPPORTED, IDENTITY));
    }
    return bestQuality < identityQuality ? null : best;
  }

  private static String canonical(String name) {
    String lower = name.strip().toLowerCase(Locale.ROOT);
    return lower.equals("x-gzip") ? Compression.GZIP.label() : lower;
  }
}
