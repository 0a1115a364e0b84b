package tare.jmh;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.util.Utils;
import tare.report.cpu.CpuResult;
import tare.report.cpu.Measurement;
import tare.report.cpu.Operation;
import tare.report.result.Status;

/** Runs the packaged jar as a user does, in a folder that already holds an earlier result. */
@Timeout(value = 5, unit = MINUTES)
class BenchmarksJarIT {
  private static final String JAR = Path.of("target", "benchmarks.jar").toAbsolutePath().toString();
  private static final String EARLIER = "an earlier result";

  private final List<Process> started = new ArrayList<>();
  @TempDir Path home;
  private Path results;

  @BeforeEach
  void leaveAnEarlierResult() throws IOException {
    results = Files.createDirectories(home.resolve("target/tare"));
    Files.writeString(results.resolve("cpu.json"), EARLIER);
  }

  @AfterEach
  void stopWhatIsLeft() throws InterruptedException {
    for (Process process : started) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().waitFor();
    }
  }

  @Test
  void aSmokeRunSavesEveryCaseAndNoCredential() throws Exception {
    Process run =
        smoke("protobuf,flatbuffers", "-DjvmArgs=-XX:+UseSerialGC -Dproxy.password=hunter2");

    assertThat(run.waitFor()).as(this::output).isZero();
    CpuResult result = CpuResult.read(results.resolve("cpu.json"));
    assertThat(result.status()).isEqualTo(Status.COMPLETE);
    assertThat(result.measurements())
        .extracting(each -> each.subject().operation())
        .hasSameElementsAs(EnumSet.complementOf(EnumSet.of(Operation.BUILD_WITH_STRINGS)));
    for (Measurement each : result.measurements()) {
      assertThat(each.time().orElseThrow().mean()).isPositive();
      assertThat(each.allocatedBytes().isEmpty())
          .isEqualTo(each.subject().operation() == Operation.WRITE);
    }
    assertThat(result.measurements().get(0).allocatedBytes().orElseThrow())
        .isGreaterThan(result.workloads().get(0).sizes().get(0).raw());
    assertThat(result.provenance().libraries())
        .containsKeys("org.openjdk.jmh:jmh-core", "com.google.flatbuffers:flatbuffers-java");
    assertThat(result.settings().blackholeMode()).isEqualTo("compiler");
    assertThat(result.settings().jacksonBufferPool()).isEqualTo("scratch-recycler");
    assertThat(output())
        .contains("no basis for a decision", "unchecked")
        .doesNotContain("# Fork", "WARNING");
    assertThat(results.resolve("jmh.log")).content().doesNotContain("WARNING: A ");
    assertThat(results.toFile().list()).containsOnly("cpu.json", "jmh.json", "jmh.log");
    for (String file : results.toFile().list()) {
      assertThat(results.resolve(file)).content().contains("UseSerialGC").doesNotContain("hunter2");
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot ask a process to stop there.")
  void aStoppedRunKeepsWhatHasFinishedAndLeavesNoFork() throws Exception {
    Process run = smoke("protobuf-direct");

    ProcessHandle fork = laterFork(run);

    run.destroy();

    assertThat(run.waitFor()).isNotZero();
    assertThat(fork.isAlive()).isFalse();
    assertThat(output()).contains("PARTIAL RESULT");
    assertUnfinished(Status.PARTIAL);
  }

  @Test
  void aForkThatDiesFailsTheRun() throws Exception {
    Process run = smoke("protobuf-direct");

    laterFork(run).destroyForcibly();

    assertThat(run.waitFor()).isOne();
    assertThat(output()).contains("FAILED", "failed for protobuf-direct on event");
    assertUnfinished(Status.FAILED);
  }

  @Test
  void aPeerWhoseForkDiesIsLeftOutAndTheRunGoesOn() throws Exception {
    Process run = smoke("protostuff");
    laterFork(run).destroyForcibly();

    assertThat(run.waitFor()).as(this::output).isZero();
    assertThat(output()).contains("protostuff is left out of event");
    assertThat(CpuResult.read(results.resolve("cpu.json")).measurements()).isEmpty();
  }

  @Test
  void peersRunOnTwoThreadsAmongOtherTypesBesideTheReferenceJob() throws Exception {
    String options =
        "-Dworkloads=event -Dcodecs=fory,floor -Dforks=1 -Djobs=decode -DwarmupMillis=1 -Dthreads=2 -Dmixed=true";
    Process run =
        java(
            Stream.concat(Stream.of("-jar", JAR), Stream.of(options.split(" ")))
                .toArray(String[]::new));

    assertThat(run.waitFor()).as(this::output).isZero();
    CpuResult result = CpuResult.read(results.resolve("cpu.json"));
    assertThat(result.measurements())
        .hasSize(2)
        .allMatch(each -> each.time().isPresent() && each.allocatedBytes().isEmpty())
        .allMatch(each -> each.forks().getFirst().warmup().steady());
    assertThat(result.reference().orElseThrow().count())
        .isEqualTo(result.referenceForks().size())
        .isGreaterThan(4);
    assertThat(result.settings().threads()).isEqualTo(2);
    assertThat(result.provenance().command()).endsWith(options);
    assertThat(results.resolve("jmh.log")).content().contains("2 threads", "-Dtare.mixed=true");
  }

  @Test
  void aSecondRunIsRefusedWhileTheFirstMeasures() throws Exception {
    laterFork(smoke("flatbuffers"));

    assertThat(smoke("jackson").waitFor()).isOne();
    assertThat(output()).contains("Another benchmark is running");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -Dsuite=quick           | There is no suite "quick". Choose from: smoke, default, full.
          -Dworkloads=event,soup  | There is no workload "soup". Choose from:
          --codecs=xml            | There is no codec "xml". Choose from:
          -DjvmArgs=-XX:+UseNoGC  | Unrecognized VM option 'UseNoGC'
          -Dforks=0               | -Dforks takes a whole number from 1 to 1000, not "0".
          -Djobs=parse            | There is no job "parse". Choose from: encode,
          --show=nothing.json     | nothing.json
          """)
  void aBadOptionGetsOneLineAndChangesNothing(String option, String reason) throws Exception {
    assertThat(java("-jar", JAR, option).waitFor()).isNotZero();

    assertThat(output().lines().filter(line -> !line.contains("Picked up")))
        .singleElement()
        .asString()
        .contains(reason);
    assertThat(results.toFile().list()).containsOnly("cpu.json");
    assertThat(results.resolve("cpu.json")).hasContent(EARLIER);
  }

  @Test
  void theHelpListsTheChoices() throws Exception {
    assertThat(java("-jar", JAR, "--help").waitFor()).isZero();
    assertThat(output())
        .contains(
            "-Dsuite", "wide-map-1024", "many-fields", "recipe-N", "flatbuffers-direct", "fory");
  }

  @Test
  void jmhsOwnCommandLineWorks() throws Exception {
    String options = "peek -p workload=event -p codec=jackson -f 1 -wi 0 -i 1 -r 10ms -foe true";
    List<String> arguments = new ArrayList<>(List.of("-cp", JAR, "org.openjdk.jmh.Main"));
    arguments.addAll(List.of(options.split(" ")));

    assertThat(java(arguments.toArray(String[]::new)).waitFor()).isZero();
    assertThat(output()).containsPattern("CodecBenchmark.peek +jackson +event +avgt");
  }

  private void assertUnfinished(Status status) throws IOException {
    CpuResult result = CpuResult.read(results.resolve("unfinished/cpu.json"));
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.finishedForks()).isBetween(1, result.plannedForks() - 1);
    assertThat(results.resolve("unfinished/jmh.json")).content().contains("CodecBenchmark.encode");
    assertThat(results.resolve("cpu.json")).hasContent(EARLIER);
  }

  /** Waits until one fork has been saved and another is running. */
  private ProcessHandle laterFork(Process run) throws IOException, InterruptedException {
    Path saved = results.resolve("unfinished/cpu.json");
    while (true) {
      assertThat(run.isAlive()).as(this::output).isTrue();
      if (Files.exists(saved) && CpuResult.read(saved).finishedForks() > 0) {
        var fork = run.children().findFirst();
        if (fork.isPresent()) {
          return fork.get();
        }
      }
      Thread.sleep(50);
    }
  }

  private Process smoke(String codec, String... more) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of("-jar", JAR, "-Dsuite=smoke", "-Dworkloads=event", "-Dcodecs=" + codec));
    arguments.addAll(List.of(more));
    return java(arguments.toArray(String[]::new));
  }

  /** With a temporary folder of its own, which keeps its lock apart from any real run's. */
  private Process java(String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(List.of(Utils.getCurrentJvm(), "-Djava.io.tmpdir=" + home));
    command.addAll(List.of(arguments));
    var builder =
        new ProcessBuilder(command)
            .directory(home.toFile())
            .redirectErrorStream(true)
            .redirectOutput(home.resolve("output-" + (started.size() + 1)).toFile());
    // Reaches the forks too, which live too briefly for the optimizing compiler.
    builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
    Process process = builder.start();
    started.add(process);
    return process;
  }

  /** What the process that was started last has printed. */
  private String output() {
    return contentOf(home.resolve("output-" + started.size()).toFile());
  }
}
