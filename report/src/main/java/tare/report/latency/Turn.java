package tare.report.latency;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One unbroken spell of one case, from one injector.
 *
 * @param run the id of the run that took it
 * @param round from 1; each round has a server of its own
 * @param elapsedNanos its planned length, and any time that it took to work off a backlog
 * @param server null if the service does not tell
 * @param faults what the checks found wrong, as sentences
 */
public record Turn(
    String run,
    int round,
    long elapsedNanos,
    Counts counts,
    Times times,
    InjectorUsage injector,
    @Nullable ServerUsage server,
    List<String> faults) {
  /**
   * Requests.
   *
   * @param failed those sent that had no reply, or a wrong one
   * @param unsent those that were due and never left
   * @param overdue those that found no user free, since all were waiting for replies
   */
  public record Counts(long sent, long failed, long unsent, long overdue) {}

  /**
   * The microseconds of the requests that succeeded, each as {@link Histograms#encode} spells it.
   *
   * @param fromSend from just before the request left to its last byte received
   * @param fromDue from when it was meant to leave to its last byte received
   * @param lag from when it was meant to leave to when it did
   */
  public record Times(String fromSend, String fromDue, String lag) {}

  /** The CPU that the injector had and took. */
  public record InjectorUsage(int cores, long cpuNanos, long busiestThreadNanos) {}

  /**
   * What the service's whole process did meanwhile.
   *
   * @param requests those that it counted itself
   * @param compilingMillis the time that its JIT compilers were at work
   */
  public record ServerUsage(
      long requests,
      long cpuNanos,
      long allocatedBytes,
      long compilingMillis,
      long peakHeapBytes,
      List<Long> pauseMillis) {}
}
