package tare.captures.reassembly;

/** Estimates the heap that unfinished work holds, so that any capture fits a small heap. */
public final class MemoryBudget {
  /** 80 MB of a 256 MB heap, which leaves room for buffers that double; at most 320 MB. */
  public static final long DEFAULT = Math.min(Runtime.getRuntime().maxMemory(), 1L << 30) * 5 / 16;

  private final long limit;
  private long reservedBytes;
  private long queuedBytes;

  public MemoryBudget(long limit) {
    this.limit = limit;
  }

  public void reserve(long bytes) {
    reservedBytes += bytes;
  }

  public void release(long bytes) {
    reservedBytes -= bytes;
  }

  /** Reserves memory for a segment in a reorder queue. */
  void reserveQueued(long bytes) {
    queuedBytes += bytes;
    reserve(bytes);
  }

  void releaseQueued(long bytes) {
    reserveQueued(-bytes);
  }

  /** Whether the reorder queues must stop waiting for their oldest missing segment. */
  public boolean isReorderWindowFull() {
    return queuedBytes > limit / 8 || (queuedBytes > 0 && isExceeded());
  }

  /** Whether there is memory for optional buffering. */
  public boolean hasHeadroom() {
    return reservedBytes <= limit / 4;
  }

  /** Whether large buffers must be freed. */
  public boolean isLow() {
    return reservedBytes > limit / 2;
  }

  /** Whether whole connections must be evicted. */
  public boolean isExceeded() {
    return reservedBytes > limit;
  }
}
