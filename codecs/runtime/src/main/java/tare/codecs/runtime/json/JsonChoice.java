package tare.codecs.runtime.json;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Refusal;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Tells which member of a {@code OneOf} a JSON value is. */
public final class JsonChoice {
  /** The kinds of value that are not lists. */
  public enum Leaf {
    BOOLEAN,
    NUMBER,
    STRING,
    OBJECT;

    /** Null for a list's brackets and for null, which tell nothing. */
    public static @Nullable Leaf of(@Nullable JsonToken token) {
      if (token == null) {
        return null;
      }
      return switch (token) {
        case VALUE_TRUE, VALUE_FALSE -> BOOLEAN;
        case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> NUMBER;
        case VALUE_STRING -> STRING;
        case START_OBJECT -> OBJECT;
        default -> null;
      };
    }
  }

  /**
   * How a value starts.
   *
   * @param lists how many lists lie around its first leaf, or the most that are open if it has none
   */
  public record Form(int lists, @Nullable Leaf leaf) {}

  /** A member, and the parser to read it from. */
  public record Chosen(int member, JsonParser parser) {}

  private final Form[] members;
  private final boolean severalLists;

  public JsonChoice(Form... members) {
    this.members = members.clone();
    severalLists = Arrays.stream(members).filter(member -> member.lists() > 0).count() > 1;
  }

  /** Chooses for the value at the current token, looking ahead only if it has to. */
  public Chosen choose(JsonParser parser) {
    if (members.length == 1) {
      return new Chosen(0, parser);
    } else if (!parser.hasToken(JsonToken.START_ARRAY)) {
      Leaf leaf = Leaf.of(parser.currentToken());
      if (leaf == null) {
        throw JsonValues.unexpected(parser, "a value");
      }
      return new Chosen(memberOf(new Form(0, leaf)), parser);
    } else if (!severalLists) {
      return new Chosen(memberOf(new Form(1, null)), parser);
    } else if (parser instanceof ArrayParser fast) {
      return new Chosen(memberOf(fast.formOfList()), parser);
    }
    ReplayingParser replay = new ReplayingParser(parser);
    return new Chosen(memberOf(replay.form()), replay);
  }

  /** The member for a value that starts so. */
  public int memberOf(Form found) {
    for (int i = 0; i < members.length; i++) {
      if (fits(members[i], found)) {
        return i;
      }
    }
    throw new Refusal("the value has none of the shapes that are allowed here");
  }

  private boolean fits(Form member, Form found) {
    if (members.length == 1) {
      return true;
    } else if (found.lists() > 0 && !severalLists) {
      return member.lists() > 0;
    }
    return found.leaf() == null ? member.lists() >= found.lists() : member.equals(found);
  }
}
