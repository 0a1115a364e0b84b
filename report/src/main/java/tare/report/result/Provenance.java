package tare.report.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * When, where and how a result was measured. Arguments must have passed {@link Credentials}.
 *
 * @param libraries versions by {@code group:artifact}
 * @param payload the user's own, if it was measured; a file without one leaves the key out
 */
public record Provenance(
    String command,
    Instant started,
    Machine machine,
    Jvm jvm,
    Map<String, String> libraries,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable PayloadInfo payload) {
  public Provenance(
      String command, Instant started, Machine machine, Jvm jvm, Map<String, String> libraries) {
    this(command, started, machine, jvm, libraries, null);
  }

  /** False if so much of the payload has no schema that formats cannot be compared on it. */
  public boolean ranksFormats() {
    return payload == null || payload.allowsRanking();
  }

  /** The hardware and system, as the JVM sees them. */
  public record Machine(String processor, int cores, long memoryBytes, String system) {}

  /**
   * The JVM that ran the measured code.
   *
   * @param arguments those from the environment, such as {@code JAVA_TOOL_OPTIONS}, included
   */
  public record Jvm(String name, String vendor, String version, List<String> arguments) {}
}
