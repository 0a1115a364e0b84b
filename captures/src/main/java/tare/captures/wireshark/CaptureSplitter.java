package tare.captures.wireshark;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipException;

/**
 * Splits a pcap or pcapng stream into chunks, each a capture file of its own. tshark never frees
 * the state of a connection, and its session reset ({@code -M}) leaks in 4.0, so only one process
 * per chunk bounds its memory.
 */
final class CaptureSplitter {
  /** Why there are no more records, or that there may be. */
  enum State {
    READING,
    COMPLETE,
    TRUNCATED,
    DAMAGED
  }

  private static final long MAX_CHUNK_BYTES = 64 << 20;
  private static final int MAX_RECORD_BYTES = 16 << 20;

  private static final int PCAP_FILE_HEADER_BYTES = 24;
  private static final int PCAP_RECORD_HEADER_BYTES = 16;
  private static final int MIN_BLOCK_BYTES = 12;
  private static final int SECTION_HEADER_BLOCK = 0x0a0d0d0a;
  private static final int INTERFACE_DESCRIPTION_BLOCK = 1;

  /** The offset of a pcap record's captured length, and of a section's byte-order magic. */
  private static final int THIRD_WORD_OFFSET = 8;

  private final InputStream capture;
  private final int maxChunkRecords;

  /** What a chunk must start with: the file header, or the section's header and interfaces. */
  private final ByteArrayOutputStream preamble = new ByteArrayOutputStream();

  private boolean pcapng;
  private ByteOrder byteOrder = BIG_ENDIAN;
  private State state = State.READING;

  /** {@code capture} must start with the magic number of either format. */
  CaptureSplitter(InputStream capture, int maxChunkRecords) {
    this.capture = new BufferedInputStream(capture, 1 << 16);
    this.maxChunkRecords = maxChunkRecords;
  }

  State getState() {
    return state;
  }

  /** Whether the file's header was whole. */
  boolean hasHeader() {
    return preamble.size() > 0;
  }

  /** Replaces the content of {@code chunkFile} with the next chunk. */
  void writeChunk(Path chunkFile) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(chunkFile), 1 << 16)) {
      preamble.writeTo(out);
      long chunkBytes = 0;
      for (int count = 0; count < maxChunkRecords && chunkBytes < MAX_CHUNK_BYTES; count++) {
        if (peekBytes(1).length == 0) {
          state = State.COMPLETE;
          return;
        }
        byte[] record = readRecord();
        out.write(record);
        chunkBytes += record.length;
      }
    } catch (EOFException _) {
      state = State.TRUNCATED;
    } catch (ZipException | InvalidLengthException _) {
      state = State.DAMAGED;
    }
  }

  private byte[] readRecord() throws IOException {
    if (!hasHeader()) {
      ByteBuffer magic = peekHeader(Integer.BYTES);
      pcapng = magic.getInt(0) == SECTION_HEADER_BLOCK;
      if (!pcapng) {
        byteOrder = magic.get(0) == (byte) 0xa1 ? BIG_ENDIAN : LITTLE_ENDIAN;
        byte[] fileHeader = readBytes(PCAP_FILE_HEADER_BYTES);
        preamble.writeBytes(fileHeader);
        return fileHeader;
      }
    }
    if (pcapng) {
      return readBlock();
    }
    int capturedLength = peekHeader(PCAP_RECORD_HEADER_BYTES).getInt(THIRD_WORD_OFFSET);
    return readBytes(PCAP_RECORD_HEADER_BYTES + Integer.toUnsignedLong(capturedLength));
  }

  private byte[] readBlock() throws IOException {
    ByteBuffer header = peekHeader(MIN_BLOCK_BYTES);
    int type = header.getInt(0);
    if (type == SECTION_HEADER_BLOCK) {
      byteOrder = header.get(THIRD_WORD_OFFSET) == 0x1a ? BIG_ENDIAN : LITTLE_ENDIAN;
    }
    // Some writers omit the padding from the length, and Wireshark accepts that.
    long length = (Integer.toUnsignedLong(header.order(byteOrder).getInt(Integer.BYTES)) + 3) & ~3;
    byte[] block = readBytes(length);
    if (type == SECTION_HEADER_BLOCK) {
      preamble.reset();
    }
    if (type == SECTION_HEADER_BLOCK || type == INTERFACE_DESCRIPTION_BLOCK) {
      requireValidLength(preamble.size() + length);
      preamble.writeBytes(block);
    }
    return block;
  }

  private ByteBuffer peekHeader(int length) throws IOException {
    return ByteBuffer.wrap(requireLength(peekBytes(length), length)).order(byteOrder);
  }

  private byte[] peekBytes(int length) throws IOException {
    capture.mark(length);
    byte[] bytes = capture.readNBytes(length);
    capture.reset();
    return bytes;
  }

  private byte[] readBytes(long length) throws IOException {
    requireValidLength(length);
    return requireLength(capture.readNBytes((int) length), length);
  }

  private static byte[] requireLength(byte[] bytes, long expectedLength) throws EOFException {
    if (bytes.length < expectedLength) {
      throw new EOFException();
    }
    return bytes;
  }

  private static void requireValidLength(long length) throws InvalidLengthException {
    if (length < MIN_BLOCK_BYTES || length > MAX_RECORD_BYTES) {
      throw new InvalidLengthException();
    }
  }

  private static final class InvalidLengthException extends IOException {
    private static final long serialVersionUID = 1;
  }
}
