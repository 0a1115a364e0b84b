package tare.report.latency;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.OptionalDouble;
import java.util.zip.DataFormatException;
import org.HdrHistogram.Histogram;

/** HdrHistograms of microseconds, exact up to 2,047 and to three digits beyond. */
public final class Histograms {
  private static final int DIGITS = 3;

  /** A percentile is not told with fewer samples than this above it. */
  private static final int LEAST_BEYOND = 10;

  private Histograms() {}

  public static Histogram empty() {
    return new Histogram(DIGITS);
  }

  /** HdrHistogram's own compressed form, in Base64, as its log files have it. */
  public static String encode(Histogram histogram) {
    ByteBuffer buffer = ByteBuffer.allocate(histogram.getNeededByteBufferCapacity());
    int length = histogram.encodeIntoCompressedByteBuffer(buffer);
    return Base64.getEncoder().encodeToString(Arrays.copyOf(buffer.array(), length));
  }

  /** Throws {@link IllegalArgumentException} if one is damaged. */
  public static Histogram sum(List<String> encoded) {
    Histogram sum = empty();
    for (String each : encoded) {
      try {
        sum.add(
            Histogram.decodeFromCompressedByteBuffer(
                ByteBuffer.wrap(Base64.getDecoder().decode(each)), 0));
      } catch (DataFormatException | RuntimeException e) {
        throw new IllegalArgumentException("A histogram cannot be read.", e);
      }
    }
    return sum;
  }

  /** Empty if too few samples lie beyond it. The 100th is the maximum, and needs only one. */
  public static OptionalDouble percentile(Histogram histogram, double percent) {
    long count = histogram.getTotalCount();
    long needed = percent == 100 ? 1 : Math.round(LEAST_BEYOND * 100 / (100 - percent));
    return count < needed
        ? OptionalDouble.empty()
        : OptionalDouble.of((double) histogram.getValueAtPercentile(percent));
  }
}
