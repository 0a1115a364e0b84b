package tare.service.http;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import tare.api.MediaTypes;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.Refusal;
import tare.service.problem.Problem;

/** Chooses a format by {@code Content-Type} or {@code Accept}, as RFC 9110 says. */
final class MediaNegotiation {
  /** A format under one of its names. */
  record Media(String name, Format format) {}

  /** JSON is first, so it wins a tie. */
  private static final List<Media> ALL =
      Stream.of(Format.values())
          .flatMap(format ->
              MediaTypes.withAliases(format).stream().map(name -> new Media(name, format)))
          .toList();

  private static final Map<String, Media> BY_NAME =
      ALL.stream().collect(Collectors.toMap(Media::name, media -> media));

  private static final String SUPPORTED =
      Stream.of(Format.values()).map(MediaTypes::of).collect(Collectors.joining(", "));

  private MediaNegotiation() {}

  /** Parameters are ignored: none of these types has a charset. */
  static Format ofContent(@Nullable String contentType) {
    if (contentType == null) {
      throw unsupported("The request has no Content-Type");
    }
    int end = contentType.indexOf(';');
    String name = end < 0 ? contentType : contentType.substring(0, end);
    Media media = BY_NAME.get(name.strip().toLowerCase(Locale.ROOT));
    if (media == null) {
      throw unsupported("The Content-Type " + Refusal.quote(name) + " is not supported");
    }
    return media.format();
  }

  private static Problem unsupported(String cause) {
    return new Problem(Problem.Kind.UNSUPPORTED, cause + ". Set it to one of: " + SUPPORTED + ".");
  }

  static Media ofAccept(String accept) {
    Media best = accept.isBlank() ? ALL.get(0) : BY_NAME.get(accept);
    if (best != null) {
      return best;
    }
    List<MediaType> ranges;
    try {
      ranges = MediaType.parseMediaTypes(accept);
    } catch (InvalidMediaTypeException e) {
      throw notAcceptable("The Accept header is malformed");
    }
    // Among equal qualities, a type that is named beats one that a wildcard covers.
    Comparator<MediaType> preference =
        Comparator.comparingDouble(MediaType::getQualityValue)
            .thenComparingInt(MediaNegotiation::specificity)
            .thenComparingInt(range -> range.isConcrete() ? -ranges.indexOf(range) : 0);
    MediaType bestRange = null;
    for (Media media : ALL) {
      MediaType range = closestRange(ranges, media);
      if (range != null
          && range.getQualityValue() > 0
          && (bestRange == null || preference.compare(range, bestRange) > 0)) {
        best = media;
        bestRange = range;
      }
    }
    if (best == null) {
      throw notAcceptable("Nothing that the Accept header allows is on offer");
    }
    return best;
  }

  private static @Nullable MediaType closestRange(List<MediaType> ranges, Media media) {
    MediaType offered = MediaType.parseMediaType(media.name());
    return ranges.stream()
        .filter(range -> range.includes(offered))
        .max(Comparator.comparingInt(MediaNegotiation::specificity))
        .orElse(null);
  }

  private static int specificity(MediaType range) {
    return (range.isWildcardType() ? 0 : 1) + (range.isWildcardSubtype() ? 0 : 1);
  }

  private static Problem notAcceptable(String cause) {
    return new Problem(Problem.Kind.NOT_ACCEPTABLE, cause + ". Accept one of: " + SUPPORTED + ".");
  }
}
