package tare.codecs.conformance;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Counts heap bytes, which unlike time do not depend on what else the machine is doing. */
public final class Allocation {
  private static final com.sun.management.ThreadMXBean THREADS =
      (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Allocation() {}

  /** What this thread allocates in one run. */
  public static long of(Runnable task) {
    long before = THREADS.getCurrentThreadAllocatedBytes();
    task.run();
    return THREADS.getCurrentThreadAllocatedBytes() - before;
  }

  /** The least of a few runs, which leaves out class loading and the growth of scratch buffers. */
  public static long onceSettled(Runnable task) {
    return LongStream.range(0, 4).map(run -> of(task)).min().orElseThrow();
  }

  /** The size of a decoded value with exact collections, on a JVM with compressed references. */
  static long footprint(Object value) {
    LongAdder total = new LongAdder();
    Records.walk(value, part -> total.add(ownSize(part)));
    return total.sum();
  }

  private static long ownSize(Object part) {
    return switch (part) {
      case String text ->
          24 + array(text.length() * (text.chars().allMatch(c -> c < 256) ? 1L : 2L));
      case byte[] bytes -> array(bytes.length);
      case List<?> list -> 24 + (list.isEmpty() ? 0 : array(4L * list.size()));
      case Map<?, ?> map ->
          56 + (map.isEmpty() ? 0 : array(Math.max(64, 8L * map.size())) + 40L * map.size());
      case Record _ ->
          padded(
              12
                  + Stream.of(part.getClass().getRecordComponents())
                      .mapToInt(
                          c -> c.getType() == long.class || c.getType() == double.class ? 8 : 4)
                      .sum());
      case Enum<?> _, Boolean _ -> 0;
      case Long _, Double _ -> 24;
      case null, default -> 16;
    };
  }

  private static long array(long bytes) {
    return padded(16 + bytes);
  }

  private static long padded(long bytes) {
    return (bytes + 7) & ~7L;
  }
}
