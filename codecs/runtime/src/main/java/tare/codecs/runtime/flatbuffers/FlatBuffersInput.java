package tare.codecs.runtime.flatbuffers;

import static tare.codecs.runtime.bytes.LittleEndian.getInt;
import static tare.codecs.runtime.bytes.LittleEndian.getShort;

import tare.codecs.runtime.Nesting;
import tare.codecs.runtime.Presence;
import tare.codecs.runtime.Refusal;

/**
 * Finds tables, fields, vectors and strings, under the rules of the C++ verifier and a few more.
 * Offsets may be shared, so that a small buffer can describe a huge value; each visit is therefore
 * paid for out of a budget.
 */
public abstract sealed class FlatBuffersInput permits FlatBuffersReader {
  /** The position of a field that is not there. */
  public static final int ABSENT = 0;

  private static final int NEGATIVE_OR_UNALIGNED = Integer.MIN_VALUE | (Integer.BYTES - 1);
  private static final int SMALLEST_BUFFER = 12;

  /** With its offset a table takes at least 8 bytes, so this allows twice what could fit. */
  private static final int BYTES_PER_TABLE = 4;

  private static final int TABLES_BASE = 4096;
  private static final int BUDGET_PER_BYTE = 16;
  private static final int MOST_SHARED = 32 * 1024 * 1024;
  private static final int BUDGET_BASE = 256 * 1024;

  /**
   * Many tables can share one vtable of 16,000 empty entries, each of which takes time to check.
   */
  private static final int UNKNOWN_ENTRIES_PER_BYTE = 64;

  final byte[] bytes;
  private final boolean rejectsUnknownFields;
  private long budget;
  private int tablesLeft;
  private long unknownEntriesLeft;
  private int depth;

  FlatBuffersInput(byte[] bytes, boolean rejectsUnknownFields) {
    if (bytes.length < SMALLEST_BUFFER) {
      throw new Refusal("%s bytes are too few for a FlatBuffer".formatted(bytes.length));
    }
    if (hasSizePrefix(bytes)) {
      throw new Refusal(
          "the buffer starts with a size prefix: finish it with finish, not finishSizePrefixed");
    }
    this.bytes = bytes;
    this.rejectsUnknownFields = rejectsUnknownFields;
    tablesLeft = TABLES_BASE + bytes.length / BYTES_PER_TABLE;
    unknownEntriesLeft = BUDGET_BASE + (long) UNKNOWN_ENTRIES_PER_BYTE * bytes.length;
    budget =
        BUDGET_BASE
            + Math.min((long) BUDGET_PER_BYTE * bytes.length, 2L * bytes.length + MOST_SHARED);
  }

  /**
   * Read as the root offset, a size prefix points at the last word, which can pass for an empty
   * table. A real empty root may lie there too, but then no offset follows the first word.
   */
  private static boolean hasSizePrefix(byte[] bytes) {
    int size = bytes.length - Integer.BYTES;
    if (getInt(bytes, 0) != size) {
      return false;
    }
    int rootOffset = getInt(bytes, Integer.BYTES);
    return rootOffset > 0 && rootOffset < size && rootOffset % Integer.BYTES == 0;
  }

  /** Follows the offset in a slot, to a position with at least a word after it. */
  public final int follow(int slot) {
    int offset = getInt(bytes, slot);
    if (offset <= 0 || offset > bytes.length - Integer.BYTES - slot || (offset & 3) != 0) {
      throw malformed("the offset", slot);
    }
    return slot + offset;
  }

  /** Opens the table that a slot points to. The result holds its position and its vtable's. */
  public final long table(int slot) {
    int table = follow(slot);
    long vtable = (long) table - getInt(bytes, table);
    if (vtable < 0 || vtable > bytes.length - Short.BYTES || (vtable & 1) != 0) {
      throw malformed("the vtable offset", table);
    }
    // Read as signed, as flatc's Java classes do, so that what passes here is safe there.
    int size = getShort(bytes, (int) vtable);
    if (size < Vtables.HEADER_BYTES || size > bytes.length - vtable || (size & 1) != 0) {
      throw malformed("the vtable size", (int) vtable);
    }
    if (--tablesLeft < 0) {
      throw new Refusal("shared offsets visit far more tables than the buffer could hold");
    }
    return vtable << 32 | table;
  }

  /** In a strict decode, rejects a field with an id from {@code firstId} upwards. */
  public final void checkUnknownIds(long table, int firstId) {
    checkUnknownIds(table, firstId, Integer.MAX_VALUE);
  }

