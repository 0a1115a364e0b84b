package tare.codecs.catalog;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;

/**
 * A general-purpose compressor at its library's default level. Safe to share between threads.
 *
 * <p>Each message is compressed alone, as a request is. Both libraries keep their native working
 * memory between calls, since setting it up costs more than compressing a small message.
 */
@SuppressWarnings("ImmutableEnumChecker") // The pool changes no result.
public enum Compression {
  GZIP("gzip", 6),
  ZSTD("zstd", 3);

  /** 8 MiB, the largest window that HTTP allows (RFC 9659). */
  private static final int ZSTD_WINDOW_LOG = 23;

  private final String label;
  private final int level;
  // A pool, as a thread-local would leak native memory whenever a thread ends.
  private final Queue<Compressor> idle = new ConcurrentLinkedQueue<>();

  Compression(String label, int level) {
    this.label = label;
    this.level = level;
  }

  /** The name that HTTP's {@code Content-Encoding} uses. */
  public String label() {
    return label;
  }

  public int level() {
    return level;
  }

  /** Returns a fresh, exact array in the standard file format. */
  public byte[] compress(byte[] message) {
    return run(Compressor::compress, message);
  }

  /**
   * Undoes {@link #compress}. It allocates the size that the input states, so use {@link #open} for
   * bytes from strangers.
   *
   * @throws IllegalArgumentException if the input is cut short or in another format
   */
  public byte[] decompress(byte[] compressed) {
    return run(Compressor::decompress, compressed);
  }

  /** Decompresses as it is read, so that the reader decides how much is too much. */
  public InputStream open(byte[] compressed) throws IOException {
    return open(new ByteArrayInputStream(compressed));
  }

  /** As {@link #open(byte[])}. Closing the result closes {@code source}. */
  public InputStream open(InputStream source) throws IOException {
    return switch (this) {
      case GZIP -> new StrictGzipInputStream(source);
      case ZSTD ->
          new ZstdInputStreamNoFinalizer(source, RecyclingBufferPool.INSTANCE)
              .setLongMax(ZSTD_WINDOW_LOG);
    };
  }

  private byte[] run(BiFunction<Compressor, byte[], byte[]> step, byte[] input) {
    Compressor compressor = idle.poll();
    if (compressor == null) {
      compressor =
          switch (this) {
            case GZIP -> new GzipCompressor(level);
            case ZSTD -> new ZstdCompressor(level);
          };
    }
    try {
      return step.apply(compressor, input);
    } finally {
      idle.add(compressor);
    }
  }
}
