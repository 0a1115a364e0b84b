package tare.codecs.runtime.protobuf;

import tare.codecs.runtime.GeneratedCodec;
import tare.codecs.runtime.StrictDecoder;

/** The base of the generated {@code protobuf-direct} codecs. */
public abstract class DirectProtobufCodec<T, P> extends GeneratedCodec<T, P>
    implements StrictDecoder<T> {
  private final int maxDepth;

  protected DirectProtobufCodec(String rootName, int maxDepth) {
    super(rootName);
    this.maxDepth = maxDepth;
  }

  @Override
  protected final byte[] writeMessage(T value) {
    ProtobufWriter out = ProtobufWriter.acquire();
    try {
      write(out, value);
      return out.toByteArray();
    } finally {
      out.release();
    }
  }

  @Override
  protected final T readMessage(byte[] payload) {
    try (ProtobufReader in = new ProtobufReader(payload, maxDepth)) {
      return read(in, in.rootSpan());
    }
  }

  @Override
  public final T decodeStrictly(byte[] payload) {
    return decodeWith(this::readStrictly, payload);
  }

  private T readStrictly(byte[] payload) {
    try (var in = new ProtobufReader(payload, maxDepth, /* rejectsUnknownFields= */ true)) {
      return read(in, in.rootSpan());
    }
  }

  @Override
  protected final P readProjection(byte[] payload) {
    try (ProtobufReader in = new ProtobufReader(payload, maxDepth)) {
      return project(in, in.rootSpan());
    }
  }

  protected abstract void write(ProtobufWriter out, T value);

  protected abstract T read(ProtobufReader in, long span);

  protected abstract P project(ProtobufReader in, long span);
}
