package tare.codecs.own.input;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import tare.codecs.runtime.json.JsonText;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.DecimalNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** Reads a tree whose numbers keep their literals. Jackson's cannot tell 0.00012 from 1.2E-4. */
public final class LosslessJsonTree {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private static final class LiteralNumber extends DecimalNode {
    private static final long serialVersionUID = 1;

    private final String literal;

    LiteralNumber(String literal) {
      super(new BigDecimal(literal));
      this.literal = literal;
    }

    @Override
    public String asString() {
      return literal;
    }
  }

  private LosslessJsonTree() {}

  public static JsonNode of(byte[] json) {
    return parseTree(json, LiteralNumber::new);
  }

  /** Minifies {@code json} with the last value of each key, at the key's first position. */
  static byte[] removeDuplicateKeys(byte[] json) {
    JsonNode tree = parseTree(json, literal -> NODES.rawValueNode(new RawValue(literal)));
    return JsonText.of(tree.toString()).toString().getBytes(StandardCharsets.UTF_8);
  }

  private static JsonNode parseTree(byte[] json, Function<String, JsonNode> numberFactory) {
    try (JsonParser parser = JsonMapper.shared().createParser(json)) {
      parser.nextToken();
      return readValue(parser, numberFactory);
    }
  }

  private static JsonNode readValue(JsonParser parser, Function<String, JsonNode> numberFactory) {
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        ObjectNode object = NODES.objectNode();
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
          parser.nextToken();
          object.set(key, readValue(parser, numberFactory));
        }
        yield object;
      }
      case START_ARRAY -> {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          array.add(readValue(parser, numberFactory));
        }
        yield array;
      }
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> numberFactory.apply(parser.getString());
      case VALUE_STRING -> NODES.stringNode(parser.getString());
      case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
      default -> NODES.nullNode();
    };
  }
}
