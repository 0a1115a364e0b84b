package tare.codecs.own.infer;

import tare.codecs.runtime.json.JsonChoice.Form;
import tare.codecs.runtime.json.JsonChoice.Leaf;

/** Foresees whether a method that protoc writes for a record would pass Java's 64 KB. */
final class ProtocLimit {
  private static final int MOST_BYTES = 65_000;

  // The most bytecode that one field adds to any method, as measured with javac and rounded up.
  private static final int LIST_OF_MESSAGES = 170;
  private static final int PACKED_LIST = 150;
  private static final int LIST_OF_TEXT = 64;
  private static final int MAP = 70;
  private static final int SINGLE = 37;

  private ProtocLimit() {}

  static boolean isPassedBy(Members record) {
    return record.keys().stream().map(record::at).mapToInt(ProtocLimit::bytesFor).sum()
        > MOST_BYTES;
  }

  private static int bytesFor(Place field) {
    Members object = field.members();
    if (object != null) {
      return object.entries() == null ? SINGLE : MAP;
    } else if (field.elements().size() != 1 || field.nulls > 0) {
      return SINGLE;
    }
    Form form = field.elements().keySet().iterator().next();
    if (form.lists() != 1 || form.leaf() == Leaf.OBJECT) {
      return LIST_OF_MESSAGES;
    }
    return form.leaf() == null || form.leaf() == Leaf.STRING ? LIST_OF_TEXT : PACKED_LIST;
  }
}
