package tare.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import tare.report.result.Provenance;

/** Finds out the machine, JDK and libraries that are saved with a result. */
public final class Surroundings {
  /**
   * A line of {@code dependency:list}: group and artifact, type, any classifier, version, scope.
   */
  private static final Pattern LIBRARY =
      Pattern.compile("(\\S+:\\S+):jar:(?:\\S+:)?([^:\\s]+):(?:compile|runtime)");

  private Surroundings() {}

  public static Provenance provenance(String command, JvmOptions jvm, List<String> workloads)
      throws IOException {
    var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    var runtime = ManagementFactory.getRuntimeMXBean();
    return new Provenance(
        command,
        Instant.now().truncatedTo(ChronoUnit.SECONDS),
        new Provenance.Machine(
            processor(),
            system.getAvailableProcessors(),
            system.getTotalMemorySize(),
            String.join(" ", system.getName(), system.getVersion(), system.getArch())),
        new Provenance.Jvm(
            runtime.getVmName(),
            runtime.getVmVendor(),
            runtime.getVmVersion(),
            jvm.publicOptions()),
        libraries(),
        OwnPayload.among(workloads).orElse(null));
  }

  /** The flight recorder is the JDK's one way of naming the processor on every system. */
  private static String processor() throws IOException {
    Path file = Files.createTempFile("tare", ".jfr");
    try (var recording = new Recording()) {
      recording.enable("jdk.CPUInformation");
      recording.start();
      recording.stop();
      recording.dump(file);
      return RecordingFile.readAllEvents(file).stream()
          .flatMap(event -> event.getString("description").lines())
          .map(line -> line.replaceAll("^Brand: |, Vendor: .*", "").strip())
          .findFirst()
          .orElse("unknown processor");
    } finally {
      Files.delete(file);
    }
  }

  /** Each level's build lists its libraries in tare/rig/libraries.txt. */
  private static Map<String, String> libraries() throws IOException {
    try (InputStream list =
        requireNonNull(Surroundings.class.getResourceAsStream("libraries.txt"))) {
      return LIBRARY
          .matcher(new String(list.readAllBytes(), UTF_8))
          .results()
          .collect(
              toMap(
                  library -> library.group(1),
                  library -> library.group(2),
                  (first, same) -> first));
    }
  }
}
