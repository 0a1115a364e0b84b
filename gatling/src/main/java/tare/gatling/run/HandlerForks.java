package tare.gatling.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import tare.codecs.catalog.Catalog;
import tare.gatling.plan.Case;
import tare.harness.ServiceProcess;
import tare.report.cpu.Fork;
import tare.report.latency.LoadCase;
import tare.rig.Folders;
import tare.rig.JvmOptions;
import tare.rig.RunFailure;
import tare.rig.Suite;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Has JMH time a request through Spring's dispatcher, one JVM at a time. */
record HandlerForks(JvmOptions jvm, int warmUpIterations) {
  private static final int ITERATION_MILLIS = 500;
  private static final int MEASURED_ITERATIONS = 4;
  private static final Duration USUAL_START = Duration.ofSeconds(3);

  HandlerForks(JvmOptions jvm, Suite suite) {
    this(jvm, suite == Suite.SMOKE ? 1 : 16);
  }

  Duration duration() {
    return USUAL_START.plusMillis(
        (long) ITERATION_MILLIS * (warmUpIterations + MEASURED_ITERATIONS));
  }

  Fork run(Case subject, int position) throws IOException, InterruptedException, RunFailure {
    Path scratch = Files.createTempDirectory("tare-handler");
    try {
      Path scores = scratch.resolve("jmh.json");
      // The fork takes its JVM options from the launcher's.
      List<String> command =
          new ArrayList<>(List.of(JvmOptions.JAVA, "-Djava.io.tmpdir=" + scratch));
      // For JMH and zstd-jni.
      command.add("--sun-misc-unsafe-memory-access=allow");
      command.add("--enable-native-access=ALL-UNNAMED");
      command.addAll(jvm.arguments());
      command.addAll(
          List.of("-jar", Jars.handlerBenchmark().toString(), "-rff", scores.toString()));
      command.addAll(List.of(jmhOptions(subject).split(" ")));
      Process jmh =
          ServiceProcess.withoutUsersSettings(new ProcessBuilder(command))
              .redirectErrorStream(true)
              .start();
      List<String> output = jmh.inputReader().lines().toList();
      if (jmh.waitFor() != 0) {
        String reason =
            output.stream()
                .filter(line -> line.contains("Exception") || line.contains("Error"))
                .findFirst()
                .orElse("It gave no reason.");
        throw new RunFailure("The handler benchmark failed. " + jvm.withoutCredentials(reason));
      }
      JsonNode result = JsonMapper.shared().readTree(scores).path(0);
      return new Fork(
          position,
          result
              .requiredAt("/primaryMetric/rawData/0")
              .valueStream()
              .map(JsonNode::doubleValue)
              .toList(),
          result.requiredAt("/secondaryMetrics/gc.alloc.rate.norm/score").doubleValue());
    } finally {
      Folders.delete(scratch);
    }
  }

  private String jmhOptions(Case subject) {
    return "-f 1 -foe true -prof gc -rf json -wi %s -w %sms -i %s -r %sms -p workload=%s -p codec=%s -p operation=%s"
        .formatted(
            warmUpIterations,
            ITERATION_MILLIS,
            MEASURED_ITERATIONS,
            ITERATION_MILLIS,
            subject.workload().name(),
            Catalog.contender(subject.format(), requireNonNull(subject.codecs())).name(),
            LoadCase.label(subject.operation()));
  }
}
