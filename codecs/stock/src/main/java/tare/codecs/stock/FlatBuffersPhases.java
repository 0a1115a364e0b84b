package tare.codecs.stock;

import com.google.flatbuffers.FlatBufferBuilder;

/** The steps that only FlatBuffers has. */
public interface FlatBuffersPhases<T, P> extends Phases<T, FlatBufferBuilder, P> {
  /**
   * Makes the checks that flatc's classes lack, after which they can read the buffer safely.
   *
   * @throws tare.codecs.runtime.DecodingException if the buffer is malformed
   */
  void verify(byte[] payload);

  /** Encodes with a new 1,024-byte builder in place of the reused one. */
  default byte[] encodeWithFreshBuilder(T value) {
    return write(buildDetached(value));
  }
}
