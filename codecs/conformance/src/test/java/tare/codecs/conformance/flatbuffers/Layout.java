package tare.codecs.conformance.flatbuffers;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.flatbuffers.reflection.BaseType;
import com.google.flatbuffers.reflection.Field;
import com.google.flatbuffers.reflection.Schema;
import com.google.flatbuffers.reflection.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/**
 * Checks what the C++ verifier leaves out: that 8-byte elements are aligned, that a vtable states
 * its table's true size, and that nothing overlaps.
 */
final class Layout {
  private final Schema schema;
  private final ByteBuffer buffer;
  private final BitSet claimed = new BitSet();
  private final Set<Integer> vtables = new HashSet<>();

  private Layout(Schema schema, byte[] payload) {
    this.schema = schema;
    this.buffer = ByteBuffer.wrap(payload).order(ByteOrder.LITTLE_ENDIAN);
  }

  static void check(Schema schema, byte[] payload) {
    Layout layout = new Layout(schema, payload);
    layout.claim(0, 4, 4);
    layout.table(layout.follow(0), schema.rootTable());
  }

  private void table(int table, com.google.flatbuffers.reflection.Object type) {
    int vtable = table - buffer.getInt(table);
    int vtableSize = buffer.getChar(vtable);
    assertThat(vtableSize).as("vtable size").isGreaterThanOrEqualTo(4).isEven();
    if (vtables.add(vtable)) {
      claim(vtable, vtableSize, 2);
    }
    int end = 4;
    for (int i = 0; i < type.fieldsLength(); i++) {
      Field field = type.fields(i);
      int offset = field.offset() < vtableSize ? buffer.getChar(vtable + field.offset()) : 0;
      if (offset != 0) {
        int size = (int) field.type().baseSize();
        assertThat((table + offset) % size).as("misalignment of %s", field.name()).isZero();
        end = Math.max(end, offset + size);
        target(table + offset, field.type().baseType(), field.type());
      }
    }
    int tableSize = buffer.getChar(vtable + 2);
    assertThat(tableSize).as("stated size of %s", type.name()).isBetween(end, end + 7);
    claim(table, tableSize, 4);
  }

  /** Checks what a field or element points to, if it is an offset. */
  private void target(int position, byte kind, Type type) {
    switch (kind) {
      case BaseType.Obj -> table(follow(position), schema.objects(type.index()));
      case BaseType.String -> claim(follow(position), 4 + buffer.getInt(follow(position)) + 1, 4);
      case BaseType.Vector -> vector(follow(position), type);
      default -> {}
    }
  }

  private void vector(int vector, Type type) {
    int count = buffer.getInt(vector);
    int size = type.element() == BaseType.Obj ? 4 : (int) type.elementSize();
    claim(vector, 4, 4);
    claim(vector + 4, count * size, count == 0 ? 1 : size);
    for (int i = 0; i < count; i++) {
      target(vector + 4 + i * size, type.element(), type);
    }
  }

  private int follow(int position) {
    assertThat(buffer.getInt(position)).as("offset at %d", position).isPositive();
    return position + buffer.getInt(position);
  }

  private void claim(int from, int size, int alignment) {
    assertThat(from % alignment).as("misalignment at %d", from).isZero();
    assertThat(claimed.get(from, from + size).isEmpty()).as("no overlap at %d", from).isTrue();
    claimed.set(from, from + size);
  }
}
