package tare.gatling.run;

import static java.util.stream.Collectors.toMap;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.Map;
import tare.report.latency.Turn;

/** The CPU time that this JVM has taken, in all and by thread. */
record InjectorReading(long cpuNanos, Map<Long, Long> threadNanos) {
  static InjectorReading now() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return new InjectorReading(
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime(),
        Arrays.stream(threads.getAllThreadIds())
            .boxed()
            .collect(toMap(id -> id, threads::getThreadCpuTime)));
  }

  Turn.InjectorUsage since() {
    InjectorReading now = now();
    return new Turn.InjectorUsage(
        Runtime.getRuntime().availableProcessors(),
        now.cpuNanos - cpuNanos,
        now.threadNanos.entrySet().stream()
            .mapToLong(thread -> thread.getValue() - threadNanos.getOrDefault(thread.getKey(), 0L))
            .max()
            .orElse(0));
  }
}
