package tare.jmh;

import java.lang.reflect.Field;

/**
 * JMH 1.37 calls {@code sun.misc.Unsafe}, about which the JDK prints a warning once. The forks get
 * {@code --sun-misc-unsafe-memory-access=allow}, but a jar's manifest has no such attribute.
 */
final class UnsafeWarning {
  private UnsafeWarning() {}

  /** Marks the warning as already printed in this JVM, which times nothing. */
  static void suppress() {
    try {
      Field printed = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
      printed.setAccessible(true);
      printed.setBoolean(null, true);
    } catch (ReflectiveOperationException _) {
      // A JDK without the field prints its warning, which affects no result.
    }
  }
}
