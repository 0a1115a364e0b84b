package tare.service.admission;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * A request in progress, as {@link TransferMonitor} samples it. A subclass must synchronize on this
 * object when it stops waiting for its client, so that an abort never interrupts the server's work.
 */
public abstract class Transfer {
  /** Why a transfer is aborted. */
  public enum AbortReason {
    /** It fell behind {@link #MIN_BYTES_PER_SECOND} by the monitor's timeout. */
    TIMEOUT("The request arrived too slowly: under 1 KB/s."),
    /** It was slow, and another request needed its slot or its memory. */
    EVICTION("The client was slow while other requests needed its memory. Try again shortly.");

    private final String detail;

    AbortReason(String detail) {
      this.detail = detail;
    }

    /** The error message for the client. */
    public String detail() {
      return detail;
    }
  }

  private static final long MIN_BYTES_PER_SECOND = 1024;
  private static final long MIN_CONTENDED_BYTES_PER_SECOND = 64 * 1024;

  /** Lets a stream that was idle for long catch up. */
  private static final long MAX_CONTENTION_LAG_MILLIS = 3000;

  private final AtomicBoolean holdsSlot = new AtomicBoolean(true);
  private volatile Admission.@Nullable Lease lease;
  private volatile @Nullable AbortReason abortReason;

  private final Lag timeoutLag = new Lag(MIN_BYTES_PER_SECOND, Long.MAX_VALUE);
  private final Lag contentionLag =
      new Lag(MIN_CONTENDED_BYTES_PER_SECOND, MAX_CONTENTION_LAG_MILLIS);

  /** The bytes received and sent so far. It may restart from 0. */
  protected abstract long getTransferredByteCount();

  /** The bytes of the requests that share this one's bandwidth. They protect it from eviction. */
  protected long getSharedByteCount() {
    return 0;
  }

  /** Whether only the client can make the request progress. */
  protected abstract boolean isWaitingForClient();

  /** Whether the timeout applies now. A transfer without one is aborted only by eviction. */
  protected abstract boolean hasTimeout();

  /**
   * Ends the request, while this object's monitor is held and {@link #isWaitingForClient} is true.
   *
   * @param isRepeated whether an earlier abort left the request waiting, so that the client cannot
   *     be sent an error
   */
  protected abstract void abort(AbortReason reason, boolean isRepeated);

  /** Sets the lease that an abort closes. */
  public final void setLease(Admission.Lease lease) {
    this.lease = lease;
  }

  /** Returns null unless the transfer was aborted. */
  public final @Nullable AbortReason getAbortReason() {
    return abortReason;
  }

  final void sampleProgress(long intervalMillis) {
    long byteCount = getTransferredByteCount();
    long waitedMillis = isWaitingForClient() ? intervalMillis : 0;
    contentionLag.sample(byteCount + getSharedByteCount(), waitedMillis);
    if (hasTimeout()) {
      timeoutLag.sample(byteCount, waitedMillis);
    } else {
      timeoutLag.reset(byteCount);
    }
  }

  final boolean hasTimedOut(Duration timeout) {
    return timeoutLag.getMillis(getTransferredByteCount()) >= timeout.toMillis();
  }

  /** How far the client is behind {@link #MIN_CONTENDED_BYTES_PER_SECOND}. */
  final long getContentionLagMillis() {
    return contentionLag.getMillis(getTransferredByteCount() + getSharedByteCount());
  }

  final boolean holdsChargedMemory() {
    Admission.Lease current = lease;
    return current != null && current.isCharged();
  }

  /** Aborts the request and closes its lease, unless the server is working on it. */
  final synchronized boolean tryAbort(AbortReason reason) {
    if (!isWaitingForClient()) {
      return false;
    }
    boolean isRepeated = abortReason != null;
    if (!isRepeated) {
      abortReason = reason;
    }
    Admission.Lease current = lease;
    if (current != null) {
      current.close();
    }
    abort(reason, isRepeated);
    return true;
  }

  /** Evicts the request, unless it has caught up or is already aborted. */
  final synchronized boolean tryEvict(long minLagMillis) {
    return abortReason == null
        && getContentionLagMillis() >= minLagMillis
        && tryAbort(AbortReason.EVICTION);
  }

  /** Returns true to exactly one caller, which then owns the slot. */
  final boolean takeSlot() {
    return holdsSlot.getAndSet(false);
  }
}
