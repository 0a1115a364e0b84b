package tare.report.latency;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What holds for every case of a run.
 *
 * @param conclusive false for a suite that is too short to draw conclusions from
 * @param seconds how long each case is measured, over all its rounds
 * @param baseUrl the service that the user runs, or null if each round started its own
 * @param store "embedded", "MongoDB" or "unknown"
 * @param fingerprints of each workload's messages
 */
public record LoadSettings(
    String suite,
    boolean conclusive,
    int rounds,
    double seconds,
    @Nullable String baseUrl,
    boolean loopback,
    boolean tls,
    String store,
    Map<String, String> fingerprints) {
  /** Whether injector and server compete for the same processors. */
  public boolean sharedCores() {
    return loopback;
  }
}
