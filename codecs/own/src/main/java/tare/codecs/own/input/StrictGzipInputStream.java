package tare.codecs.own.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Rejects a gzip file with bytes after its last whole member. {@link GZIPInputStream} ignores them,
 * which would drop an appended plain file or a member with a damaged header.
 */
final class StrictGzipInputStream extends GZIPInputStream {
  private final Path file;

  /** {@code content} must be the bytes of {@code file}. */
  StrictGzipInputStream(InputStream content, Path file) throws IOException {
    super(content);
    this.file = file;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count = super.read(buffer, offset, length);
    // A member ends with its uncompressed size, modulo 2^32.
    if (count < 0 && readFinalInt() != (int) inf.getBytesWritten()) {
      throw new ZipException("The file does not end with its last gzip member.");
    }
    return count;
  }

  private int readFinalInt() throws IOException {
    try (var content = new RandomAccessFile(file.toFile(), "r")) {
      content.seek(content.length() - Integer.BYTES);
      return Integer.reverseBytes(content.readInt());
    }
  }
}
