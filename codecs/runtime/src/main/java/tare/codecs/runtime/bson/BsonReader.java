package tare.codecs.runtime.bson;

import static tare.codecs.runtime.bytes.LittleEndian.getInt;
import static tare.codecs.runtime.bytes.LittleEndian.getLong;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Nesting;
import tare.codecs.runtime.Refusal;
import tare.codecs.runtime.bytes.Utf8Decoder;
import tare.codecs.runtime.json.Carrier;
import tare.codecs.runtime.json.JsonEnum;

/**
 * Reads BSON. A person may have edited the document, so fields can come in any order, unknown ones
 * are skipped, and a number may have any type that holds it exactly.
 */
public final class BsonReader implements AutoCloseable {
  public static final int END = -1;

  /** A map's pairs are a level of their own here. */
  static final int MAX_DEPTH = 2 * Nesting.MAX_LEVELS;

  private static final int UNKNOWN = -2;
  private static final int OBJECT_ID_BYTES = 12;
  private static final int DECIMAL_BYTES = 16;

  private final Utf8Decoder utf8 = Utf8Decoder.acquire();
  private final byte[] bytes;
  private int position;
  private int depth;
  private byte type = BsonType.DOCUMENT;
  private boolean beforeFirstPair;

  BsonReader(byte[] bytes) {
    this.bytes = bytes;
  }

  void expectEnd() {
    if (position != bytes.length) {
      throw new Refusal("bytes follow the end of the document");
    }
  }

  public void startObject() {
    start(BsonType.DOCUMENT, "a document");
  }

  public void startList() {
    start(BsonType.ARRAY, "an array");
  }

  public <E extends @Nullable Object> List<E> startPlainList() {
    startList();
    return new ArrayList<>();
  }

  public void startMap() {
    startList();
    beforeFirstPair = true;
  }

  private void start(byte expected, String name) {
    expect(expected, name);
    take(Integer.BYTES);
    depth = Nesting.descend(depth, MAX_DEPTH);
  }

  /** Reads the next element's type, or the end of the document. */
  private boolean next() {
    type = bytes[take(1)];
    if (type == BsonType.END) {
      depth--;
    }
    return type != BsonType.END;
  }

  /** Returns the next key's index, trying the expected one first, or {@link #END}. */
  public int nextKey(BsonKeys known, int expected) {
    if (!next()) {
      return END;
    }
    BsonKey[] keys = known.keys;
    for (int tried = 0, index = Math.max(expected, 0); tried < keys.length; tried++, index++) {
      index = index < keys.length ? index : 0;
      if (keys[index].isAt(bytes, position)) {
        position += keys[index].bytes.length;
        return index;
      }
    }
    skipName();
    return UNKNOWN;
  }

  public boolean nextElement() {
    if (!next()) {
      return false;
    }
    skipName();
    return true;
  }

  /** Moves to the value of a map's next pair, and returns its key, or null at the end. */
  public @Nullable String nextMapKey() {
    if (!beforeFirstPair) {
      expectInPair(END);
    }
    beforeFirstPair = false;
    if (!nextElement()) {
      return null;
    }
    startObject();
    expectInPair(0);
    String key = readString();
    expectInPair(1);
    return key;
  }

  private void expectInPair(int index) {
    if (nextKey(BsonKeys.PAIR, index) != index) {
      throw new Refusal("a map's pair must hold k and then v");
    }
  }

  private void skipName() {
    byte last;
    do {
      last = bytes[take(1)];
    } while (last != 0);
  }

  public boolean isNull() {
    return type == BsonType.NULL;
  }

  public boolean readBoolean() {
    expect(BsonType.BOOLEAN, "a boolean");
    return bytes[take(1)] != 0;
  }

  public int readInt() {
    long value = readLong();
    if (value != (int) value) {
      throw new Refusal(value + " does not fit an int");
    }
    return (int) value;
  }

  public long readLong() {
    if (type == BsonType.INT) {
      return getInt(bytes, take(Integer.BYTES));
    } else if (type == BsonType.LONG) {
      return getLong(bytes, take(Long.BYTES));
    }
    double value = readDouble();
    if (value != Math.rint(value) || Math.abs(value) >= 0x1p63) {
      throw new Refusal(value + " is not a whole number that fits a long");
    }
    return (long) value;
  }

  public float readFloat() {
    return (float) readDouble();
  }

  public double readDouble() {
    if (type == BsonType.INT || type == BsonType.LONG) {
      return (double) readLong();
    }
    expect(BsonType.DOUBLE, "a number");
    return Double.longBitsToDouble(getLong(bytes, take(Long.BYTES)));
  }

  public String readString() {
    expect(BsonType.STRING, "a string");
    int length = length() - 1;
    int start = take(length);
    take(1);
    return utf8.decode(bytes, start, length);
  }

  public byte[] readBytes() {
    expect(BsonType.BINARY, "binary data");
    int length = length();
    take(1);
    int start = take(length);
    return Arrays.copyOfRange(bytes, start, start + length);
  }

  public <E extends Enum<E>> E readEnum(JsonEnum<E> names) {
    return names.constant(readString());
  }

  public <J> J readCarried(Carrier<J, ?> carrier) {
    return carrier.parse(readString());
  }

  public void skip() {
    take(
        switch (type) {
          case BsonType.NULL -> 0;
          case BsonType.BOOLEAN -> 1;
          case BsonType.INT -> Integer.BYTES;
          case BsonType.DOUBLE, BsonType.LONG, BsonType.DATE, BsonType.TIMESTAMP -> Long.BYTES;
          case BsonType.OBJECT_ID -> OBJECT_ID_BYTES;
          case BsonType.DECIMAL -> DECIMAL_BYTES;
          case BsonType.STRING -> length();
          case BsonType.BINARY -> length() + 1;
          case BsonType.DOCUMENT, BsonType.ARRAY -> length() - Integer.BYTES;
          default -> throw new Refusal("an unknown field has the rare BSON type " + type);
        });
  }

  private int length() {
    return getInt(bytes, take(Integer.BYTES));
  }

  /** Steps over this many bytes, and returns where they start. */
  private int take(int size) {
    if (size < 0 || size > bytes.length - position) {
      throw new Refusal("the document is cut short at byte " + position);
    }
    position += size;
    return position - size;
  }

  private void expect(byte expected, String name) {
    if (type != expected) {
      throw new Refusal("expected %s, but found BSON type %s".formatted(name, type));
    }
  }

  @Override
  public void close() {
    utf8.release();
  }
}
