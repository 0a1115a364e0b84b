package tare.codecs.runtime.json;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.util.JsonParserDelegate;

/** Reads into a list as far as its first leaf, and then gives the same tokens again. */
final class ReplayingParser extends JsonParserDelegate {
  /** Brackets and nulls. The token after them is the delegate's current one. */
  private final Deque<JsonToken> passed = new ArrayDeque<>();

  private final JsonChoice.Form form;

  ReplayingParser(JsonParser atList) {
    super(atList);
    int open = 0;
    int mostOpen = 0;
    JsonToken token = atList.currentToken();
    while (JsonChoice.Leaf.of(token) == null) {
      open += (token.isStructStart() ? 1 : 0) - (token.isStructEnd() ? 1 : 0);
      mostOpen = Math.max(open, mostOpen);
      if (open == 0) {
        break;
      }
      passed.add(token);
      token = atList.nextToken();
    }
    form = new JsonChoice.Form(open == 0 ? mostOpen : open, JsonChoice.Leaf.of(token));
  }

  JsonChoice.Form form() {
    return form;
  }

  @Override
  public JsonToken nextToken() {
    return passed.poll() == null ? delegate.nextToken() : currentToken();
  }

  @Override
  public JsonToken currentToken() {
    return passed.isEmpty() ? delegate.currentToken() : passed.getFirst();
  }

  @Override
  public int currentTokenId() {
    return currentToken().id();
  }

  @Override
  public boolean hasTokenId(int id) {
    return currentTokenId() == id;
  }

  @Override
  public boolean hasToken(JsonToken token) {
    return currentToken() == token;
  }

  @Override
  public boolean isExpectedStartArrayToken() {
    return hasToken(JsonToken.START_ARRAY);
  }

  @Override
  public boolean isExpectedStartObjectToken() {
    return hasToken(JsonToken.START_OBJECT);
  }

  @Override
  public boolean isExpectedNumberIntToken() {
    return hasToken(JsonToken.VALUE_NUMBER_INT);
  }

  @Override
  public @Nullable String nextStringValue() {
    return nextToken() == JsonToken.VALUE_STRING ? getString() : null;
  }
}
