package tare.jmh.peers;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Difference;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Workload;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.DecodingException;

/** The check that comes before a peer is timed, and what it finds out about the peer's bytes. */
public final class PeerCheck {
  private static final int LONGEST_REASON = 200;

  private PeerCheck() {}

  /** A sample came back different. */
  private static final class Changed extends IllegalStateException {
    private static final long serialVersionUID = 1;

    Changed(String message) {
      super(message);
    }
  }

  /** Encodes each sample, and throws unless its bytes decode to it. */
  public static <T> List<byte[]> roundTrip(List<T> samples, Codec<T> codec) {
    List<byte[]> payloads = new ArrayList<>();
    for (T sample : samples) {
      byte[] payload = codec.encode(sample);
      requireSame(payloads.size(), sample, codec.decode(payload));
      payloads.add(payload);
    }
    return payloads;
  }

  static void requireSame(int index, Object sample, Object copy) {
    Optional<String> difference = Difference.between(sample, copy);
    if (difference.isPresent()) {
      throw new Changed("it changes sample " + index + " at " + difference.get());
    }
  }

  /** Whether the stock JSON or protobuf codec reads the bytes as the samples. */
  public static <T> boolean stockReads(Workload<T> workload, List<byte[]> payloads) {
    return Stream.of(Format.JSON, Format.PROTOBUF)
        .map(format -> Catalog.contender(format, Contender.Kind.STOCK).codecFor(workload))
        .anyMatch(stock -> reads(stock, workload.samples(), payloads));
  }

  private static <T> boolean reads(Codec<T> stock, List<T> samples, List<byte[]> payloads) {
    try {
      return IntStream.range(0, samples.size())
          .allMatch(
              i -> Difference.between(samples.get(i), stock.decode(payloads.get(i))).isEmpty());
    } catch (DecodingException refused) {
      return false;
    }
  }

  /** Why a peer is left out. It may quote a sample, so it is not for a user's payload. */
  public static String reason(Throwable failure) {
    String message = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    if (failure instanceof UnsupportedType || failure instanceof Changed) {
      return message;
    }
    String reason = "it throws " + failure.getClass().getSimpleName() + ": " + message;
    return reason.substring(0, Math.min(reason.length(), LONGEST_REASON));
  }
}
