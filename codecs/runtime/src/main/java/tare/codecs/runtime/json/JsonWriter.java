package tare.codecs.runtime.json;

import java.util.Base64;
import java.util.function.Consumer;
import tare.codecs.runtime.Presence;
import tare.codecs.runtime.bytes.LittleEndian;
import tare.codecs.runtime.bytes.ScratchPool;
import tare.codecs.runtime.bytes.ScratchWriter;
import tools.jackson.core.io.NumberOutput;

/**
 * Writes what Jackson would. Every member of an object or a list is written with a comma before it,
 * and closing turns the first comma into the opening bracket.
 */
public final class JsonWriter extends ScratchWriter {
  private static final ScratchPool<JsonWriter> POOL = new ScratchPool<>(JsonWriter::new);
  private static final int LONGEST_NUMBER = 32;

  private byte[] base64 = {};

  private JsonWriter() {}

  static JsonWriter acquire() {
    return acquireFrom(POOL);
  }

  void release() {
    reset();
    POOL.release(this);
  }

  static byte[] render(Consumer<JsonWriter> content) {
    JsonWriter out = new JsonWriter();
    content.accept(out);
    return out.toByteArray();
  }

  /** Opens an object or a list. Pass the result to {@link #endObject} or {@link #endList}. */
  public int start() {
    return position;
  }

  public void endObject(int start) {
    end(start, '{', '}');
  }

  public void endList(int start) {
    end(start, '[', ']');
  }

  private void end(int start, char opening, char closing) {
    byte[] bytes = room(2);
    int last = Math.max(position, start + 1);
    bytes[start] = (byte) opening;
    bytes[last] = (byte) closing;
    position = last + 1;
  }

  public JsonWriter element() {
    put(',');
    return this;
  }

  public JsonWriter key(JsonLiteral key) {
    put(key);
    return this;
  }

  public JsonWriter key(String key) {
    put(',');
    writeString(key);
    put(':');
    return this;
  }

  private void put(char c) {
    room(1)[position++] = (byte) c;
  }

  private void put(JsonLiteral literal) {
    if (literal.length() > JsonLiteral.INLINE_BYTES) {
      putBytes(literal.bytes());
      return;
    }
    byte[] bytes = room(JsonLiteral.INLINE_BYTES);
    int at = position;
    LittleEndian.putLong(bytes, at, literal.head());
    LittleEndian.putLong(bytes, at + Long.BYTES, literal.tail());
    position = at + literal.length();
  }

  public void writeNull() {
    putUtf8(0, "null", false);
  }

  public void writeBoolean(boolean value) {
    // "true" and "false", last letter first.
    LittleEndian.putLong(room(Long.BYTES), position, value ? 0x65757274L : 0x65736C6166L);
    position += value ? 4 : 5;
  }

  public void writeInt(int value) {
    writeLong(value);
  }

  public void writeLong(long value) {
    position = Digits.write(value, room(LONGEST_NUMBER), position);
  }

  public void writeFloat(float value) {
    if (Decimals.canWrite(value)) {
      position = Decimals.write(value, room(LONGEST_NUMBER), position);
    } else {
      writeRare(
          Presence.isZero(value) ? "0.0" : NumberOutput.toString(value, true),
          Float.isFinite(value));
    }
  }

  public void writeDouble(double value) {
    if (Decimals.canWrite(value)) {
      position = Decimals.write(value, room(LONGEST_NUMBER), position);
    } else {
      writeRare(
          Presence.isZero(value) ? "0.0" : NumberOutput.toString(value, true),
          Double.isFinite(value));
    }
  }

  private void writeRare(String digits, boolean finite) {
    if (finite) {
      putUtf8(0, digits, false);
    } else {
      writeString(digits);
    }
  }

  public void writeString(String value) {
    int start = position;
    putUtf8(1, value, true);
    buffer[start] = '"';
    buffer[position++] = '"';
  }

  public void writeBytes(byte[] value) {
    put('"');
    long length = (value.length + 2L) / 3 * 4;
    if (length > RETAINED_BYTES) {
      putBytes(Base64.getEncoder().encode(value));
    } else {
      // The JDK's encoder writes only to the start of an array.
      if (base64.length < length) {
        base64 = new byte[(int) Math.min(2 * length, RETAINED_BYTES)];
      }
      int written = Base64.getEncoder().encode(value, base64);
      System.arraycopy(base64, 0, room(written), position, written);
      position += written;
    }
    put('"');
  }

  public <E extends Enum<E>> void writeEnum(JsonEnum<E> names, E value) {
    put(names.literal(value));
  }

  public <J> void writeCarried(Carrier<J, ?> carrier, J value) {
    if (carrier.isQuoted()) {
      writeString(value.toString());
    } else {
      putUtf8(0, value.toString(), false);
    }
  }
}
