package tare.meter;

import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.GcInfo;
import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import javax.management.Notification;
import javax.management.NotificationEmitter;
import javax.management.openmbean.CompositeData;

/** Reads the JVM's own counters. Reading resets nothing, so several injectors may do it at once. */
public final class UsageMeter {
  /** Where a server answers with its {@link Usage}. The number of pauses already seen follows. */
  public static final String PATH = "/measuring/usage/";

  private static final int MOST_PAUSES_KEPT = 100_000;

  private final LongAdder requests = new LongAdder();
  private final List<String> heapPools =
      ManagementFactory.getMemoryPoolMXBeans().stream()
          .filter(pool -> pool.getType() == MemoryType.HEAP)
          .map(MemoryPoolMXBean::getName)
          .toList();

  private final Deque<Usage.Pause> pauses = new ArrayDeque<>();
  private long pauseCount;

  public UsageMeter() {
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      // ZGC and Shenandoah tell of their concurrent cycles apart from their pauses.
      if (!collector.getName().endsWith("Cycles")) {
        ((NotificationEmitter) collector)
            .addNotificationListener((event, _) -> paused(event), null, null);
      }
    }
  }

  public void countRequest() {
    requests.increment();
  }

  public synchronized Usage read(long pausesSeen) {
    return new Usage(
        requests.sum(),
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime(),
        ManagementFactory.getPlatformMXBean(ThreadMXBean.class).getTotalThreadAllocatedBytes(),
        Optional.ofNullable(ManagementFactory.getCompilationMXBean())
            .map(jit -> jit.getTotalCompilationTime())
            .orElse(0L),
        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(),
        pauseCount,
        pauses.stream().skip(Math.max(0, pausesSeen - (pauseCount - pauses.size()))).toList());
  }

  private synchronized void paused(Notification event) {
    GcInfo pause =
        GarbageCollectionNotificationInfo.from((CompositeData) event.getUserData()).getGcInfo();
    long heapBefore =
        pause.getMemoryUsageBeforeGc().entrySet().stream()
            .filter(pool -> heapPools.contains(pool.getKey()))
            .mapToLong(pool -> pool.getValue().getUsed())
            .sum();
    pauses.add(new Usage.Pause(pause.getDuration(), heapBefore));
    pauseCount++;
    if (pauses.size() > MOST_PAUSES_KEPT) {
      pauses.remove();
    }
  }
}
