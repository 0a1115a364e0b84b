package tare.codecs.runtime.json;

import java.io.StringWriter;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Inspection;
import tare.codecs.runtime.Refusal;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Any JSON value but null, minified, for data that has no schema. It is always well formed. */
public final class JsonText {
  private static final JsonFactory FACTORY = JsonSettings.newFactory(0);

  private final String text;

  private JsonText(String text) {
    this.text = text;
  }

  /** Throws a runtime exception unless the text is one JSON value. */
  public static JsonText of(String json) {
    try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), json)) {
      parser.nextToken();
      JsonText value = read(parser);
      if (parser.nextToken() != null) {
        throw new Refusal("more follows the end of the JSON text");
      }
      return value;
    }
  }

  /** Copies the value that starts at the current token. Numbers keep their spelling. */
  public static JsonText read(JsonParser parser) {
    if (!parser.hasCurrentToken() || parser.hasToken(JsonToken.VALUE_NULL)) {
      throw JsonValues.unexpected(parser, "a JSON value");
    }
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
      int depth = 0;
      do {
        JsonToken token = parser.currentToken();
        if (token.isNumeric()) {
          out.writeNumber(parser.getString());
        } else {
          out.copyCurrentEvent(parser);
        }
        depth += (token.isStructStart() ? 1 : 0) - (token.isStructEnd() ? 1 : 0);
      } while (depth > 0 && parser.nextToken() != null);
    }
    String minified = text.toString();
    Inspection.NULLS_AND_TEXT.text(minified);
    return new JsonText(minified);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JsonText that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
