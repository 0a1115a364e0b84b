package tare.report.cpu;

import org.jspecify.annotations.Nullable;

/**
 * One thing to time.
 *
 * @param compression set only where the operation compresses or decompresses the codec's output
 */
public record Case(
    String workload, String codec, Operation operation, @Nullable String compression) {
  public Case(String workload, String codec, Operation operation) {
    this(workload, codec, operation, null);
  }
}
