package tare.runner;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tare.rig.JvmOptions;
import tare.runner.level.Launcher;

/** Runs the real jars from a copy of the project's layout. */
@Timeout(value = 5, unit = MINUTES)
class MainIT {
  @TempDir Path temporary;
  private Path root;

  @BeforeEach
  void copyTheJar() throws IOException {
    root = temporary.resolve("a clone");
    copy("jmh-benchmarks/target/benchmarks.jar");
  }

  private void copy(String jar) throws IOException {
    Files.createDirectories(root.resolve(jar).getParent());
    Files.copy(Path.of("..", jar), root.resolve(jar));
  }

  private ProcessBuilder maven(String... arguments) {
    var builder =
        new ProcessBuilder(
                JvmOptions.JAVA,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                root.toString())
            .redirectErrorStream(true)
            .redirectOutput(temporary.resolve("output").toFile());
    builder.command().addAll(List.of(arguments));
    // Keeps the run's lock apart from any real run's.
    builder
        .environment()
        .put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 \"-Djava.io.tmpdir=" + temporary + "\"");
    return builder;
  }

  @Test
  void aMistypedOptionIsRefusedWithoutAStackTraceAndChangesNothing() {
    for (String option : List.of("-Dcodecs=misspelt", "-DjvmArgs=-XX:+misspelt")) {
      assertThatThrownBy(() -> Main.main(new String[] {root.toString(), "jmh", option}))
          .isInstanceOf(BuildFailure.class)
          .hasMessageContainingAll("-Pjmh refuses an option", "misspelt")
          .satisfies(failure -> assertThat(failure.getStackTrace()).isEmpty());
    }
    assertThat(root.toFile().list()).containsExactly("jmh-benchmarks");
  }

  @Test
  void withoutTsharkThePageSaysHowToGetIt() throws Exception {
    copy("captures/target/captures.jar");
    Files.createFile(root.resolve("captures/target/service.jar"));
    ProcessBuilder builder = maven("captures", "-Dsuite=smoke");
    builder.environment().put("PATH", temporary.toString());

    assertThat(builder.start().waitFor()).isNotZero();
    assertThat(temporary.resolve("output")).content().contains("Nothing could be measured");
    assertThat(root.resolve("target/tare/report.html")).content().contains("Cannot run tshark");
  }

  @Test
  void aMongoDbThatDoesNotAnswerIsFoundBeforeTheRun() throws Exception {
    try (var silent = new ServerSocket(0, 1, InetAddress.getAllByName("127.0.0.1")[0]);
        var launcher = new Launcher()) {
      Launcher.Exit exit =
          launcher.check(
              Path.of("../gatling/target/gatling.jar"),
              List.of(
                  "-Dsuite=smoke",
                  "-DmongoUri=mongodb://u:hunter2@127.0.0.1:" + silent.getLocalPort()));

      assertThat(exit.blamesAnOption()).isFalse();
      assertThat(exit.refusal()).contains("does not answer").doesNotContain("hunter2");
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot ask a process to stop there.")
  void stoppingMavenStopsTheLevelAndItsFork() throws Exception {
    ProcessBuilder builder =
        maven("jmh,,", "-DforAnotherLevel=1", "-Dsuite=smoke", "-Dworkloads=event", "-Dcodecs=");
    Path saved = root.resolve("target/tare/unfinished/cpu.json");
    Process maven = builder.start();
    List<ProcessHandle> levelAndFork = List.of();
    try {
      while (maven.isAlive() && levelAndFork.size() < 2) {
        Thread.sleep(50);
        levelAndFork = Files.exists(saved) ? maven.descendants().toList() : List.of();
      }
    } finally {
      maven.destroy();
      maven.waitFor();
    }

    assertThat(temporary.resolve("output")).content().contains("PARTIAL RESULT");
    assertThat(levelAndFork).hasSize(2).noneMatch(ProcessHandle::isAlive);
    assertThat(saved).content().contains("mvn verify -Pjmh -Dsuite=smoke -Dworkloads=event\"");
    assertThat(root.resolve("target/tare/report.html")).content().contains("The run was stopped.");
  }
}
