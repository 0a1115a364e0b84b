package tare.codecs.runtime.bytes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Bounds-checked access to numbers at any position of an array. */
public final class LittleEndian {
  private static final VarHandle SHORTS = view(short[].class);
  private static final VarHandle INTS = view(int[].class);
  private static final VarHandle LONGS = view(long[].class);

  private LittleEndian() {}

  private static VarHandle view(Class<?> arrayType) {
    return MethodHandles.byteArrayViewVarHandle(arrayType, ByteOrder.LITTLE_ENDIAN);
  }

  public static short getShort(byte[] bytes, int position) {
    return (short) SHORTS.get(bytes, position);
  }

  public static int getInt(byte[] bytes, int position) {
    return (int) INTS.get(bytes, position);
  }

  public static long getLong(byte[] bytes, int position) {
    return (long) LONGS.get(bytes, position);
  }

  public static void putShort(byte[] bytes, int position, int value) {
    SHORTS.set(bytes, position, (short) value);
  }

  public static void putInt(byte[] bytes, int position, int value) {
    INTS.set(bytes, position, value);
  }

  public static void putLong(byte[] bytes, int position, long value) {
    LONGS.set(bytes, position, value);
  }
}
