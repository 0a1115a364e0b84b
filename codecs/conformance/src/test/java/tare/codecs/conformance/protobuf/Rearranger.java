package tare.codecs.conformance.protobuf;

import static tare.codecs.conformance.RandomValues.pick;
import static tare.codecs.conformance.protobuf.WireField.FIXED32;
import static tare.codecs.conformance.protobuf.WireField.FIXED64;
import static tare.codecs.conformance.protobuf.WireField.VARINT;

import java.io.ByteArrayOutputStream;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Changes a protobuf message field by field, which reaches rules that damaged bytes seldom do. */
final class Rearranger {
  private static final List<Long> VALUES =
      List.of(
          0L,
          1L,
          2L,
          7L,
          9L,
          300L,
          40_000L,
          -1L,
          1L << 31,
          1L << 32,
          (1L << 32) + 1,
          Long.MIN_VALUE);

  private final Random random;

  Rearranger(Random random) {
    this.random = random;
  }

  byte[] rearrange(byte[] payload) {
    List<WireField> message = WireField.parse(payload);
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      changeSomewhereIn(message);
    }
    return WireField.write(message);
  }

  private void changeSomewhereIn(List<WireField> fields) {
    if (fields.isEmpty()) {
      fields.add(stranger());
      return;
    }
    int at = random.nextInt(fields.size());
    WireField field = fields.get(at);
    if (field.children != null && random.nextInt(5) < 3) {
      changeSomewhereIn(field.children);
      return;
    }
    switch (random.nextInt(14)) {
      case 0 -> fields.remove(at);
      case 1 -> Collections.shuffle(fields, random);
      case 2 -> fields.add(random.nextInt(fields.size() + 1), stranger());
      case 3 -> fields.add(field.copy());
      case 4, 5, 6 -> fields.add(at + random.nextInt(2), alteredCopy(field));
      case 7, 8 -> split(fields, at);
      case 9 -> repack(fields, at);
      default -> alter(field);
    }
  }

  /** Before the original, this is a value that breaks a rule and is then merged or replaced. */
  private WireField alteredCopy(WireField field) {
    WireField copy = field.copy();
    if (copy.children == null) {
      alter(copy);
    } else {
      changeSomewhereIn(copy.children);
    }
    return copy;
  }

  private void alter(WireField field) {
    switch (random.nextInt(7)) {
      case 0 -> field.tagPadding = 1 + random.nextInt(10);
      case 1 -> field.valuePadding = 1 + random.nextInt(10);
      case 2 -> field.type = random.nextInt(6);
      case 3 -> field.number = 1 + random.nextInt(20);
      default -> {
        field.value = pick(random, VALUES);
        field.children = null;
        field.bytes =
            random.nextBoolean() ? new byte[0] : new byte[] {pick(random, VALUES).byteValue()};
      }
    }
  }

  /** Sends one message as two, which a reader must merge. */
  private void split(List<WireField> fields, int at) {
    WireField first = fields.get(at);
    if (first.children != null) {
      List<WireField> tail =
          first.children.subList(random.nextInt(first.children.size() + 1), first.children.size());
      fields.add(
          random.nextBoolean() ? at + 1 : fields.size(),
          WireField.message(first.number, tail.toArray(WireField[]::new)));
      tail.clear();
    }
  }

  /** Packs a number, or puts an unpacked one beside what may be a packed run. */
  private void repack(List<WireField> fields, int at) {
    WireField field = fields.get(at);
    if (field.type == VARINT) {
      ByteArrayOutputStream run = new ByteArrayOutputStream();
      WireField.writeVarint(run, field.value, random.nextInt(3));
      fields.set(at, WireField.bytes(field.number, run.toByteArray()));
    } else {
      fields.add(at, number(field.number));
    }
  }

  private WireField number(int fieldNumber) {
    return WireField.scalar(
        fieldNumber, pick(random, List.of(VARINT, VARINT, FIXED32, FIXED64)), pick(random, VALUES));
  }

  private WireField stranger() {
    int number = pick(random, List.of(1, 2, 3, 1 + random.nextInt(20), 99, (1 << 29) - 1));
    return switch (random.nextInt(5)) {
      case 0 -> WireField.group(number, stranger());
      case 1 -> WireField.message(number, stranger());
      case 2 -> WireField.message(number);
      default -> number(number);
    };
  }
}
