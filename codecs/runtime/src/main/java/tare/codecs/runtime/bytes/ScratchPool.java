package tare.codecs.runtime.bytes;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reuses scratch objects between messages. A platform thread keeps one instance, which needs no
 * atomic operation. Virtual threads, which often process a single message, share at most one
 * instance for each processor.
 *
 * <p>No call blocks. An acquired instance is not referenced by the pool, so one that is never
 * released is garbage collected and replaced.
 */
public final class ScratchPool<T> {
  private static final int SLOT_COUNT = Runtime.getRuntime().availableProcessors();

  /** Array elements between two slots, so that the slots are on different cache lines. */
  private static final int SLOT_STRIDE = 32;

  private static final class ThreadSlot<T> {
    @Nullable T instance;
  }

  private final Supplier<T> factory;

  @SuppressWarnings("ThreadLocalUsage") // Every pool is a static constant.
  private final ThreadLocal<ThreadSlot<T>> threadSlots = ThreadLocal.withInitial(ThreadSlot::new);

  private final AtomicReferenceArray<@Nullable T> sharedSlots =
      new AtomicReferenceArray<>(SLOT_COUNT * SLOT_STRIDE);

  public ScratchPool(Supplier<T> factory) {
    this.factory = factory;
  }

  /** Returns an instance that no other caller has, also where calls on one thread are nested. */
  public T acquire() {
    Thread thread = Thread.currentThread();
    T instance;
    if (thread.isVirtual()) {
      instance = pollShared(thread);
    } else {
      ThreadSlot<T> slot = threadSlots.get();
      instance = slot.instance;
      slot.instance = null;
    }
    return instance == null ? factory.get() : instance;
  }

  /** Call once for each {@link #acquire}, and do not use {@code instance} afterwards. */
  public void release(T instance) {
    Thread thread = Thread.currentThread();
    if (thread.isVirtual()) {
      offerShared(thread, instance);
    } else {
      threadSlots.get().instance = instance;
    }
  }

  private @Nullable T pollShared(Thread thread) {
    for (int attempt = 0; attempt < SLOT_COUNT; attempt++) {
      int index = getSlotIndex(thread, attempt);
      T instance = sharedSlots.getPlain(index) == null ? null : sharedSlots.getAndSet(index, null);
      if (instance != null) {
        return instance;
      }
    }
    return null;
  }

  /** Discards {@code instance} if every slot is occupied. */
  private void offerShared(Thread thread, T instance) {
    for (int attempt = 0; attempt < SLOT_COUNT; attempt++) {
      int index = getSlotIndex(thread, attempt);
      if (sharedSlots.getPlain(index) == null && sharedSlots.compareAndSet(index, null, instance)) {
        return;
      }
    }
  }

  /** Probes downwards: thread ids ascend, so the next slot down is the previous thread's. */
  private static int getSlotIndex(Thread thread, int attempt) {
    return Math.floorMod(thread.threadId() - attempt, SLOT_COUNT) * SLOT_STRIDE;
  }
}
