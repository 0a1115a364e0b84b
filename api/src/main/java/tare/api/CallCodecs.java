package tare.api;

import java.util.List;
import tare.api.call.faults.FaultsFlatBuffersDirectCodec;
import tare.api.call.faults.FaultsProtobufDirectCodec;
import tare.api.call.id.IdFlatBuffersDirectCodec;
import tare.api.call.id.IdProtobufDirectCodec;
import tare.api.call.ids.IdsFlatBuffersDirectCodec;
import tare.api.call.ids.IdsProtobufDirectCodec;
import tare.api.call.range.RangeFlatBuffersDirectCodec;
import tare.api.call.range.RangeProtobufDirectCodec;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.call.Faults;
import tare.codecs.runtime.call.Id;
import tare.codecs.runtime.call.Ids;
import tare.codecs.runtime.call.Range;

/** The codecs of gRPC's small messages in one format. */
public record CallCodecs(Codec<Id> id, Codec<Ids> ids, Codec<Range> range, Codec<Faults> faults) {
  /** The formats that gRPC carries. */
  public static final List<Format> FORMATS = List.of(Format.PROTOBUF, Format.FLATBUFFERS);

  public static CallCodecs of(Format format) {
    return switch (format) {
      case PROTOBUF ->
          new CallCodecs(
              new IdProtobufDirectCodec(),
              new IdsProtobufDirectCodec(),
              new RangeProtobufDirectCodec(),
              new FaultsProtobufDirectCodec());
      case FLATBUFFERS ->
          new CallCodecs(
              new IdFlatBuffersDirectCodec(),
              new IdsFlatBuffersDirectCodec(),
              new RangeFlatBuffersDirectCodec(),
              new FaultsFlatBuffersDirectCodec());
      case JSON -> throw noJson();
    };
  }

  static IllegalArgumentException noJson() {
    return new IllegalArgumentException("gRPC carries Protocol Buffers and FlatBuffers, not JSON.");
  }
}
