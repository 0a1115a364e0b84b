package tare.codecs.runtime.bson;

/** The element types of the BSON specification that Tare writes or has to step over. */
final class BsonType {
  static final byte END = 0;
  static final byte DOUBLE = 0x01;
  static final byte STRING = 0x02;
  static final byte DOCUMENT = 0x03;
  static final byte ARRAY = 0x04;
  static final byte BINARY = 0x05;
  static final byte OBJECT_ID = 0x07;
  static final byte BOOLEAN = 0x08;
  static final byte DATE = 0x09;
  static final byte NULL = 0x0A;
  static final byte INT = 0x10;
  static final byte TIMESTAMP = 0x11;
  static final byte LONG = 0x12;
  static final byte DECIMAL = 0x13;

  private BsonType() {}
}
