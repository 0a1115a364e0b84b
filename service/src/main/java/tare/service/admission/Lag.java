package tare.service.admission;

/**
 * How far a client is behind a minimum rate. It is never negative, so a fast start does not pay for
 * a later stall. One thread samples it, and any may read it.
 */
final class Lag {
  private final long minBytesPerSecond;
  private final long maxMillis;
  private volatile long sampledByteCount;
  private volatile long sampledMillis;

  Lag(long minBytesPerSecond, long maxMillis) {
    this.minBytesPerSecond = minBytesPerSecond;
    this.maxMillis = maxMillis;
  }

  /**
   * @param byteCount the bytes transferred so far, which may restart from 0
   * @param waitedMillis the time spent waiting for the client since the last sample
   */
  void sample(long byteCount, long waitedMillis) {
    sampledMillis = Math.clamp(getMillis(byteCount) + waitedMillis, 0, maxMillis);
    sampledByteCount = byteCount;
  }

  void reset(long byteCount) {
    sampledMillis = 0;
    sampledByteCount = byteCount;
  }

  /** The lag at the last sample, less the time that the later bytes take at the minimum rate. */
  long getMillis(long byteCount) {
    long sampled = sampledByteCount;
    long newByteCount = byteCount < sampled ? byteCount : byteCount - sampled;
    return sampledMillis - 1000 * newByteCount / minBytesPerSecond;
  }
}
