package tare.service.admission;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import tare.service.admission.Transfer.AbortReason;

/**
 * Limits one protocol's requests in progress to a number of slots, and aborts those of slow
 * clients: after a timeout, or sooner if another request needs the slot or the memory.
 *
 * <p>Time is counted in calls of {@link #sampleTransfers}, so a pause of the server is not
 * attributed to its clients, and a request that never waits pays for no clock.
 */
public final class TransferMonitor {
  public static final int SAMPLE_INTERVAL_MILLIS = 250;

  /** The contention lag from which a transfer loses its slot to another. */
  static final int SLOT_EVICTION_LAG_MILLIS = 1000;

  /** The contention lag from which a transfer loses its memory to another. */
  public static final int MEMORY_EVICTION_LAG_MILLIS = 2000;

  private record SlowTransfer(Transfer transfer, long lagMillis) {}

  private final Set<Transfer> transfers = ConcurrentHashMap.newKeySet();
  private final Semaphore slots;
  private final Duration timeout;

  // The transfers that were slow at the last sample, slowest first. A request that finds no room
  // holds memory while it looks for one to evict, so it must neither search nor wait for a lock.
  private volatile Queue<SlowTransfer> slowSlotHolders = new ConcurrentLinkedQueue<>();
  private volatile Queue<SlowTransfer> slowMemoryHolders = new ConcurrentLinkedQueue<>();

  public TransferMonitor(Admission admission, int slotCount, Duration timeout) {
    slots = new Semaphore(slotCount);
    this.timeout = timeout;
    admission.addReclaimer(this::reclaimMemory);
  }

  /** Registers {@code transfer} if a slot is free or a slow client holds one. */
  public boolean tryAdd(Transfer transfer) {
    boolean hasSlot = slots.tryAcquire() || reclaimSlot();
    if (hasSlot) {
      transfers.add(transfer);
    }
    return hasSlot;
  }

  /** Registers {@code transfer}, and blocks until there is a slot for it. */
  public void add(Transfer transfer) {
    if (!tryAdd(transfer)) {
      slots.acquireUninterruptibly();
      transfers.add(transfer);
    }
  }

  /** Does nothing unless {@code transfer} is registered. */
  public void remove(Transfer transfer) {
    if (transfers.remove(transfer)) {
      releaseSlot(transfer);
    }
  }

  public void scheduleSampling(ScheduledExecutorService timer) {
    scheduleSampler(timer, this::sampleTransfers);
  }

  /** Runs {@code sampler} every {@link #SAMPLE_INTERVAL_MILLIS}, even after a run has failed. */
  public static void scheduleSampler(ScheduledExecutorService timer, Runnable sampler) {
    Runnable guarded =
        () -> {
          try {
            sampler.run();
          } catch (RuntimeException | OutOfMemoryError failure) {
            // The timer would cancel the task, and no slow client would be aborted again.
            LoggerFactory.getLogger(TransferMonitor.class).warn("Sampling failed.", failure);
          }
        };
    var _ =
        timer.scheduleWithFixedDelay(
            guarded, SAMPLE_INTERVAL_MILLIS, SAMPLE_INTERVAL_MILLIS, MILLISECONDS);
  }

  /** Advances time by {@link #SAMPLE_INTERVAL_MILLIS}. Only one thread may call it at a time. */
  public void sampleTransfers() {
    List<SlowTransfer> slowTransfers = new ArrayList<>();
    for (Transfer transfer : transfers) {
      transfer.sampleProgress(SAMPLE_INTERVAL_MILLIS);
      long lagMillis = transfer.getContentionLagMillis();
      AbortReason earlierReason = transfer.getAbortReason();
      if (earlierReason != null) {
        transfer.tryAbort(earlierReason);
      } else if (transfer.hasTimedOut(timeout)) {
        transfer.tryAbort(AbortReason.TIMEOUT);
      } else if (lagMillis >= SLOT_EVICTION_LAG_MILLIS) {
        slowTransfers.add(new SlowTransfer(transfer, lagMillis));
      }
    }
    slowTransfers.sort(Comparator.comparingLong(SlowTransfer::lagMillis).reversed());
    slowSlotHolders = new ConcurrentLinkedQueue<>(slowTransfers);
    slowTransfers.removeIf(slow -> !slow.transfer().holdsChargedMemory());
    slowMemoryHolders = new ConcurrentLinkedQueue<>(slowTransfers);
    for (int waiterCount = slots.getQueueLength();
        waiterCount > 0 && reclaimSlot();
        waiterCount--) {
      slots.release();
    }
  }

  private void releaseSlot(Transfer transfer) {
    if (transfer.takeSlot()) {
      slots.release();
    }
  }

  /** Returns whether the caller now owns a slot. */
  private boolean reclaimSlot() {
    Transfer evicted = evictFirst(slowSlotHolders, SLOT_EVICTION_LAG_MILLIS);
    return evicted != null && (evicted.takeSlot() || slots.tryAcquire());
  }

  private boolean reclaimMemory() {
    return evictFirst(slowMemoryHolders, MEMORY_EVICTION_LAG_MILLIS) != null;
  }

  private @Nullable Transfer evictFirst(Queue<SlowTransfer> candidates, long minLagMillis) {
    for (SlowTransfer slow = candidates.poll(); slow != null; slow = candidates.poll()) {
      if (transfers.contains(slow.transfer()) && slow.transfer().tryEvict(minLagMillis)) {
        return slow.transfer();
      }
    }
    return null;
  }
}
