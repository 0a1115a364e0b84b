package tare.codecs.own.check;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Choices;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.schema.ValueType.Container;
import tare.codecs.generator.schema.ValueType.MessageRef;
import tare.codecs.own.input.Doubles;
import tare.codecs.own.input.Forms;
import tare.codecs.own.input.LosslessJsonTree;
import tare.codecs.own.input.Notes;
import tare.codecs.runtime.json.JsonChoice;
import tools.jackson.databind.JsonNode;

/**
 * Compares a message with what a codec wrote for it. It notes the differences that a typed schema
 * forces, and refuses any other. The schema tells it only which keys are names and may be shown.
 */
final class JsonComparison {
  /** A difference that no schema forces. */
  static final class Changed extends RuntimeException {
    private static final long serialVersionUID = 1;

    Changed(String path, String how) {
      super(Notes.name(path) + " " + how);
    }
  }

  private final Schema schema;
  private final Notes notes;
  private final Map<String, Map<String, Field>> fieldsByKey = new HashMap<>();
  private final Map<String, JsonChoice> choosers = new HashMap<>();
  private final Map<MessageRef, String> openPaths = new HashMap<>();
  private long jsonTextBytes;

  JsonComparison(Schema schema, Notes notes) {
    this.schema = schema;
    this.notes = notes;
  }

  /** The bytes that have travelled as JSON text so far. */
  long jsonTextBytes() {
    return jsonTextBytes;
  }

  void compare(byte[] original, byte[] written) {
    compare(schema.root().ref(), LosslessJsonTree.of(original), LosslessJsonTree.of(written), "");
  }

  private void compare(ValueType type, JsonNode original, JsonNode written, String path) {
    if (original.getNodeType() != written.getNodeType()) {
      throw new Changed(path, "comes back as another kind of value");
    } else if (original.isNull()) {
      return;
    }
    if (type instanceof MessageRef ref) {
      // A type inside itself keeps its outer path, or a tree would have a note for every node.
      String outer = openPaths.putIfAbsent(ref, path);
      compareMessages(schema.message(ref), original, written, outer == null ? path : outer);
      if (outer == null) {
        openPaths.remove(ref);
      }
    } else if (type instanceof Container container) {
      compareContainers(container.element().type(), original, written, path);
    } else if (!original.equals(written)) {
      compareSpellings(type, original, written, path);
    } else if (original.isNumber() && !original.asString().equals(written.asString())) {
      notes.add("A number is spelled differently", path);
    } else if (type == Carried.JSON_TEXT) {
      jsonTextBytes += original.toString().getBytes(StandardCharsets.UTF_8).length;
      notes.add("These have no schema, and travel as JSON text", path);
    }
  }

  private void compareContainers(
      ValueType element, JsonNode original, JsonNode written, String path) {
    if (original.size() != written.size()) {
      throw new Changed(path, "comes back with another number of elements");
    } else if (original.isArray()) {
      String inside = Notes.element(path);
      for (int i = 0; i < original.size(); i++) {
        compare(element, original.get(i), written.get(i), inside);
      }
    } else {
      String inside = Notes.entry(path);
      original.forEachEntry((key, value) -> compare(element, value, written.path(key), inside));
    }
  }

  private void compareMessages(Message message, JsonNode original, JsonNode written, String path) {
    if (message.isChoice()) {
      JsonChoice chooser =
          choosers.computeIfAbsent(
              message.name(),
              _ ->
                  new JsonChoice(Choices.formsOf(schema, message).toArray(JsonChoice.Form[]::new)));
      compare(
          message.fields().get(chooser.memberOf(Forms.of(original))).shape().type(),
          original,
          written,
          path);
      return;
    }
    Map<String, Field> fields =
        fieldsByKey.computeIfAbsent(
            message.name(),
            _ ->
                message.fields().stream()
                    .collect(Collectors.toMap(Field::jsonKey, field -> field)));
    List<String> shared = original.propertyNames().stream().filter(written::has).toList();
    if (!shared.equals(written.propertyNames().stream().filter(original::has).toList())) {
      notes.add("Keys come in another order", path);
    }
    Set<String> keys = new LinkedHashSet<>(original.propertyNames());
    keys.addAll(written.propertyNames());
    for (String key : keys) {
      Field field = fields.get(key);
      if (field == null) {
        throw new Changed(path, "has a key that the model lacks");
      }
      compareField(field, original.path(key), written.path(key), Notes.field(path, key));
    }
  }

  private void compareField(Field field, JsonNode original, JsonNode written, String path) {
    if (original.getNodeType() != written.getNodeType()
        && isNothing(original)
        && isNothing(written)) {
      notes.add("Null, absent and empty are not kept apart", path);
    } else if (original.isNull() || original.isMissingNode()) {
      if (!original.equals(written)) {
        throw new Changed(
            path, "is null or absent, but comes back as a value; declare it @Nullable");
      }
    } else {
      compare(field.shape().type(), original, written, path);
    }
  }

  private static boolean isNothing(JsonNode value) {
    return value.isNull()
        || value.isMissingNode()
        || (value.isContainer() && value.isEmpty())
        || (value.isString() && value.stringValue().isEmpty());
  }

  private void compareSpellings(ValueType type, JsonNode original, JsonNode written, String path) {
    if (original.isNumber() && isSameNumber(original.decimalValue(), written.decimalValue())) {
      notes.add("A number is spelled differently", path);
    } else if (type instanceof Carried carried
        && carried.isQuotedNumber()
        && new BigDecimal(original.stringValue()).compareTo(new BigDecimal(written.stringValue()))
            == 0) {
      notes.add("A number is spelled differently", path);
    } else if (type == Carried.UUID
        && original.stringValue().equalsIgnoreCase(written.stringValue())) {
      notes.add("A UUID comes back in lower case", path);
    } else if (type == Carried.INSTANT
        && Instant.parse(original.stringValue()).equals(Instant.parse(written.stringValue()))) {
      notes.add("The same instant is spelled differently, in UTC", path);
    } else {
      throw new Changed(path, "comes back as another value");
    }
  }

  private static boolean isSameNumber(BigDecimal original, BigDecimal written) {
    return original.compareTo(written) == 0
        || (original.doubleValue() == written.doubleValue() && Doubles.carry(original));
  }
}
