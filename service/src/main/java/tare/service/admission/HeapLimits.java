package tare.service.admission;

/**
 * How many requests and connections the heap allows. Each holds buffers that {@link Admission} does
 * not count: the transport's own, and {@link Admission#FREE_BYTES}.
 */
public record HeapLimits(long heapBytes) {
  private static final int KIB = 1024;

  /** A request holds up to 256 KiB, most over HTTP/2, so all hold up to a quarter of the heap. */
  public int getMaxHttpRequests() {
    return Math.toIntExact(heapBytes / (1024 * KIB));
  }

  /** An idle connection holds about 20 KiB, or 50 KiB over HTTP/2. */
  public int getMaxHttpConnections() {
    return Math.toIntExact(heapBytes / (256 * KIB));
  }

  /** A call holds little beyond {@link Admission#FREE_BYTES}. */
  public int getMaxGrpcCalls() {
    return Math.toIntExact(heapBytes / (256 * KIB));
  }
}
