package tare.captures.http;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.brotli.dec.BrotliInputStream;
import org.jspecify.annotations.Nullable;
import tare.captures.reassembly.CaptureWarnings;
import tare.codecs.catalog.Compression;

/**
 * Finds a compressed body's decoded size, and an uncompressed body's compressed sizes. A body is a
 * run of units that are compressed alone: one for HTTP, and one for each message of a gRPC stream.
 */
final class BodyMeter {
  /** A longer plain unit is compressed in pieces, which changes its size very little. */
  private static final int MAX_PLAIN_UNIT_BYTES = 4 << 20;

  private static final int MIN_BUFFER_BYTES = 64 << 10;
  private static final int MAX_ENCODED_BYTES = 24 << 20;
  private static final long MAX_DECODED_BYTES = 1L << 30;

  private final Context context;
  private final Map<String, Long> ifCompressed = new TreeMap<>();
  private ByteArrayOutputStream unit = new ByteArrayOutputStream(0);
  private String unitEncoding = "";
  private @Nullable String encoding;
  private String stratumKey = "";
  private CompressionSample sample = CompressionSample.EMPTY;
  private long tried;
  private long decoded;
  private boolean readable = true;

  BodyMeter(Context context) {
    this.context = context;
  }

  /** Sets the stratum of the compression sample that this body belongs to. */
  void setStratumKey(String stratumKey) {
    this.stratumKey = stratumKey;
  }

  /** Ends the unit before. An empty encoding means none. */
  void startUnit(String unitEncoding) {
    endUnit();
    this.unitEncoding = unitEncoding;
  }

  /** Takes {@code count} bytes, of which the buffer may hold only the first. */
  void add(ByteBuffer bytes, long count) {
    if (count == 0) {
      return;
    }
    if (!unitEncoding.isEmpty()) {
      encoding = unitEncoding;
    }
    if (count > bytes.remaining()) {
      giveUp();
    }
    if (!readable) {
      return;
    }
    unit.write(bytes.array(), bytes.arrayOffset() + bytes.position(), (int) count);
    context.budget().reserve(count);
    if (unit.size() <= MIN_BUFFER_BYTES) {
      return;
    }
    if (unitEncoding.isEmpty()) {
      if (unit.size() >= MAX_PLAIN_UNIT_BYTES || !context.budget().hasHeadroom()) {
        endUnit();
      }
    } else if (unit.size() > MAX_ENCODED_BYTES || context.budget().isLow()) {
      failToDecode();
    }
  }

  /** From now on, the decoded size is unknown. */
  void giveUp() {
    readable = false;
    context.budget().release(unit.size());
    unit = new ByteArrayOutputStream(0);
  }

  void endUnit() {
    if (unit.size() == 0) {
      return;
    }
    byte[] bytes = unit.toByteArray();
    context.budget().release(bytes.length);
    unit = new ByteArrayOutputStream(0);
    if (unitEncoding.isEmpty()) {
      decoded += bytes.length;
      sampleCompression(bytes);
      return;
    }
    try {
      decoded += decodedSize(bytes);
    } catch (IOException e) {
      failToDecode();
    }
  }

  private void sampleCompression(byte[] bytes) {
    double weight = context.sampler().drawWeight(stratumKey, bytes.length);
    if (weight == 0) {
      return;
    }
    tried += bytes.length;
    Map<String, Double> weightedSizes = new TreeMap<>();
    for (Compression compression : Compression.values()) {
      long size = compression.compress(bytes).length;
      ifCompressed.merge(compression.label(), size, Long::sum);
      weightedSizes.put(compression.label(), weight * size);
    }
    sample = sample.plus(new CompressionSample(weight * bytes.length, weightedSizes));
  }

  private void failToDecode() {
    context.warnings().add(CaptureWarnings.Kind.UNDECODED);
    giveUp();
  }

  /** Only counts, so a body that inflates without end takes no memory. */
  private long decodedSize(byte[] bytes) throws IOException {
    InputStream stream = new ByteArrayInputStream(bytes);
    try {
      String[] codings = unitEncoding.split(",", -1);
      for (int i = codings.length - 1; i >= 0; i--) {
        stream = decoding(codings[i], stream);
      }
      byte[] scratch = new byte[8192];
      long size = 0;
      for (int read = 0; read >= 0; read = stream.read(scratch)) {
        size += read;
        if (size > MAX_DECODED_BYTES) {
          throw new IOException("The body is too large.");
        }
      }
      return size;
    } finally {
      stream.close();
    }
  }

  private static InputStream decoding(String coding, InputStream encoded) throws IOException {
    return switch (coding) {
      case "gzip", "x-gzip" -> new GZIPInputStream(encoded);
      case "deflate" -> openDeflate(encoded);
      case "zstd" -> new ZstdInputStreamNoFinalizer(encoded);
      case "br" -> new BrotliInputStream(encoded);
      default -> throw new IOException("There is no decoder for " + coding + ".");
    };
  }

  /** RFC 9110 requires a zlib header, but some servers omit it and clients accept both. */
  private static InputStream openDeflate(InputStream encoded) throws IOException {
    var stream = new PushbackInputStream(encoded, 2);
    byte[] header = stream.readNBytes(2);
    stream.unread(header);
    boolean hasZlibHeader =
        header.length == 2
            && (header[0] & 0x8f) == Deflater.DEFLATED
            && ByteBuffer.wrap(header).getShort() % 31 == 0;
    return new InflaterInputStream(stream, new Inflater(!hasZlibHeader)) {
      @Override
      public void close() throws IOException {
        inf.close();
        super.close();
      }
    };
  }

  CompressionSample getSample() {
    return ifCompressed().isEmpty() ? CompressionSample.EMPTY : sample;
  }

  @Nullable String encoding() {
    return encoding;
  }

  @Nullable Long decoded() {
    return readable ? decoded : null;
  }

  long tried() {
    return ifCompressed().isEmpty() ? 0 : tried;
  }

  Map<String, Long> ifCompressed() {
    return readable && encoding == null ? ifCompressed : Map.of();
  }
}
