package tare.codecs.own.input;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Limits the total size of a payload's files, after decompression. */
final class ByteLimit {
  private static final long MAX_BYTES = 128L << 20;

  private final Path payload;
  private long readBytes;

  ByteLimit(Path payload) {
    this.payload = payload;
  }

  /** Rejects an oversized payload before any of it is read. */
  void checkFileSizes(List<Path> files) throws IOException {
    long totalBytes = 0;
    for (Path file : files) {
      totalBytes += Files.size(file);
    }
    checkSize(totalBytes);
  }

  /** Counts the block reads from {@code input} against the limit. */
  InputStream wrapStream(InputStream input) {
    return new FilterInputStream(input) {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        readBytes += Math.max(count, 0);
        checkSize(readBytes);
        return count;
      }
    };
  }

  private void checkSize(long bytes) {
    if (bytes > MAX_BYTES) {
      throw new PayloadException(
          "%s is too large: the limit is %s MB, uncompressed. A few thousand messages are enough."
              .formatted(payload, MAX_BYTES >> 20));
    }
  }
}
