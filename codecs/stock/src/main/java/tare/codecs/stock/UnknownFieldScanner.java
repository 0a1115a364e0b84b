package tare.codecs.stock;

import static com.google.protobuf.WireFormat.WIRETYPE_LENGTH_DELIMITED;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Nesting;
import tare.codecs.runtime.protobuf.WireType;

/**
 * Finds an unknown field in one message type's bytes, without allocating. protobuf-java's parser
 * cannot: it drops those of a map entry, and keeps the others at up to a hundred times their size.
 */
final class UnknownFieldScanner {
  /** In ascending order. */
  private final int[] knownTags;

  /** The scanner of the message that each tag holds, or null for a scalar. */
  private final @Nullable UnknownFieldScanner[] nestedScanners;

  private UnknownFieldScanner(Descriptor type, Map<Descriptor, UnknownFieldScanner> scanners) {
    SortedMap<Integer, FieldDescriptor> fieldsByTag = new TreeMap<>();
    for (FieldDescriptor field : type.getFields()) {
      fieldsByTag.put(field.getNumber() << 3 | field.getLiteType().getWireType(), field);
      if (field.isPackable()) {
        fieldsByTag.put(field.getNumber() << 3 | WIRETYPE_LENGTH_DELIMITED, field);
      }
    }
    knownTags = fieldsByTag.keySet().stream().mapToInt(Integer::intValue).toArray();
    nestedScanners = new UnknownFieldScanner[knownTags.length];
    // Registered before its fields are resolved, since a type may contain itself.
    scanners.put(type, this);
    int index = 0;
    for (FieldDescriptor field : fieldsByTag.values()) {
      if (field.getType() == FieldDescriptor.Type.MESSAGE) {
        UnknownFieldScanner existing = scanners.get(field.getMessageType());
        nestedScanners[index] =
            existing == null ? new UnknownFieldScanner(field.getMessageType(), scanners) : existing;
      }
      index++;
    }
  }

  static UnknownFieldScanner of(Descriptor type) {
    return new UnknownFieldScanner(type, new HashMap<>());
  }

  /** Reads {@code input} to its limit, and throws at the first unknown field. */
  void scan(CodedInputStream input, int depth, int maxDepth) throws IOException {
    for (int tag = input.readTag(); tag != 0; tag = input.readTag()) {
      int index = Arrays.binarySearch(knownTags, tag);
      if (index < 0) {
        throw WireType.createUnknownFieldError(tag);
      }
      UnknownFieldScanner nested = nestedScanners[index];
      if (nested == null) {
        input.skipField(tag);
      } else {
        int outerLimit = input.pushLimit(input.readRawVarint32());
        nested.scan(input, Nesting.descend(depth, maxDepth), maxDepth);
        input.popLimit(outerLimit);
      }
    }
  }
}
