package tare.codecs.stock;

import com.google.flatbuffers.FlatBufferBuilder;
import com.google.flatbuffers.Table;
import com.google.flatbuffers.Utf8;
import java.nio.ByteBuffer;
import tare.codecs.runtime.GeneratedCodec;
import tare.codecs.runtime.StrictDecoder;
import tare.codecs.runtime.flatbuffers.FlatBuffersReader;

/**
 * The base of the generated {@code flatbuffers} codecs: flatc's classes, a reused builder and a
 * mapper. Its reads are unchecked, so pass bytes from a stranger to {@link #verify} first.
 *
 * @param <M> flatc's class for the message
 */
public abstract class FlatBuffersCodec<T, P, M extends Table> extends GeneratedCodec<T, P>
    implements FlatBuffersPhases<T, M>, StrictDecoder<T> {
  static {
    Utf8.setDefault(new JdkUtf8());
  }

  protected FlatBuffersCodec(String rootName) {
    super(rootName);
  }

  @Override
  public final FlatBufferBuilder build(T value) {
    if (Thread.currentThread().isVirtual()) {
      // Another virtual thread could acquire the released builder while the caller reads it.
      return buildDetached(value);
    }
    ReusedBuilder reused = ReusedBuilder.acquire();
    try {
      return fill(reused.builder(), value);
    } finally {
      reused.release();
    }
  }

  @Override
  public final FlatBufferBuilder buildDetached(T value) {
    return fill(new FlatBufferBuilder(ReusedBuilder.INITIAL_BYTES), value);
  }

  private FlatBufferBuilder fill(FlatBufferBuilder builder, T value) {
    builder.finish(addRoot(builder, value));
    return builder;
  }

  @Override
  public final byte[] write(FlatBufferBuilder built) {
    return built.sizedByteArray();
  }

  @Override
  public final M parse(byte[] payload) {
    return root(ByteBuffer.wrap(payload));
  }

  @Override
  public final void verify(byte[] payload) {
    verify(payload, /* rejectsUnknownFields= */ false);
  }

  @Override
  public final T decodeStrictly(byte[] payload) {
    verify(payload, /* rejectsUnknownFields= */ true);
    return decode(payload);
  }

  private void verify(byte[] payload, boolean rejectsUnknownFields) {
    try (var in = new FlatBuffersReader(payload, rejectsUnknownFields)) {
      verifyRoot(in, FlatBuffersReader.ROOT_SLOT);
    } catch (RuntimeException failure) {
      throw refuse(failure);
    }
  }

  @Override
  protected final byte[] writeMessage(T value) {
    ReusedBuilder reused = ReusedBuilder.acquire();
    try {
      return write(fill(reused.builder(), value));
    } finally {
      reused.release();
    }
  }

  @Override
  protected final T readMessage(byte[] payload) {
    return map(parse(payload));
  }

  @Override
  protected final P readProjection(byte[] payload) {
    return project(parse(payload));
  }

  protected abstract int addRoot(FlatBufferBuilder builder, T value);

  protected abstract M root(ByteBuffer buffer);

  protected abstract P project(M parsed);

  protected abstract void verifyRoot(FlatBuffersReader in, int slot);
}
