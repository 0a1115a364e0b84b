package tare.codecs.catalog;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** Frames gzip (RFC 1952) itself, because the JDK's gzip streams cannot reuse a deflater. */
final class GzipCompressor implements Compressor {
  /** The magic number, the deflate method, no flags, no time, and an unknown system. */
  private static final byte[] HEADER = {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, 0, (byte) 0xff};

  private static final int TRAILER_SIZE = 8;
  private static final long BEST_DEFLATE_RATIO = 1032;

  private final Deflater deflater;
  private final Inflater inflater = new Inflater(true);

  GzipCompressor(int level) {
    deflater = new Deflater(level, true);
  }

  @Override
  public byte[] compress(byte[] message) {
    // Deflate's worst case is nine bits for each byte.
    byte[] output = Arrays.copyOf(HEADER, message.length + message.length / 8 + 64);
    deflater.reset();
    deflater.setInput(message);
    deflater.finish();
    int end = HEADER.length;
    end += deflater.deflate(output, end, output.length - end - TRAILER_SIZE);
    if (!deflater.finished()) {
      throw new IllegalStateException("Deflate outgrew its worst case.");
    }
    littleEndian(output).putInt(end, checksum(message)).putInt(end + 4, message.length);
    return Arrays.copyOf(output, end + TRAILER_SIZE);
  }

  @Override
  public byte[] decompress(byte[] compressed) {
    int end = compressed.length - TRAILER_SIZE;
    require(end > HEADER.length, "it is too short");
    require(Arrays.equals(compressed, 0, 4, HEADER, 0, 4), "it lacks the plain gzip header");
    ByteBuffer fields = littleEndian(compressed);
    int size = fields.getInt(end + 4);
    require(size >= 0 && size <= end * BEST_DEFLATE_RATIO, "it states an impossible size");
    byte[] message = new byte[size];
    inflater.reset();
    inflater.setInput(compressed, HEADER.length, end - HEADER.length);
    try {
      require(inflater.inflate(message) == size, "it is cut short");
    } catch (DataFormatException e) {
      throw new IllegalArgumentException("Cannot read the gzip data: " + e.getMessage(), e);
    }
    require(checksum(message) == fields.getInt(end), "its checksum is wrong");
    return message;
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalArgumentException("Cannot read the gzip data: " + fault);
    }
  }

  private static int checksum(byte[] message) {
    CRC32 crc = new CRC32();
    crc.update(message);
    return (int) crc.getValue();
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
