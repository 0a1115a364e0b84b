package tare.service.convert;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import tare.api.Resource;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.DecodingException;
import tare.codecs.runtime.Page;
import tare.service.problem.Problem;

/** One collection's codecs, by format. Whatever it cannot read becomes a {@link Problem}. */
public final class MessageConverter<T> {
  private record Codecs<T>(Codec<T> messages, Codec<Page<T>> pages, Codec<T> direct) {}

  private final Map<Format, Codecs<T>> byFormat = new EnumMap<>(Format.class);

  private final Map<Format, String> whyMissing = new EnumMap<>(Format.class);

  public MessageConverter(Resource<T> resource, Contender.Kind kind) {
    for (Format format : Format.values()) {
      Optional<String> missing = Catalog.contender(format, kind).whyMissing(resource.family());
      if (missing.isPresent()) {
        whyMissing.put(format, missing.get());
        continue;
      }
      byFormat.put(
          format,
          new Codecs<>(
              UntrustedInputCodecs.create(() -> resource.codec(format, kind)),
              resource.pageCodec(format, kind),
              UntrustedInputCodecs.create(() -> resource.codec(format, Contender.Kind.DIRECT))));
    }
  }

  public T decode(Format format, byte[] body) {
    return read(format, body, Codec::decode);
  }

  public Object peek(Format format, byte[] body) {
    return read(format, body, Codec::peek);
  }

  public byte[] encode(Format format, T message) {
    return codecs(format).messages().encode(message);
  }

  public byte[] encodePage(Format format, Page<T> page) {
    return codecs(format).pages().encode(page);
  }

  private <R> R read(Format format, byte[] body, BiFunction<Codec<T>, byte[], R> how) {
    Codecs<T> codecs = codecs(format);
    try {
      return how.apply(codecs.messages(), body);
    } catch (DecodingException refusal) {
      throw Problem.malformed(explain(refusal, () -> how.apply(codecs.direct(), body)));
    }
  }

  /** The stock libraries name their own classes and seldom the field. A direct codec names it. */
  private static DecodingException explain(DecodingException refusal, Supplier<?> directRead) {
    try {
      var _ = directRead.get();
      return refusal;
    } catch (DecodingException explained) {
      return explained;
    }
  }

  private Codecs<T> codecs(Format format) {
    Codecs<T> codecs = byFormat.get(format);
    if (codecs == null) {
      throw new Problem(
          Problem.Kind.UNSUPPORTED,
          "This build has no such codec for this collection. " + whyMissing.get(format));
    }
    return codecs;
  }
}
