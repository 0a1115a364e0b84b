package tare.codecs.own.input;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Refusal;
import tare.codecs.runtime.json.JsonText;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.util.JsonParserDelegate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Copies one message from a parser, and stops as soon as it exceeds the size limit. */
final class MessageMinifier extends JsonParserDelegate {
  static final int MAX_MESSAGE_BYTES = 16 << 20;

  static final String TOO_LARGE =
      "the message is too large: the limit is %s MB, minified. If it is an export of many messages, point -Deach at their list (-Deach=/ for the root)."
          .formatted(MAX_MESSAGE_BYTES >> 20);

  private final Deque<Set<String>> keysOfOpenObjects = new ArrayDeque<>();
  private boolean hasDuplicateKey;

  /** A lower bound for the minified bytes so far. */
  private long minBytes;

  /** Takes {@code parser} at the first token of a message. */
  MessageMinifier(JsonParser parser) {
    super(parser);
  }

  /** The message in UTF-8. A duplicate key keeps its last value, as it does in the codecs. */
  byte[] readMessage() {
    if (hasToken(JsonToken.VALUE_NULL)) {
      throw new Refusal("null is no message.");
    } else if (hasToken(JsonToken.VALUE_STRING) && containsEncodedJson(getString())) {
      throw new Refusal(
          "the message is a string that holds JSON, so it was encoded twice. Decode it first, for example with: jq -c fromjson");
    }
    inspectToken(currentToken());
    byte[] json = JsonText.read(this).toString().getBytes(StandardCharsets.UTF_8);
    if (json.length > MAX_MESSAGE_BYTES) {
      throw new Refusal(TOO_LARGE);
    }
    return hasDuplicateKey ? LosslessJsonTree.removeDuplicateKeys(json) : json;
  }

  boolean hasDuplicateKey() {
    return hasDuplicateKey;
  }

  @Override
  public @Nullable JsonToken nextToken() {
    JsonToken token = super.nextToken();
    if (token != null) {
      inspectToken(token);
    }
    return token;
  }

  private void inspectToken(JsonToken token) {
    minBytes += Math.max(1, getStringLength());
    if (minBytes > MAX_MESSAGE_BYTES) {
      throw new Refusal(TOO_LARGE);
    }
    switch (token) {
      case START_OBJECT -> keysOfOpenObjects.push(new HashSet<>());
      case END_OBJECT -> keysOfOpenObjects.pop();
      case PROPERTY_NAME -> hasDuplicateKey |= !keysOfOpenObjects.element().add(currentName());
      default -> {}
    }
  }

  private static boolean containsEncodedJson(String text) {
    try {
      JsonNode value = JsonMapper.shared().readTree(text);
      return value.isContainer() || (value.isString() && containsEncodedJson(value.stringValue()));
    } catch (JacksonException _) {
      return false;
    }
  }
}
