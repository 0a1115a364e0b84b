package tare.codecs.runtime.json;

import tare.codecs.runtime.bytes.ScratchPool;
import tools.jackson.core.util.BufferRecycler;
import tools.jackson.core.util.RecyclerPool;

/** Reuses jackson-core's buffers by the same policy as every other codec's. */
enum ScratchRecyclerPool implements RecyclerPool<BufferRecycler> {
  INSTANCE;

  private static final ScratchPool<BufferRecycler> POOL = new ScratchPool<>(BufferRecycler::new);

  @Override
  public BufferRecycler acquirePooled() {
    return POOL.acquire();
  }

  @Override
  public void releasePooled(BufferRecycler recycler) {
    POOL.release(recycler);
  }
}
