package tare.codecs.runtime.protobuf;

import java.util.Arrays;
import tare.codecs.runtime.Nesting;
import tare.codecs.runtime.Refusal;
import tare.codecs.runtime.bytes.LittleEndian;
import tare.codecs.runtime.bytes.Utf8Decoder;

/** Reads single protobuf values from a range of an array, as leniently as protobuf-java does. */
public abstract sealed class ProtobufInput implements AutoCloseable permits ProtobufReader {
  private final Utf8Decoder utf8 = Utf8Decoder.acquire();
  final byte[] bytes;
  final int maxDepth;
  int position;
  int limit;

  ProtobufInput(byte[] bytes, int maxDepth) {
    this.maxDepth = maxDepth;
    this.bytes = bytes;
  }

  public final boolean readBoolean() {
    return readLong() != 0;
  }

  public final int readInt() {
    return (int) readLong();
  }

  public final long readLong() {
    int at = position;
    if (at < limit) {
      byte first = bytes[at];
      if (first >= 0) {
        position = at + 1;
        return first;
      }
    }
    return readLongVarint();
  }

  private long readLongVarint() {
    if (bytes.length - position >= Long.BYTES) {
      long word = LittleEndian.getLong(bytes, position);
      long stops = ~word & Varints.CONTINUATION_BITS;
      int size = (Long.numberOfTrailingZeros(stops) >>> 3) + 1;
      if (stops != 0 && size <= limit - position) {
        position += size;
        return Varints.gather(word & (stops ^ (stops - 1)));
      }
    }
    return readVarintByBytes();
  }

  private long readVarintByBytes() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      byte next = bytes[take(1)];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw new Refusal("a varint is longer than 10 bytes");
  }

  public final float readFloat() {
    return Float.intBitsToFloat(LittleEndian.getInt(bytes, take(Float.BYTES)));
  }

  public final double readDouble() {
    return Double.longBitsToDouble(LittleEndian.getLong(bytes, take(Double.BYTES)));
  }

  public final String readString() {
    int start = takeDelimited();
    return utf8.decode(bytes, start, position - start);
  }

  public final byte[] readBytes() {
    int start = takeDelimited();
    return Arrays.copyOfRange(bytes, start, position);
  }

  /** Steps over a length and that many bytes, and returns where the bytes start. */
  final int takeDelimited() {
    int start = position + 1;
    if (start <= limit) {
      int length = bytes[start - 1];
      if (length >= 0 && length <= limit - start) {
        position = start + length;
        return start;
      }
    }
    return take(readShortInt());
  }

  /** For lengths from 128 and fields from 16, which mostly take two bytes. */
  private int readShortInt() {
    int at = position;
    if (limit - at >= 2 && bytes[at] < 0 && bytes[at + 1] > 0) {
      position = at + 2;
      return (bytes[at] & 0x7F) | bytes[at + 1] << 7;
    }
    return readInt();
  }

  /** Steps over this many bytes, and returns where they start. */
  final int take(int length) {
    int start = position;
    if (length < 0 || length > limit - start) {
      throw cutShort(length);
    }
    position = start + length;
    return start;
  }

  private Refusal cutShort(int length) {
    return new Refusal(
        "the input is cut short: %s bytes are needed at byte %s, and %s remain"
            .formatted(Integer.toUnsignedString(length), position, limit - position));
  }

  final int readTag() {
    int tag = readShortInt();
    if (tag >>> 3 == 0) {
      throw new Refusal("a tag has the field number 0");
    }
    return tag;
  }

  final void skipValue(int tag, int depth) {
    switch (WireType.of(tag)) {
      case WireType.VARINT -> readLong();
      case WireType.I64 -> take(Long.BYTES);
      case WireType.LEN -> takeDelimited();
      case WireType.I32 -> take(Integer.BYTES);
      case WireType.START_GROUP -> skipGroup(tag, Nesting.descend(depth, maxDepth));
      case WireType.END_GROUP -> throw new Refusal("a group ends that was not started");
      default -> throw new Refusal("there is no wire type " + WireType.of(tag));
    }
  }

  private void skipGroup(int startTag, int depth) {
    int endTag = startTag - WireType.START_GROUP + WireType.END_GROUP;
    for (int tag = readTag(); tag != endTag; tag = readTag()) {
      skipValue(tag, depth);
    }
  }

  @Override
  public final void close() {
    utf8.release();
  }
}
