package tare.service.admission;

import com.google.common.base.Throwables;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tare.service.problem.Problem;

/**
 * Shares out memory in two budgets. One is for the bytes that requests hold while they wait for a
 * client or the store. The other is for the objects of decoding and encoding, which are many times
 * larger but wait for nothing.
 *
 * <p>Requests that each hold a part of what they need could wait for each other for ever. So one
 * request at a time may overdraw: it leaves the first budget, and takes what it needs.
 */
public final class Admission {
  /** A request holds this much without asking, so small ones never wait behind large ones. */
  public static final int FREE_BYTES = 64 * 1024;

  /** A job that needs no more than this starts at once. */
  public static final int FREE_WORK_BYTES = 10 * FREE_BYTES;

  /**
   * A larger job runs on a platform thread. Virtual threads are not time-sliced, so a few such jobs
   * would occupy every carrier thread, and delay all small requests.
   */
  static final int MAX_INLINE_WORK_BYTES = 32 * 1024 * 1024;

  private static final ExecutorService LARGE_JOB_EXECUTOR =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("large-job-", 0).daemon().factory());

  private static final int KIB = 1024;

  private final long capacity;
  private final int workKib;
  private final Semaphore work;
  private final int maxWaiting;
  private final Duration timeout;
  private final List<BooleanSupplier> reclaimers = new CopyOnWriteArrayList<>();

  private long used;
  private int waiting;
  private @Nullable Lease overdrawn;

  /**
   * Takes a tenth of the heap for the first budget, and half for the second.
   *
   * @param maxWaiting how many threads may wait for the first; further requests are refused at once
   */
  public Admission(long heapBytes, int maxWaiting, Duration timeout) {
    capacity = heapBytes / 10;
    workKib = (int) Math.min(heapBytes / 2 / KIB, Integer.MAX_VALUE);
    work = new Semaphore(workKib, /* fair= */ true);
    this.maxWaiting = maxWaiting;
    this.timeout = timeout;
  }

  public Lease lease() {
    return new Lease();
  }

  /** The bytes that count against the first budget now, with those of an overdraft. */
  public synchronized long bytesInFlight() {
    return used + (overdrawn == null ? 0 : overdrawn.held);
  }

  /**
   * Adds a source of memory for when the first budget is full.
   *
   * @param reclaimer closes one lease, or returns false
   */
  void addReclaimer(BooleanSupplier reclaimer) {
    reclaimers.add(reclaimer);
  }

  public static Problem busy() {
    return new Problem(
        Problem.Kind.UNAVAILABLE, "Too many large messages are in flight. Try again shortly.");
  }

  private static long charge(long held) {
    return Math.max(held - FREE_BYTES, 0);
  }

  @SuppressWarnings("ArrayRecordComponent") // It lives for one call.
  private record Attempt(int size, byte @Nullable [] result) {}

  /** What one request holds. Any thread may use it. */
  public final class Lease implements AutoCloseable {
    private long held;
    private volatile boolean closed;

    private Lease() {}

    /** Takes the bytes if they are free, or if slow clients can be evicted to free them. */
    public boolean tryTake(long bytes) {
      while (!tryTakeFreeBytes(bytes)) {
        // Reclaimers lock their transfers, so they run outside this object's monitor.
        if (closed || reclaimers.stream().noneMatch(BooleanSupplier::getAsBoolean)) {
          return false;
        }
      }
      return true;
    }

    private boolean tryTakeFreeBytes(long bytes) {
      synchronized (Admission.this) {
        if (closed) {
          return false;
        }
        if (overdrawn != this) {
          long more = charge(held + bytes) - charge(held);
          if (used + more <= capacity) {
            used += more;
          } else if (overdrawn == null) {
            overdrawn = this;
            used -= charge(held);
            wakeWaiting();
          } else {
            return false;
          }
        }
        held += bytes;
        return true;
      }
    }

    /** Whether it holds more than is free. */
    public boolean isCharged() {
      synchronized (Admission.this) {
        return held > FREE_BYTES;
      }
    }

    /** Throws a {@link Problem} if the bytes are not to be had at once. */
    public void takeNow(long bytes) {
      if (!tryTake(bytes)) {
        throw busy();
      }
    }

    /** Waits for the bytes, and throws a {@link Problem} if that would take too long. */
    public void take(long bytes) {
      if (tryTake(bytes)) {
        return;
      }
      long deadline = System.nanoTime() + timeout.toNanos();
      synchronized (Admission.this) {
        if (waiting >= maxWaiting) {
          throw busy();
        }
        waiting++;
      }
      try {
        while (!takeOrWait(bytes, deadline) && !tryTake(bytes)) {}
      } finally {
        synchronized (Admission.this) {
          waiting--;
        }
      }
    }

    /** Waits for at most one sample interval, after which another client may count as slow. */
    private boolean takeOrWait(long bytes, long deadline) {
      synchronized (Admission.this) {
        if (tryTakeFreeBytes(bytes)) {
          return true;
        }
        long remainingMillis = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
        if (remainingMillis <= 0 || closed) {
          throw busy();
        }
        try {
          TimeUnit.MILLISECONDS.timedWait(
              Admission.this, Math.min(remainingMillis, TransferMonitor.SAMPLE_INTERVAL_MILLIS));
        } catch (InterruptedException e) {
          Thread.currentThread().interrupt();
          throw busy();
        }
        return false;
      }
    }

    /** Gives back all but this much. */
    public void keep(long bytes) {
      synchronized (Admission.this) {
        long kept = Math.min(bytes, held);
        if (overdrawn != this) {
          used -= charge(held) - charge(kept);
        } else if (used + charge(kept) <= capacity) {
          overdrawn = null;
          used += charge(kept);
        }
        if (held > FREE_BYTES) {
          wakeWaiting();
        }
        held = kept;
      }
    }

    /** Runs a job that waits for nothing, and needs at most about this much memory. */
    public <R> R compute(long workBytes, Supplier<R> job) {
      if (workBytes <= FREE_WORK_BYTES) {
        return job.get();
      }
      int permits = (int) Math.min(workBytes / KIB, workKib);
      try {
        if (!work.tryAcquire(permits, timeout.toNanos(), TimeUnit.NANOSECONDS)) {
          throw busy();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw busy();
      }
      try {
        return workBytes > MAX_INLINE_WORK_BYTES ? runOnPlatformThread(job) : job.get();
      } finally {
        work.release(permits);
      }
    }

    /**
     * Runs a job and holds its result. The size is known only afterwards, so if there is no room
     * then, the result is dropped and made again when there is.
     */
    public byte[] produce(long workBytes, Supplier<byte[]> job) {
      Attempt first = compute(workBytes, () -> hold(job.get()));
      if (first.result() != null) {
        return first.result();
      }
      take(first.size());
      return compute(workBytes, job);
    }

    private Attempt hold(byte[] result) {
      return new Attempt(result.length, tryTake(result.length) ? result : null);
    }

    @Override
    public void close() {
      synchronized (Admission.this) {
        closed = true;
        keep(0);
      }
    }
  }

  private static <R> R runOnPlatformThread(Supplier<R> job) {
    try {
      return CompletableFuture.supplyAsync(job, LARGE_JOB_EXECUTOR).join();
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
      throw e;
    }
  }

  private void wakeWaiting() {
    if (waiting > 0) {
      notifyAll();
    }
  }
}
