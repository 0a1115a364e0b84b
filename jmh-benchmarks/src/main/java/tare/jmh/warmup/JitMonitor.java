package tare.jmh.warmup;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import org.jspecify.annotations.Nullable;

/** Reads the state of this JVM's JIT compiler. */
final class JitMonitor {
  /** Null under {@code -Xint}. */
  private final @Nullable CompilationMXBean compilation = ManagementFactory.getCompilationMXBean();

  private final MBeanServer server = ManagementFactory.getPlatformMBeanServer();

  /** Returns the total time of the compilations that have finished. */
  long getCompilationNanos() {
    return compilation == null
        ? 0
        : TimeUnit.MILLISECONDS.toNanos(compilation.getTotalCompilationTime());
  }

  /** Whether a method is being compiled or queued. One compilation can take over a second. */
  boolean isCompiling() throws JMException {
    var commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
    // The output of Compiler.queue names each method as Class::method.
    return server.invoke(commands, "compilerQueue", null, null).toString().contains("::");
  }
}
