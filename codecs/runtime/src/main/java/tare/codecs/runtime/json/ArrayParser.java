package tare.codecs.runtime.json;

import java.util.Arrays;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.bytes.JsonBytes;
import tare.codecs.runtime.bytes.Utf8Decoder;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.io.IOContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadContext;
import tools.jackson.core.json.UTF8StreamJsonParser;
import tools.jackson.core.sym.ByteQuadsCanonicalizer;

/**
 * Jackson's parser over a whole array, with shortcuts for plain, compact text: strings and numbers
 * come straight from the bytes, and keys pass by the symbol table. A shortcut that does not apply
 * has consumed nothing, so Unicode escapes, exponents, spacing and every error remain Jackson's.
 */
final class ArrayParser extends UTF8StreamJsonParser {
  private static final int NO_SHORTCUT = -1;

  /** Far below Jackson's limit on a name, which is left to Jackson. */
  private static final int LONGEST_SHORTCUT_KEY = 1000;

  /** Makes an {@link ArrayParser} wherever Jackson would find UTF-8 with no byte-order mark. */
  static final class Factory extends KeyCountingFactory {
    private static final long serialVersionUID = 1;

    Factory(JsonFactory settings) {
      super(settings);
    }

    @Override
    protected JsonParser _createParser(
        ObjectReadContext context, IOContext io, byte[] bytes, int start, int length) {
      // Any mark, and UTF-16 or UTF-32 without one, has a zero or a high byte among the first two.
      if (length < 2 || bytes[start] <= 0 || bytes[start + 1] <= 0) {
        return super._createParser(context, io, bytes, start, length);
      }
      ByteQuadsCanonicalizer names = _byteSymbolCanonicalizer.makeChild(_factoryFeatures);
      return new ArrayParser(
          context, io, _streamReadFeatures, _formatReadFeatures, names, bytes, start, length);
    }
  }

  private final Utf8Decoder utf8 = Utf8Decoder.acquire();
  private final PlainNumber number = new PlainNumber();
  private @Nullable EscapedText escapedText;
  private int numberStart;
  private int numberEnd = NO_SHORTCUT;

  private ArrayParser(
      ObjectReadContext context,
      IOContext io,
      int streamFeatures,
      int formatFeatures,
      ByteQuadsCanonicalizer names,
      byte[] bytes,
      int start,
      int length) {
    super(
        context,
        io,
        streamFeatures,
        formatFeatures,
        null,
        names,
        bytes,
        start,
        start + length,
        0,
        false);
  }

  /** Jackson calls this once, when the parser is first closed. */
  @Override
  protected void _releaseBuffers() {
    super._releaseBuffers();
    utf8.release();
  }

  /** Moves to the next member's value if its key is this one. */
  boolean takeKey(JsonLiteral key) {
    int start = nextMemberStart();
    int end = start + key.length();
    return start != NO_SHORTCUT
        && end < _inputEnd
        && key.isAt(_inputBuffer, start, end)
        && takeValueStart(end);
  }

  /**
   * Moves to the next member's value and returns its key, or null to leave that to Jackson, which
   * copies its shared symbol table for any message with a key that it has not seen.
   */
  @Nullable String takeMapKey() {
    int quote = nextMemberStart();
    if (quote == NO_SHORTCUT || _inputBuffer[quote] != '"') {
      return null;
    }
    int stop = JsonBytes.findSpecialAscii(_inputBuffer, quote + 1, _inputEnd);
    if (_inputEnd - stop < 3
        || _inputBuffer[stop] != '"'
        || _inputBuffer[stop + 1] != ':'
        || stop - quote > LONGEST_SHORTCUT_KEY) {
      return null;
    }
    String key = utf8.decodeOrNull(_inputBuffer, quote + 1, stop - quote - 1);
    return key != null && takeValueStart(stop + 2) ? key : null;
  }

  /** Moves to a list's next element. */
  boolean takeElement() {
    int start = nextMemberStart();
    return start != NO_SHORTCUT && takeValueStart(start);
  }

  /** Closes the open list or object, which the caller knows to end with this token. */
  boolean takeEnd(char bracket, JsonToken end) {
    if (_tokenIncomplete || _inputPtr == _inputEnd || _inputBuffer[_inputPtr] != bracket) {
      return false;
    }
    _inputPtr++;
    _streamReadContext = _streamReadContext.clearAndGetParent();
    _updateToken(end);
    return true;
  }

  private int nextMemberStart() {
    if (_tokenIncomplete || _inputEnd - _inputPtr < 2) {
      return NO_SHORTCUT;
    }
    if (!_streamReadContext.hasCurrentIndex()) {
      return _inputPtr;
    }
    return _inputBuffer[_inputPtr] == ',' ? _inputPtr + 1 : NO_SHORTCUT;
  }

  private boolean takeValueStart(int at) {
    byte first = _inputBuffer[at];
    if (first <= ' ' || first == ']' || first == '}') {
      return false;
    }
    _streamReadContext.expectComma();
    _inputPtr = at + 1;
    if (first == '"') {
      _tokenIncomplete = true;
      _updateToken(JsonToken.VALUE_STRING);
    } else if (first == '{') {
      createChildObjectContext(_currInputRow, _inputPtr - _currInputRowStart);
      _updateToken(JsonToken.START_OBJECT);
    } else if (first == '[') {
      createChildArrayContext(_currInputRow, _inputPtr - _currInputRowStart);
      _updateToken(JsonToken.START_ARRAY);
    } else if (first <= '9') {
      takeNumber(at);
    } else {
      takeLiteral(at);
    }
    return true;
  }

