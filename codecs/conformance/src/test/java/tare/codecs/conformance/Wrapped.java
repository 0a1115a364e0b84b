package tare.codecs.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tare.codecs.catalog.Format.FLATBUFFERS;
import static tare.codecs.catalog.Format.JSON;
import static tare.codecs.catalog.Format.PROTOBUF;

import com.google.flatbuffers.FlatBufferBuilder;
import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.ToIntBiFunction;
import tare.codecs.catalog.Format;

/** Puts an encoded Tree one level further down, which no encoder will do past the limit. */
final class Wrapped {
  private Wrapped() {}

  /** As the {@code next} of an otherwise blank Tree. */
  static byte[] inTree(Format format, byte[] tree) {
    return switch (format) {
      case JSON -> json("{\"next\":%s}", tree);
      case PROTOBUF -> protobuf(2, tree);
      case FLATBUFFERS -> flatBuffer(1, tree, (builder, root) -> root);
    };
  }

  /** As the one item of a page. */
  static byte[] inPage(Format format, byte[] tree) {
    return switch (format) {
      case JSON -> json("{\"items\":[%s]}", tree);
      case PROTOBUF -> protobuf(1, tree);
      case FLATBUFFERS ->
          flatBuffer(0, tree, (builder, root) -> builder.createVectorOfTables(new int[] {root}));
    };
  }

  private static byte[] json(String template, byte[] inner) {
    return template.formatted(new String(inner, UTF_8)).getBytes(UTF_8);
  }

  private static byte[] protobuf(int number, byte[] inner) {
    UnknownFieldSet.Field field =
        UnknownFieldSet.Field.newBuilder().addLengthDelimited(ByteString.copyFrom(inner)).build();
    return UnknownFieldSet.newBuilder().addField(number, field).build().toByteArray();
  }

  private static byte[] flatBuffer(
      int slot, byte[] inner, ToIntBiFunction<FlatBufferBuilder, Integer> fieldValue) {
    FlatBufferBuilder builder = new FlatBufferBuilder();
    builder.prep(Long.BYTES, inner.length);
    for (int i = inner.length - 1; i >= 0; i--) {
      builder.putByte(inner[i]);
    }
    int innerRoot =
        builder.offset() - ByteBuffer.wrap(inner).order(ByteOrder.LITTLE_ENDIAN).getInt();
    int value = fieldValue.applyAsInt(builder, innerRoot);
    builder.startTable(slot + 1);
    builder.addOffset(slot, value, 0);
    builder.finish(builder.endTable());
    return builder.sizedByteArray();
  }
}
