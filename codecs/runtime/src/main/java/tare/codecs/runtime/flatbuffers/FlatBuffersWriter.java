package tare.codecs.runtime.flatbuffers;

import static tare.codecs.runtime.bytes.LittleEndian.putInt;
import static tare.codecs.runtime.bytes.LittleEndian.putLong;
import static tare.codecs.runtime.bytes.LittleEndian.putShort;

import tare.codecs.runtime.bytes.LittleEndian;
import tare.codecs.runtime.bytes.ScratchPool;
import tare.codecs.runtime.bytes.ScratchWriter;

/**
 * Writes front to back: a table first, with an empty <i>slot</i> for each offset, and then what the
 * offsets point to. Whatever fills a slot returns the next one. Between objects the position is a
 * multiple of 4, and all padding is zeroed, since the buffer still holds earlier messages.
 */
public final class FlatBuffersWriter extends ScratchWriter {
  public static final int OFFSET_BYTES = 4;

  static final int ROOT_SLOT = 0;

  private static final ScratchPool<FlatBuffersWriter> POOL =
      new ScratchPool<>(FlatBuffersWriter::new);

  private final Vtables vtables = new Vtables();
  private int table;
  private long fields;

  private FlatBuffersWriter() {}

  static FlatBuffersWriter acquire() {
    FlatBuffersWriter writer = acquireFrom(POOL);
    writer.vtables.startMessage();
    writer.position = OFFSET_BYTES;
    return writer;
  }

  void release() {
    reset();
    POOL.release(this);
  }

  /** Opens a table. Add its fields in the layout's order. */
  public void startTable(int slot, TableLayout layout) {
    room(layout.room());
    table = startObject(slot, layout.alignment());
    if (!layout.fitsAMask()) {
      vtables.furtherFields.clear();
    }
    fields = 0;
  }

  /** Points a slot at the position, and leaves a word for the object's length or vtable offset. */
  private int startObject(int slot, int alignment) {
    if (alignment == Long.BYTES) {
      putInt(buffer, position, 0);
      position |= Integer.BYTES;
    }
    int start = position;
    putInt(buffer, slot, start - slot);
    position = start + Integer.BYTES;
    return start;
  }

  /** Where the next field will go. Taken before the offsets are added, it is their first slot. */
  public int nextSlot() {
    return position;
  }

  public void addOffset(int id) {
    field(id).position += OFFSET_BYTES;
  }

  /** Marks the next value as the table's field with this id. */
  public FlatBuffersWriter field(int id) {
    if (id < Long.SIZE) {
      fields |= 1L << id;
    } else {
      vtables.furtherFields.set(id);
    }
    return this;
  }

  public void endTable(TableLayout layout) {
    int vtable = vtables.recent(layout, fields);
    if (vtable == Vtables.NONE) {
      vtable = writeVtable(layout);
    } else if (layout.needsPadding()) {
      pad();
    }
    putInt(buffer, table, table - vtable);
  }

  private int writeVtable(TableLayout layout) {
    buffer[position] = 0;
    int start = (position + 1) & ~1;
    int vtable = vtables.findOrWrite(layout, fields, buffer, start);
    if (vtable == start) {
      position = start + LittleEndian.getShort(buffer, start);
    }
    pad();
    return vtable;
  }

  private void pad() {
    putInt(buffer, position, 0);
    position = (position + 3) & ~3;
  }

  // A table or a vector has made room for these.

  public void writeBoolean(boolean value) {
    buffer[position++] = (byte) (value ? 1 : 0);
  }

  public void writeShort(int value) {
    putShort(buffer, position, value);
    position += Short.BYTES;
  }

  public void writeInt(int value) {
    putInt(buffer, position, value);
    position += Integer.BYTES;
  }

  public void writeLong(long value) {
    putLong(buffer, position, value);
    position += Long.BYTES;
  }

  public void writeFloat(float value) {
    writeInt(Float.floatToRawIntBits(value));
  }

  public void writeDouble(double value) {
    writeLong(Double.doubleToRawLongBits(value));
  }

  public int writeString(int slot, String value) {
    int start = position;
    putUtf8(Integer.BYTES, value, false);
    byte[] bytes = buffer;
    int end = position;
    putInt(bytes, slot, start - slot);
    putInt(bytes, start, end - start - Integer.BYTES);
    // One write gives the terminator and the padding.
    putInt(bytes, end, 0);
    position = (end + 4) & ~3;
    return slot + OFFSET_BYTES;
  }

  public int writeBytes(int slot, byte[] value) {
    startScalars(slot, value.length, 1);
    putBytes(value);
    return endScalars(slot);
  }

  /** Opens a vector of numbers or booleans. */
  public void startScalars(int slot, int count, int elementSize) {
    room(16 + (long) count * elementSize);
    putInt(buffer, startObject(slot, elementSize), count);
  }

  public int endScalars(int slot) {
    pad();
    return slot + OFFSET_BYTES;
  }

  /** Writes a vector of empty slots, and returns the first. */
  public int startOffsets(int slot, int count) {
    startScalars(slot, count, OFFSET_BYTES);
    int first = position;
    position += count * OFFSET_BYTES;
    return first;
  }
}
