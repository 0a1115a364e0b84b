package tare.codecs.stock;

import tare.codecs.runtime.Codec;

/** The six generated codecs of one message type. Each is made only when it is asked for. */
public interface CodecFamily<T> {
  Class<T> type();

  /** The record that {@link Codec#peek} returns. */
  Class<?> projection();

  Codec<T> jackson();

  Codec<T> jacksonDirect();

  /** Also implements {@link Phases}. */
  Codec<T> protobuf();

  Codec<T> protobufDirect();

  /** Also implements {@link FlatBuffersPhases}. */
  Codec<T> flatBuffers();

  Codec<T> flatBuffersDirect();
}
