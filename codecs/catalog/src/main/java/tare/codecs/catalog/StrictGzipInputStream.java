package tare.codecs.catalog;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.ZipException;

/**
 * Decompresses one or more whole gzip members (RFC 1952), and rejects any other input. The JDK's
 * {@code GZIPInputStream} ends silently at a malformed later header, and recurses once per empty
 * member.
 */
final class StrictGzipInputStream extends InputStream {
  private static final int MAGIC = 0x8b1f;
  private static final int METHOD_DEFLATE = 8;
  private static final int FLAG_HEADER_CRC = 2;
  private static final int FLAG_EXTRA = 4;
  private static final int FLAG_NAME = 8;
  private static final int FLAG_COMMENT = 16;
  private static final int RESERVED_FLAGS = 0xe0;

  /** MTIME, XFL and OS. */
  private static final int IGNORED_HEADER_BYTES = 6;

  private static final int MIN_BUFFER_BYTES = 512;
  private static final int MAX_BUFFER_BYTES = 16 * 1024;

  private final InputStream source;
  private final ByteBuffer input;
  private final Inflater inflater = new Inflater(/* nowrap= */ true);
  private final CRC32 checksum = new CRC32();
  private int memberNumber;
  private boolean isInMember;

  StrictGzipInputStream(InputStream source) throws IOException {
    this.source = source;
    input =
        ByteBuffer.allocate(Math.clamp(source.available(), MIN_BUFFER_BYTES, MAX_BUFFER_BYTES))
            .limit(0);
  }

  @Override
  public int read() throws IOException {
    byte[] output = new byte[1];
    return read(output, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(output[0]);
  }

  @Override
  public int read(byte[] output, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, output.length);
    int byteCount = 0;
    while (byteCount == 0 && length > 0) {
      if (isInMember) {
        byteCount = inflate(output, offset, length);
      } else if (memberNumber == 0 || fillInput()) {
        readHeader();
      } else {
        return -1;
      }
    }
    return byteCount;
  }

  private int inflate(byte[] output, int offset, int length) throws IOException {
    // A trailer follows the deflate data, so there is input even if the inflater needs none.
    requireInput();
    inflater.setInput(input);
    int byteCount;
    try {
      byteCount = inflater.inflate(output, offset, length);
    } catch (DataFormatException e) {
      throw createFormatError("is corrupt: " + e.getMessage());
    }
    checksum.update(output, offset, byteCount);
    if (inflater.finished()) {
      readTrailer();
    }
    return byteCount;
  }

  private void readHeader() throws IOException {
    memberNumber++;
    checksum.reset();
    if (readUnsigned(2) != MAGIC || readUnsigned(1) != METHOD_DEFLATE) {
      throw createFormatError("does not start with a gzip header");
    }
    long flags = readUnsigned(1);
    if ((flags & RESERVED_FLAGS) != 0) {
      throw createFormatError("has a reserved flag set");
    }
    skipHeaderBytes(IGNORED_HEADER_BYTES);
    if ((flags & FLAG_EXTRA) != 0) {
      skipHeaderBytes(readUnsigned(2));
    }
    if ((flags & FLAG_NAME) != 0) {
      skipHeaderString();
    }
    if ((flags & FLAG_COMMENT) != 0) {
      skipHeaderString();
    }
    long headerChecksum = checksum.getValue() & 0xffff;
    if ((flags & FLAG_HEADER_CRC) != 0 && readUnsigned(2) != headerChecksum) {
      throw createFormatError("has a wrong header checksum");
    }
    checksum.reset();
    inflater.reset();
    isInMember = true;
  }

  private void readTrailer() throws IOException {
    long dataChecksum = checksum.getValue();
    if (readUnsigned(4) != dataChecksum
        || readUnsigned(4) != (inflater.getBytesWritten() & 0xffffffffL)) {
      throw createFormatError("has a wrong checksum or size");
    }
    isInMember = false;
  }

  private void skipHeaderBytes(long byteCount) throws IOException {
    for (long i = 0; i < byteCount; i++) {
      readUnsigned(1);
    }
  }

  private void skipHeaderString() throws IOException {
    while (readUnsigned(1) != 0) {}
  }

  /** Reads a little-endian integer, and adds its bytes to {@code checksum}. */
  private long readUnsigned(int byteCount) throws IOException {
    long value = 0;
    for (int i = 0; i < byteCount; i++) {
      requireInput();
      byte next = input.get();
      checksum.update(next);
      value |= Byte.toUnsignedLong(next) << (Byte.SIZE * i);
    }
    return value;
  }

  private void requireInput() throws IOException {
    if (!fillInput()) {
      throw new EOFException("member " + memberNumber + " is truncated");
    }
  }

  /** Returns false at the end of {@code source}. */
  private boolean fillInput() throws IOException {
    if (!input.hasRemaining()) {
      input.clear().limit(source.readNBytes(input.array(), 0, input.capacity()));
    }
    return input.hasRemaining();
  }

  private ZipException createFormatError(String reason) {
    return new ZipException("member " + memberNumber + " " + reason);
  }

  @Override
  public void close() throws IOException {
    inflater.end();
    source.close();
  }
}
