package tare.codecs.runtime.flatbuffers;

import static tare.codecs.runtime.bytes.LittleEndian.putShort;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Builds vtables and shares them within a message. A table with the same fields as a recent one of
 * its type gets that one's vtable at once. Any other is looked up among those already written.
 */
final class Vtables {
  static final int NONE = 0;
  static final int HEADER_BYTES = 4;

  private static final int WAY_BITS = 5;
  private static final int SLOT_BITS = 9;

  /** Keeps the table half empty. A message with more vtables than this shares only these. */
  private static final int MOST_REMEMBERED = 1 << (SLOT_BITS - 1);

  /** A vtable of one type. Its bytes are kept for the next message too, but not its position. */
  private static final class Recent {
    final byte[] bytes;
    int size;
    int slot;
    long fields;
    long message;
    int position;

    Recent(TableLayout layout) {
      bytes = new byte[HEADER_BYTES + layout.idCount() * Short.BYTES];
    }
  }

  private final int[] writtenPositions = new int[1 << SLOT_BITS];
  private final long[] writtenInMessage = new long[1 << SLOT_BITS];
  private int writtenCount;
  private @Nullable Recent[] recents = {};
  private long message;

  /** The open table's fields from id 64 up, which do not fit its mask. */
  final BitSet furtherFields = new BitSet();

  void startMessage() {
    message++;
    writtenCount = 0;
  }

  int recent(TableLayout layout, long fields) {
    int index = indexOf(layout, fields);
    Recent recent = index < recents.length ? recents[index] : null;
    return recent != null
            && recent.message == message
            && recent.fields == fields
            && layout.fitsAMask()
        ? recent.position
        : NONE;
  }

  /** Returns the position of the open table's vtable, which is {@code start} if it is new. */
  int findOrWrite(TableLayout layout, long fields, byte[] bytes, int start) {
    Recent recent = recentOf(layout, fields);
    if (recent.fields != fields || recent.size == 0 || !layout.fitsAMask()) {
      build(layout, fields, recent);
    }
    System.arraycopy(recent.bytes, 0, bytes, start, recent.size);
    recent.message = message;
    recent.position = find(recent, bytes, start);
    return recent.position;
  }

  private static int indexOf(TableLayout layout, long fields) {
    return layout.index() << WAY_BITS | (layout.fitsAMask() ? scatter(fields, WAY_BITS) : 0);
  }

  private static int scatter(long value, int bits) {
    return (int) ((value * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - bits));
  }

  private Recent recentOf(TableLayout layout, long fields) {
    int index = indexOf(layout, fields);
    if (index >= recents.length) {
      recents = Arrays.copyOf(recents, 2 * index + 64);
    }
    Recent recent = recents[index];
    if (recent == null) {
      recent = recents[index] = new Recent(layout);
    }
    return recent;
  }

  private void build(TableLayout layout, long fields, Recent recent) {
    int size = HEADER_BYTES;
    int tableSize = Integer.BYTES;
    long hash = 0;
    for (int i = 0; i < layout.ids().length; i++) {
      int id = layout.ids()[i];
      int entry = HEADER_BYTES + id * Short.BYTES;
      // All ones or none: which fields are present is too hard to predict for a branch.
      int present = id < Long.SIZE ? -(int) (fields >>> id & 1) : furtherFields.get(id) ? -1 : 0;
      putShort(recent.bytes, entry, tableSize & present);
      hash += (tableSize & present) * (long) entry * entry;
      tableSize += layout.sizes()[i] & present;
      size = Math.max(size, (entry + Short.BYTES) & present);
    }
    putShort(recent.bytes, 0, size);
    putShort(recent.bytes, Short.BYTES, tableSize);
    recent.fields = fields;
    recent.size = size;
    recent.slot = scatter(hash + tableSize, SLOT_BITS);
  }

  private int find(Recent vtable, byte[] bytes, int start) {
    int slot = vtable.slot;
    for (; writtenInMessage[slot] == message; slot = (slot + 1) & ((1 << SLOT_BITS) - 1)) {
      int earlier = writtenPositions[slot];
      if (Arrays.equals(bytes, earlier, earlier + vtable.size, vtable.bytes, 0, vtable.size)) {
        return earlier;
      }
    }
    if (writtenCount < MOST_REMEMBERED) {
      writtenCount++;
      writtenInMessage[slot] = message;
      writtenPositions[slot] = start;
    }
    return start;
  }
}