  /** In a strict decode, rejects a field with an id from {@code firstId} to {@code lastId}. */
  public final void checkUnknownIds(long table, int firstId, int lastId) {
    if (rejectsUnknownFields) {
      requireAbsent(table, firstId, lastId);
    }
  }

  private void requireAbsent(long table, int firstId, int lastId) {
    int entryCount = (getShort(bytes, (int) (table >>> 32)) - Vtables.HEADER_BYTES) / Short.BYTES;
    for (int id = firstId; id < entryCount && id <= lastId; id++) {
      if (offset(table, id) != 0) {
        throw new Refusal("the model has no field with id " + id + " (number " + (id + 1) + ")");
      }
      if (--unknownEntriesLeft < 0) {
        throw new Refusal("shared vtables have far more entries than the buffer could hold");
      }
    }
  }

  /** Guards the stack in a type that can nest without end. Pair it with {@link #ascend}. */
  public final void descend() {
    depth = Nesting.descend(depth);
  }

  public final void ascend() {
    depth--;
  }

  /** The position of a field of this size, or {@link #ABSENT}. */
  public final int field(long table, int id, int size, String name) {
    int offset = offset(table, id);
    if (offset == 0) {
      return ABSENT;
    }
    int position = (int) table + offset;
    if (offset < 0 || offset > bytes.length - size - (int) table || (position & (size - 1)) != 0) {
      throw badEntry(table, id, name);
    }
    return position;
  }

  /**
   * The commonest field has a path of its own, which leaves the bounds to the array's own check.
   */
  public final int readInt(long table, int id, String name) {
    int offset = offset(table, id);
    if (offset == 0) {
      return 0;
    } else if ((offset & NEGATIVE_OR_UNALIGNED) != 0) {
      throw badEntry(table, id, name);
    }
    try {
      return getInt(bytes, (int) table + offset);
    } catch (IndexOutOfBoundsException e) {
      throw badEntry(table, id, name);
    }
  }

  private int offset(long table, int id) {
    int vtable = (int) (table >>> 32);
    int entry = Vtables.HEADER_BYTES + id * Short.BYTES;
    return entry < getShort(bytes, vtable) ? getShort(bytes, vtable + entry) : 0;
  }

  private static Refusal badEntry(long table, int id, String name) {
    return Refusal.inField(
        name,
        malformed(
            "the vtable entry", (int) (table >>> 32) + Vtables.HEADER_BYTES + id * Short.BYTES));
  }

  /** The slot of a string, vector or table, or {@link #ABSENT}. */
  public final int slot(long table, int id) {
    return field(table, id, Integer.BYTES, "");
  }

  public static int required(int slot) {
    if (slot == ABSENT) {
      throw Presence.missing("");
    }
    return slot;
  }

  /** Checks the vector that a slot points to, and returns the position of its first element. */
  public final int vector(int slot, int elementSize) {
    int first = peekVector(slot, elementSize);
    spend(Integer.BYTES + (long) count(first) * elementSize);
    return first;
  }

  final int peekVector(int slot, int elementSize) {
    int first = follow(slot) + Integer.BYTES;
    long size = Integer.toUnsignedLong(count(first)) * elementSize;
    if (size > bytes.length - first) {
      throw new Refusal(
          "the input is cut short: %s bytes are needed at byte %s, and %s remain"
              .formatted(size, first, bytes.length - first));
    }
    return first;
  }

  public final int count(int firstElement) {
    return getInt(bytes, firstElement - Integer.BYTES);
  }

  /** Checks the string that a slot points to, and returns the position of its first byte. */
  public final int string(int slot) {
    int first = follow(slot) + Integer.BYTES;
    int length = count(first);
    if (length < 0 || length >= bytes.length - first || bytes[first + length] != 0) {
      throw badString(slot);
    }
    spend(Integer.BYTES + length);
    return first;
  }

  private Refusal badString(int slot) {
    return new Refusal(
        "the text at byte %s does not end with a zero byte".formatted(peekVector(slot, 1)));
  }

  private void spend(long cost) {
    budget -= cost;
    if (budget < 0) {
      throw new Refusal(
          "shared offsets expand the buffer to more than %s times its size, or by 32 MiB"
              .formatted(BUDGET_PER_BYTE));
    }
  }

  private static Refusal malformed(String what, int position) {
    return new Refusal("%s at byte %s is misaligned or out of bounds".formatted(what, position));
  }
}
