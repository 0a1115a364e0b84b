package tare.service;

import com.google.flatbuffers.FlatBufferBuilder;
import tare.codecs.catalog.Format;

/** Messages from a client whose schema is newer than the service's. */
public final class UnknownFields {
  private UnknownFields() {}

  /** A valid recipe, but for an integer in field number 9. */
  public static byte[] encodeRecipe(Format format) {
    if (format == Format.PROTOBUF) {
      return new byte[] {0x0a, 1, 'A', 9 << 3, 7};
    }
    var builder = new FlatBufferBuilder();
    int name = builder.createString("A");
    builder.startTable(9);
    builder.addOffset(0, name, 0);
    builder.addInt(8, 7, 0);
    builder.finish(builder.endTable());
    return builder.sizedByteArray();
  }
}