  private void takeNumber(int start) {
    int end = number.read(_inputBuffer, start, _inputEnd);
    if (end == CompactJson.GAVE_UP) {
      leaveValueToJackson(start);
    } else {
      numberStart = start;
      numberEnd = end;
      _inputPtr = end;
      _updateToken(number.isWhole() ? JsonToken.VALUE_NUMBER_INT : JsonToken.VALUE_NUMBER_FLOAT);
    }
  }

  private void takeLiteral(int start) {
    JsonToken literal = CompactJson.literalAt(_inputBuffer, start, _inputEnd);
    if (literal == null) {
      leaveValueToJackson(start);
    } else {
      _inputPtr = start + CompactJson.lengthOf(literal);
      _updateToken(literal);
    }
  }

  /**
   * Jackson reads a value with no key or comma before it only first in a list, so it is lent one.
   */
  private void leaveValueToJackson(int start) {
    JsonReadContext own = _streamReadContext;
    _inputPtr = start;
    _streamReadContext = own.createChildArrayContext(_currInputRow, start - _currInputRowStart);
    nextToken();
    _streamReadContext = own;
  }

  /** The current token, if it is a number that Jackson has not seen. */
  @Nullable PlainNumber plainNumber() {
    return _inputPtr == numberEnd ? number : null;
  }

  /** Must be called before any of Jackson's methods is asked for the current number. */
  void showNumberToJackson() {
    if (_inputPtr == numberEnd) {
      numberEnd = NO_SHORTCUT;
      leaveValueToJackson(numberStart);
    }
  }

  /** Takes the current string, which must not have been read yet and cannot be read again. */
  String takeString() {
    int start = _inputPtr;
    int stop = JsonBytes.findSpecial(_inputBuffer, start, _inputEnd);
    if (isClosingQuote(stop)) {
      finishAt(stop);
      return Utf8Decoder.ascii(_inputBuffer, start, stop - start);
    }
    return takeMixedString(start, stop);
  }

  private String takeMixedString(int start, int firstStop) {
    int stop = JsonBytes.findSpecialAscii(_inputBuffer, firstStop, _inputEnd);
    String text;
    if (isClosingQuote(stop)) {
      text = utf8.decodeOrNull(_inputBuffer, start, stop - start);
    } else {
      if (escapedText == null) {
        escapedText = new EscapedText();
      }
      stop = escapedText.read(_inputBuffer, start, stop, _inputEnd);
      text = isClosingQuote(stop) ? escapedText.decodeOrNull(utf8) : null;
    }
    if (text == null) {
      return getString();
    }
    finishAt(stop);
    return text;
  }

  /** The same for a constant's name, with no string made. */
  <E extends Enum<E>> E takeEnum(JsonEnum<E> names) {
    int stop = JsonBytes.findSpecial(_inputBuffer, _inputPtr, _inputEnd);
    E constant = isClosingQuote(stop) ? names.find(_inputBuffer, _inputPtr, stop) : null;
    if (constant == null) {
      return names.constant(getString());
    }
    finishAt(stop);
    return constant;
  }

  /** The same for base64. */
  byte[] takeBytes() {
    int start = _inputPtr;
    int stop = JsonBytes.findSpecial(_inputBuffer, start, _inputEnd);
    if (!isClosingQuote(stop)) {
      return JsonValues.readBytes(this);
    }
    finishAt(stop);
    return Base64.getDecoder().decode(Arrays.copyOfRange(_inputBuffer, start, stop));
  }

  /** About how many plain values the list that has just opened holds. */
  int guessListSize() {
    return 1 + JsonBytes.countCommas(_inputBuffer, _inputPtr, _inputEnd);
  }

  /** Looks into the list that has just opened. Whatever is malformed, reading it then finds. */
  JsonChoice.Form formOfList() {
    int open = 1;
    int mostOpen = 1;
    for (int at = _inputPtr; at < _inputEnd && open > 0; at++) {
      JsonChoice.Leaf leaf =
          switch (_inputBuffer[at]) {
            case '"' -> JsonChoice.Leaf.STRING;
            case '{' -> JsonChoice.Leaf.OBJECT;
            case 't', 'f' -> JsonChoice.Leaf.BOOLEAN;
            case '[', ']', ',', ' ', '\t', '\r', '\n', 'n', 'u', 'l' -> null;
            default -> JsonChoice.Leaf.NUMBER;
          };
      if (leaf != null) {
        return new JsonChoice.Form(open, leaf);
      }
      open += (_inputBuffer[at] == '[' ? 1 : 0) - (_inputBuffer[at] == ']' ? 1 : 0);
      mostOpen = Math.max(open, mostOpen);
    }
    return new JsonChoice.Form(mostOpen, null);
  }

  private boolean isClosingQuote(int position) {
    return position < _inputEnd
        && _inputBuffer[position] == '"'
        && position - _inputPtr <= _streamReadConstraints.getMaxStringLength();
  }

  private void finishAt(int closingQuote) {
    _inputPtr = closingQuote + 1;
    _tokenIncomplete = false;
  }

  @Override
  public JsonParser skipChildren() {
    boolean isObject = hasToken(JsonToken.START_OBJECT);
    if (isObject || hasToken(JsonToken.START_ARRAY)) {
      int levels =
          _streamReadConstraints.getMaxNestingDepth() - _streamReadContext.getNestingDepth();
      int close = CompactJson.findClose(_inputBuffer, _inputPtr, _inputEnd, isObject, levels);
      _inputPtr = close == CompactJson.GAVE_UP ? _inputPtr : close;
    }
    return super.skipChildren();
  }

  /** Skipping a string goes byte by byte too, so step over its plain start. */
  @Override
  protected void _skipString() {
    _inputPtr = JsonBytes.findSpecial(_inputBuffer, _inputPtr, _inputEnd);
    super._skipString();
  }
}
