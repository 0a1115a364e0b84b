package tare.codecs.generator.flatbuffers;

import java.util.Comparator;
import java.util.List;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireMessage;

/** How much room values take inside a table or a vector. */
final class Layout {
  static final int OFFSET = Integer.BYTES;

  private Layout() {}

  static boolean isOffset(WireField field) {
    return !field.isSingle() || field.hasSizedElements();
  }

  static int inlineSize(WireField field) {
    return field.isSingle() ? elementSize(field) : OFFSET;
  }

  static int elementSize(WireField field) {
    return switch (field.element()) {
      case Scalar.BOOLEAN -> 1;
      case Scalar.LONG, Scalar.DOUBLE -> Long.BYTES;
      case Scalar.INT, Scalar.FLOAT -> Integer.BYTES;
      case Enumeration _ -> Short.BYTES;
      default -> OFFSET;
    };
  }

  /** The word in method names for a scalar or an enum. */
  static String title(WireField field) {
    return field.element() instanceof Scalar scalar ? scalar.title() : "Short";
  }

  /** The order that needs no padding, with the offsets side by side. */
  static List<WireField> widestFirst(WireMessage message) {
    return message.fields().stream()
        .sorted(
            Comparator.comparingInt(Layout::inlineSize)
                .reversed()
                .thenComparing(field -> !isOffset(field)))
        .toList();
  }
}
