package tare.codecs.runtime.flatbuffers;

import tare.codecs.runtime.GeneratedCodec;
import tare.codecs.runtime.StrictDecoder;

/** The base of the generated {@code flatbuffers-direct} codecs. */
public abstract class DirectFlatBuffersCodec<T, P> extends GeneratedCodec<T, P>
    implements StrictDecoder<T> {
  protected DirectFlatBuffersCodec(String rootName) {
    super(rootName);
  }

  @Override
  protected final byte[] writeMessage(T value) {
    FlatBuffersWriter out = FlatBuffersWriter.acquire();
    try {
      write(out, FlatBuffersWriter.ROOT_SLOT, value);
      return out.toByteArray();
    } finally {
      out.release();
    }
  }

  @Override
  protected final T readMessage(byte[] payload) {
    try (var in = new FlatBuffersReader(payload)) {
      return read(in, FlatBuffersReader.ROOT_SLOT);
    }
  }

  @Override
  public final T decodeStrictly(byte[] payload) {
    return decodeWith(this::readStrictly, payload);
  }

  private T readStrictly(byte[] payload) {
    try (var in = new FlatBuffersReader(payload, /* rejectsUnknownFields= */ true)) {
      return read(in, FlatBuffersReader.ROOT_SLOT);
    }
  }

  @Override
  protected final P readProjection(byte[] payload) {
    try (var in = new FlatBuffersReader(payload)) {
      return project(in, FlatBuffersReader.ROOT_SLOT);
    }
  }

  protected abstract void write(FlatBuffersWriter out, int slot, T value);

  protected abstract T read(FlatBuffersReader in, int slot);

  protected abstract P project(FlatBuffersReader in, int slot);
}
