package tare.service.collection;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import tare.api.Resource;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.Page;
import tare.service.convert.MessageConverter;

/** Encodes a page, and shortens it until it is under gRPC's default limit in every format. */
final class PageEncoder<T> {
  /** Under 4 MiB by more than gzip adds to data that it cannot compress. */
  static final int MAX_ENCODED_BYTES = 4_190_000;

  /** No format takes eight times the stored size, so a page up to this needs no estimate. */
  private static final int SMALL_PAGE_BYTES = MAX_ENCODED_BYTES / 8;

  @SuppressWarnings("ArrayRecordComponent") // A copy of the page would cost too much.
  private record Encoded<T>(Page<T> page, byte[] bytes) {}

  private final MessageConverter<T> converter;
  private final Map<Format, Codec<Page<T>>> directCodecs = new EnumMap<>(Format.class);

  PageEncoder(Resource<T> resource, MessageConverter<T> converter) {
    this.converter = converter;
    for (Format format : Format.values()) {
      directCodecs.put(format, resource.pageCodec(format, Contender.Kind.DIRECT));
    }
  }

  byte[] encode(Page<T> page, Finder.Run stored, Format format) {
    Page<T> common = page;
    // Only encoding gives a page's size, and it has to end at the same message in every format.
    if (page.items().size() > 1 && mayExceedLimit(stored)) {
      for (Codec<Page<T>> codec : directCodecs.values()) {
        common = truncateToFit(common, codec::encode).page();
      }
    }
    return truncateToFit(common, fitting -> converter.encodePage(format, fitting)).bytes();
  }

  private static boolean mayExceedLimit(Finder.Run stored) {
    if (stored.bytes() <= SMALL_PAGE_BYTES) {
      return false;
    }
    var estimator = new EncodedSizeEstimator();
    stored.documents().forEach(each -> estimator.add(Objects.requireNonNull(each.document())));
    return estimator.getMaxBytes() > MAX_ENCODED_BYTES;
  }

  private Encoded<T> truncateToFit(Page<T> whole, Function<Page<T>, byte[]> encoder) {
    Page<T> page = whole;
    while (true) {
      byte[] bytes = encoder.apply(page);
      int count = page.items().size();
      if (bytes.length <= MAX_ENCODED_BYTES || count == 1) {
        return new Encoded<>(page, bytes);
      }
      // At least a twentieth goes each time, which bounds the attempts if the sizes are skewed.
      double fraction = Math.min((double) MAX_ENCODED_BYTES / bytes.length, 0.95);
      int kept = Math.max(1, (int) (count * fraction));
      page =
          new Page<>(
              page.items().subList(0, kept),
              page.ids().subList(0, kept),
              Long.valueOf(page.ids().get(kept - 1)));
    }
  }
}
