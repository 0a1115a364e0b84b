package tare.codecs.runtime.flatbuffers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Refusal;
import tare.codecs.runtime.bytes.LittleEndian;
import tare.codecs.runtime.bytes.Utf8Decoder;

/**
 * Reads values. The {@code ...At} methods take a position that has been checked, and the others
 * find a field of a table, giving zero or null if it is absent.
 */
public final class FlatBuffersReader extends FlatBuffersInput implements AutoCloseable {
  public static final int ROOT_SLOT = FlatBuffersWriter.ROOT_SLOT;

  private final Utf8Decoder utf8 = Utf8Decoder.acquire();

  public FlatBuffersReader(byte[] bytes) {
    this(bytes, /* rejectsUnknownFields= */ false);
  }

  public FlatBuffersReader(byte[] bytes, boolean rejectsUnknownFields) {
    super(bytes, rejectsUnknownFields);
  }

  public boolean booleanAt(int position) {
    return bytes[position] != 0;
  }

  public int shortAt(int position) {
    return Short.toUnsignedInt(LittleEndian.getShort(bytes, position));
  }

  public int intAt(int position) {
    return LittleEndian.getInt(bytes, position);
  }

  public long longAt(int position) {
    return LittleEndian.getLong(bytes, position);
  }

  public float floatAt(int position) {
    return Float.intBitsToFloat(intAt(position));
  }

  public double doubleAt(int position) {
    return Double.longBitsToDouble(longAt(position));
  }

  public String stringAt(int slot) {
    int first = string(slot);
    return utf8.decode(bytes, first, count(first));
  }

  public byte[] bytesAt(int slot) {
    int first = vector(slot, 1);
    return Arrays.copyOfRange(bytes, first, first + count(first));
  }

  /**
   * Reads the vector of numbers or booleans that a slot points to.
   *
   * <p>This is one long method on purpose. The JIT would copy short ones into a record's reader,
   * run out of its inlining budget there, and make three calls for each element.
   */
  @SuppressWarnings("unchecked") // Each branch fills a list of the type that it has tested for.
  public <E> List<E> numbersAt(int slot, Class<E> type) {
    boolean isWide = type == Double.class || type == Long.class;
    int first = vector(slot, isWide ? Long.BYTES : type == Boolean.class ? 1 : Integer.BYTES);
    int count = count(first);
    if (type == Double.class) {
      List<Double> doubles = new ArrayList<>(count);
      for (int i = 0; i < count; i++) {
        doubles.add(doubleAt(first + Double.BYTES * i));
      }
      return (List<E>) doubles;
    } else if (type == Integer.class) {
      List<Integer> ints = new ArrayList<>(count);
      for (int i = 0; i < count; i++) {
        ints.add(intAt(first + Integer.BYTES * i));
      }
      return (List<E>) ints;
    } else if (type == Long.class) {
      List<Long> longs = new ArrayList<>(count);
      for (int i = 0; i < count; i++) {
        longs.add(longAt(first + Long.BYTES * i));
      }
      return (List<E>) longs;
    } else if (type == Float.class) {
      List<Float> floats = new ArrayList<>(count);
      for (int i = 0; i < count; i++) {
        floats.add(floatAt(first + Float.BYTES * i));
      }
      return (List<E>) floats;
    } else if (type == Boolean.class) {
      List<Boolean> booleans = new ArrayList<>(count);
      for (int i = 0; i < count; i++) {
        booleans.add(booleanAt(first + i));
      }
      return (List<E>) booleans;
    }
    throw new IllegalArgumentException("A vector cannot hold " + type.getName());
  }

  public boolean has(long table, int id, String name) {
    return field(table, id, 1, name) != ABSENT;
  }

  public boolean readBoolean(long table, int id, String name) {
    int position = field(table, id, 1, name);
    return position != ABSENT && booleanAt(position);
  }

  public int readShort(long table, int id, String name) {
    int position = field(table, id, Short.BYTES, name);
    return position == ABSENT ? 0 : shortAt(position);
  }

  public long readLong(long table, int id, String name) {
    int position = field(table, id, Long.BYTES, name);
    return position == ABSENT ? 0 : longAt(position);
  }

  public float readFloat(long table, int id, String name) {
    return Float.intBitsToFloat(readInt(table, id, name));
  }

  public double readDouble(long table, int id, String name) {
    return Double.longBitsToDouble(readLong(table, id, name));
  }

  public @Nullable String readString(long table, int id, String name) {
    try {
      int slot = slot(table, id);
      return slot == ABSENT ? null : stringAt(slot);
    } catch (Refusal e) {
      throw Refusal.inField(name, e);
    }
  }

  public byte @Nullable [] readBytes(long table, int id, String name) {
    try {
      int slot = slot(table, id);
      return slot == ABSENT ? null : bytesAt(slot);
    } catch (Refusal e) {
      throw Refusal.inField(name, e);
    }
  }

  /** The length of a vector of tables, none of which is visited. */
  public int readCount(long table, int id, String name) {
    try {
      int slot = slot(table, id);
      return slot == ABSENT ? 0 : count(peekVector(slot, Integer.BYTES));
    } catch (Refusal e) {
      throw Refusal.inField(name, e);
    }
  }

  @Override
  public void close() {
    utf8.release();
  }
}
