package tare.codecs.stock;

import com.google.flatbuffers.FlatBufferBuilder;
import java.lang.ref.WeakReference;
import java.nio.Buffer;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.bytes.ScratchPool;
import tare.codecs.runtime.bytes.ScratchWriter;

/** A pooled FlatBuffers builder, kept on the same terms as a {@link ScratchWriter}'s buffer. */
final class ReusedBuilder {
  static final int INITIAL_BYTES = 1024;

  private static final int SMALL_BEFORE_DROP = 1000;

  private static final ScratchPool<ReusedBuilder> POOL = new ScratchPool<>(ReusedBuilder::new);

  static {
    // The JIT does not inline ByteBuffer's accessors until a class in their signatures happens to
    // be loaded, which slows the builder in some JVMs and not in others. This loads it.
    var _ = Buffer.class.getDeclaredMethods();
  }

  private @Nullable FlatBufferBuilder held;
  private WeakReference<FlatBufferBuilder> large = new WeakReference<>(null);
  private int smallInARow;

  static ReusedBuilder acquire() {
    return POOL.acquire();
  }

  FlatBufferBuilder builder() {
    if (held == null) {
      FlatBufferBuilder uncollected = large.get();
      held = uncollected == null ? new FlatBufferBuilder(INITIAL_BYTES) : uncollected;
    }
    held.clear();
    return held;
  }

  void release() {
    dropLargeBuilder();
    POOL.release(this);
  }

  private void dropLargeBuilder() {
    if (held == null) {
      return;
    }
    boolean isLarge = large.refersTo(held);
    if (held.offset() > ScratchWriter.RETAINED_BYTES) {
      large = isLarge ? large : new WeakReference<>(held);
      smallInARow = 0;
      held = null;
    } else if (isLarge) {
      // Being in constant use, it might otherwise never be collected.
      if (++smallInARow == SMALL_BEFORE_DROP) {
        large.clear();
      }
      held = null;
    }
  }
}
