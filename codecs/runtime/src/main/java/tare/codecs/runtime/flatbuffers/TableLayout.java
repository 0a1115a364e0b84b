package tare.codecs.runtime.flatbuffers;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The fields of one type of table, from the widest to the narrowest, which keeps them aligned.
 * Being a record in a static field, its numbers become constants in compiled code.
 *
 * @param index tells this layout from all others in the JVM
 * @param idCount one more than the highest id
 */
@SuppressWarnings("ArrayRecordComponent")
public record TableLayout(
    int index, int[] ids, int[] sizes, int idCount, int alignment, boolean needsPadding) {
  private static final AtomicInteger COUNT = new AtomicInteger();

  public static TableLayout of(int[] ids, int[] sizes) {
    return new TableLayout(
        COUNT.getAndIncrement(),
        ids,
        sizes,
        Arrays.stream(ids).max().orElse(-1) + 1,
        Arrays.stream(sizes).reduce(Integer.BYTES, Math::max),
        Arrays.stream(sizes).anyMatch(size -> size < Integer.BYTES));
  }

  /** Whether one {@code long} has a bit for every id. */
  boolean fitsAMask() {
    return idCount <= Long.SIZE;
  }

  /** Enough for the table, its vtable and their padding. */
  int room() {
    return 48 + (Long.BYTES + Short.BYTES) * idCount;
  }
}
