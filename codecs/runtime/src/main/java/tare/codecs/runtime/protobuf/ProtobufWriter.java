package tare.codecs.runtime.protobuf;

import tare.codecs.runtime.bytes.LittleEndian;
import tare.codecs.runtime.bytes.ScratchPool;
import tare.codecs.runtime.bytes.ScratchWriter;

/**
 * Writes in one pass. A length is given one byte, and what follows is moved along if it turns out
 * to need more, which costs less than a pass to measure everything.
 */
public final class ProtobufWriter extends ScratchWriter {
  private static final ScratchPool<ProtobufWriter> POOL = new ScratchPool<>(ProtobufWriter::new);

  private ProtobufWriter() {}

  static ProtobufWriter acquire() {
    return acquireFrom(POOL);
  }

  void release() {
    reset();
    POOL.release(this);
  }

  /** Also makes room for the length that {@link #start} leaves. */
  public ProtobufWriter tag(int number, int wireType) {
    int tag = number << 3 | wireType;
    byte[] bytes = room(2 * Varints.MAX_BYTES);
    if (tag < 0x80) {
      bytes[position++] = (byte) tag;
    } else {
      position = Varints.put(bytes, position, tag);
    }
    return this;
  }

  public void writeBoolean(boolean value) {
    room(1)[position++] = (byte) (value ? 1 : 0);
  }

  public void writeInt(int value) {
    writeLong(value);
  }

  public void writeLong(long value) {
    byte[] bytes = room(Varints.MAX_BYTES);
    if (value >>> 14 == 0) {
      // One byte or two, with no branch: small numbers fall on both sides of 128.
      int small = (int) value;
      int more = (0x7F - small) >>> 31;
      LittleEndian.putShort(bytes, position, (small & 0x7F) | more << 7 | (small >>> 7) << 8);
      position += 1 + more;
    } else {
      position = Varints.put(bytes, position, value);
    }
  }

  public void writeFloat(float value) {
    LittleEndian.putInt(room(Float.BYTES), position, Float.floatToRawIntBits(value));
    position += Float.BYTES;
  }

  public void writeDouble(double value) {
    LittleEndian.putLong(room(Double.BYTES), position, Double.doubleToRawLongBits(value));
    position += Double.BYTES;
  }

  public void writeString(String value) {
    int start = position;
    int gap = value.length() < 0x80 ? 1 : Varints.size(value.length());
    putUtf8(gap, value, false);
    fillLength(start, gap);
  }

  public void writeBytes(byte[] value) {
    writeInt(value.length);
    putBytes(value);
  }

  /** Opens a nested message or a packed run of numbers. Pass the result to {@link #end}. */
  public int start() {
    return position++;
  }

  public void end(int start) {
    fillLength(start, 1);
  }

  private void fillLength(int start, int gap) {
    int length = position - start - gap;
    if (length < 0x80) {
      buffer[start] = (byte) length;
    } else {
      fillLongLength(start, gap, length);
    }
  }

  private void fillLongLength(int start, int gap, int length) {
    int shift = Varints.size(length) - gap;
    if (shift > 0) {
      byte[] bytes = room(shift);
      System.arraycopy(bytes, start + gap, bytes, start + gap + shift, length);
      position += shift;
    }
    Varints.putExactly(buffer, start, length);
  }
}
