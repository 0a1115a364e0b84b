package tare.codecs.runtime.bson;

import static tare.codecs.runtime.bytes.LittleEndian.getInt;
import static tare.codecs.runtime.bytes.LittleEndian.putInt;
import static tare.codecs.runtime.bytes.LittleEndian.putLong;

import tare.codecs.runtime.bytes.ScratchPool;
import tare.codecs.runtime.bytes.ScratchWriter;
import tare.codecs.runtime.json.Carrier;
import tare.codecs.runtime.json.JsonEnum;

/**
 * Writes BSON. An element's type comes before its name, so a key leaves a byte free and the value
 * fills it in.
 */
public final class BsonWriter extends ScratchWriter {
  private static final ScratchPool<BsonWriter> POOL = new ScratchPool<>(BsonWriter::new);
  private static final int ROOT = -1;
  private static final int LONGEST_INDEX = 10;

  /** Ends a write that has passed its limit. */
  static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooLarge() {
      super("the document is too large", null, false, false);
    }
  }

  /** For each open document, its next index; or for a map's pair, the complement of its start. */
  private final int[] open = new int[BsonReader.MAX_DEPTH + 1];

  private int depth;
  private int typeAt;
  private int limit;

  static BsonWriter acquire(int limit) {
    BsonWriter writer = acquireFrom(POOL);
    writer.depth = 0;
    writer.typeAt = ROOT;
    writer.limit = limit;
    return writer;
  }

  void release() {
    reset();
    POOL.release(this);
  }

  /** Opens a record, a list or a map. */
  public int start() {
    int start = position;
    // Until the length is known, its place remembers where the type belongs.
    putInt(room(Integer.BYTES), start, typeAt);
    position += Integer.BYTES;
    open[++depth] = 0;
    return start;
  }

  public void endObject(int start) {
    end(start, BsonType.DOCUMENT);
  }

  public void endList(int start) {
    end(start, BsonType.ARRAY);
  }

  public void endMap(int start) {
    endPair();
    endList(start);
  }

  private void end(int start, byte type) {
    room(1)[position++] = BsonType.END;
    checkLimit();
    int typePosition = getInt(buffer, start);
    if (typePosition != ROOT) {
      buffer[typePosition] = type;
    }
    putInt(buffer, start, position - start);
    depth--;
  }

  private void endPair() {
    if (open[depth] < 0) {
      endObject(~open[depth]);
    }
  }

  private void checkLimit() {
    if (position > limit) {
      throw new TooLarge();
    }
  }

  public BsonWriter key(BsonKey key) {
    room(1);
    typeAt = position++;
    putBytes(key.bytes);
    return this;
  }

  /** Starts the pair for a map's key. */
  public BsonWriter key(String key) {
    endPair();
    int pair = element().start();
    open[depth] = ~pair;
    key(BsonKeys.PAIR.keys[0]).writeString(key);
    return key(BsonKeys.PAIR.keys[1]);
  }

  /** Starts a list's next element, whose name is its index. */
  public BsonWriter element() {
    checkLimit();
    byte[] bytes = room(LONGEST_INDEX + 2);
    int index = open[depth]++;
    typeAt = position;
    int last = position + 1;
    for (int rest = index; rest >= 10; rest /= 10) {
      last++;
    }
    for (int at = last, rest = index; at > typeAt; at--, rest /= 10) {
      bytes[at] = (byte) ('0' + rest % 10);
    }
    bytes[last + 1] = 0;
    position = last + 2;
    return this;
  }

  /** Sets the element's type, and returns the position of a value of this size. */
  private int value(byte type, int size) {
    room(size)[typeAt] = type;
    position += size;
    return position - size;
  }

  public void writeNull() {
    buffer[typeAt] = BsonType.NULL;
  }

  public void writeBoolean(boolean value) {
    int at = value(BsonType.BOOLEAN, 1);
    buffer[at] = (byte) (value ? 1 : 0);
  }

  public void writeInt(int value) {
    int at = value(BsonType.INT, Integer.BYTES);
    putInt(buffer, at, value);
  }

  public void writeLong(long value) {
    int at = value(BsonType.LONG, Long.BYTES);
    putLong(buffer, at, value);
  }

  public void writeFloat(float value) {
    writeDouble(value);
  }

  public void writeDouble(double value) {
    int at = value(BsonType.DOUBLE, Double.BYTES);
    putLong(buffer, at, Double.doubleToRawLongBits(value));
  }

  public void writeString(String value) {
    int start = position;
    putUtf8(Integer.BYTES, value, false);
    buffer[position++] = 0;
    buffer[typeAt] = BsonType.STRING;
    putInt(buffer, start, position - start - Integer.BYTES);
  }

  public void writeBytes(byte[] value) {
    int at = value(BsonType.BINARY, Integer.BYTES + 1);
    putInt(buffer, at, value.length);
    buffer[at + Integer.BYTES] = 0; // The generic subtype.
    putBytes(value);
  }

  public <E extends Enum<E>> void writeEnum(JsonEnum<E> names, E value) {
    writeString(names.name(value));
  }

  public <J> void writeCarried(Carrier<J, ?> carrier, J value) {
    // What the binary formats cannot carry must not be stored.
    var _ = carrier.toWire(value);
    writeString(value.toString());
  }
}
