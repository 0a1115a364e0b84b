package tare.codecs.conformance.protobuf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.CodedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A protobuf field that can be changed and written again, valid or not. It knows no schema. */
final class WireField {
  static final int VARINT = 0;
  static final int FIXED64 = 1;
  static final int DELIMITED = 2;
  static final int GROUP = 3;
  static final int END_GROUP = 4;
  static final int FIXED32 = 5;

  int number;
  int type;
  long value;
  byte[] bytes = {};

  /** The content of a group, or of a delimited field that looks like a message; otherwise null. */
  List<WireField> children;

  int tagPadding;
  int valuePadding;

  private WireField(int number, int type) {
    this.number = number;
    this.type = type;
  }

  static WireField scalar(int number, int type, long value) {
    WireField field = new WireField(number, type);
    field.value = value;
    return field;
  }

  static WireField varint(int number, long value) {
    return scalar(number, VARINT, value);
  }

  static WireField bytes(int number, byte[] bytes) {
    WireField field = new WireField(number, DELIMITED);
    field.bytes = bytes;
    return field;
  }

  static WireField text(int number, String text) {
    return bytes(number, text.getBytes(UTF_8));
  }

  static WireField message(int number, WireField... children) {
    WireField field = new WireField(number, DELIMITED);
    field.children = new ArrayList<>(List.of(children));
    return field;
  }

  static WireField group(int number, WireField... children) {
    WireField field = message(number, children);
    field.type = GROUP;
    return field;
  }

  WireField copy() {
    WireField copy = scalar(number, type, value);
    copy.bytes = bytes;
    if (children != null) {
      copy.children =
          children.stream().map(WireField::copy).collect(Collectors.toCollection(ArrayList::new));
    }
    return copy;
  }

  /** Returns null if the bytes are not a message without groups. */
  static List<WireField> parse(byte[] message) {
    List<WireField> fields = new ArrayList<>();
    CodedInputStream in = CodedInputStream.newInstance(message);
    try {
      for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
        WireField field = new WireField(tag >>> 3, tag & 7);
        switch (field.type) {
          case VARINT -> field.value = in.readRawVarint64();
          case FIXED64 -> field.value = in.readFixed64();
          case FIXED32 -> field.value = in.readFixed32();
          case DELIMITED -> {
            field.bytes = in.readByteArray();
            field.children = parse(field.bytes);
          }
          default -> {
            return null;
          }
        }
        fields.add(field);
      }
    } catch (IOException notAMessage) {
      return null;
    }
    return fields;
  }

  static byte[] write(WireField... fields) {
    return write(List.of(fields));
  }

  static byte[] write(List<WireField> fields) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    fields.forEach(field -> field.writeTo(out));
    return out.toByteArray();
  }

  private void writeTo(ByteArrayOutputStream out) {
    byte[] content = children == null ? bytes : write(children);
    writeVarint(out, (long) number << 3 | type, tagPadding);
    switch (type) {
      case VARINT -> writeVarint(out, value, valuePadding);
      case FIXED64, FIXED32 ->
          out.write(
              ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putLong(value).array(),
              0,
              type == FIXED64 ? 8 : 4);
      case DELIMITED -> {
        writeVarint(out, content.length, valuePadding);
        out.writeBytes(content);
      }
      case GROUP -> {
        out.writeBytes(content);
        writeVarint(out, (long) number << 3 | END_GROUP, valuePadding);
      }
      default -> {}
    }
  }

  static void writeVarint(ByteArrayOutputStream out, long value, int padding) {
    long rest = value;
    for (int spare = padding; rest >>> 7 != 0 || spare-- > 0; rest >>>= 7) {
      out.write((int) rest | 0x80);
    }
    out.write((int) rest);
  }
}
