package tare.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tare.rig.JvmOptions;

@Timeout(120)
class ServiceProcessTest {
  /** Says what it was given, and then behaves as the service does. */
  public static final class StandIn {
    public static void main(String[] arguments) throws InterruptedException {
      System.out.println(String.join(" ", arguments) + " " + System.getenv().keySet());
      System.err.println("temporary=" + System.getProperty("java.io.tmpdir"));
      if (List.of(arguments).contains("--fail")) {
        System.exit(1);
      }
      Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("Goodbye")));
      System.out.println("Serving HTTP on http://127.0.0.1:81 and gRPC on 127.0.0.1:82.");
      Thread.sleep(Long.MAX_VALUE);
    }
  }

  /** Starts a service and never closes it. */
  public static final class Owner {
    public static void main(String[] arguments) throws Exception {
      var service = ServiceProcess.start(Path.of(arguments[0]), List.of(), List.of());
      System.out.println(service.output().replace('\n', ' '));
      Thread.sleep(Long.MAX_VALUE);
    }
  }

  @TempDir Path folder;
  private Path jar;

  @BeforeEach
  void writeTheJar() throws IOException {
    var manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.put(Attributes.Name.MAIN_CLASS, StandIn.class.getName());
    attributes.put(
        Attributes.Name.CLASS_PATH,
        StandIn.class.getProtectionDomain().getCodeSource().getLocation().toString());
    jar = folder.resolve("stand in.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot ask a process to stop there.")
  void closingLetsItFinishAndRemovesItsFolder() throws Exception {
    var service = ServiceProcess.start(jar, List.of(), List.of("--server.port=81"));
    Path temporary = Path.of(service.output().replaceAll("(?s).*temporary=(.*?)\n.*", "$1"));
    try (service) {
      assertThat(service.baseUrl()).hasToString("http://127.0.0.1:81");
      assertThat(List.of(service.httpPort(), service.grpcPort())).containsExactly(81, 82);
      assertThat(temporary).isDirectory();
    }

    assertThat(service.output())
        .contains("--spring.grpc.server.port=0", "--server.port=81", "Goodbye")
        .doesNotContain("--server.port=0");
    assertThat(ProcessHandle.of(service.pid())).isEmpty();
    assertThat(temporary).doesNotExist();
  }

  @Test
  void killingGivesItNoLastWord() throws Exception {
    try (var service = ServiceProcess.start(jar, List.of(), List.of())) {
      service.kill();

      assertThat(ProcessHandle.of(service.pid())).isEmpty();
      assertThat(service.output()).doesNotContain("Goodbye");
    }
  }

  @Test
  void aFailedStartIsToldInTheServicesOwnWords() {
    assertThatThrownBy(() -> ServiceProcess.start(jar, List.of(), List.of("--fail")))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll("did not start", "--fail", "temporary=");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot ask a process to stop there.")
  void itSeesNoneOfTheUsersSettingsAndEndsWithItsOwner() throws Exception {
    var builder =
        new ProcessBuilder(
            JvmOptions.JAVA,
            "-cp",
            System.getProperty("java.class.path"),
            Owner.class.getName(),
            jar.toString());
    builder.environment().put("SPRING_MONGODB_URI", "mongodb://127.0.0.1/precious");
    builder.environment().put("JAVA_TOOL_OPTIONS", "-Dtare.codecs=stock");
    Process owner = builder.start();
    String seen = owner.inputReader().readLine();
    List<ProcessHandle> started = owner.descendants().toList();

    owner.destroy();
    owner.waitFor();

    assertThat(seen).contains("PATH").doesNotContain("SPRING_MONGODB_URI", "JAVA_TOOL_OPTIONS");
    assertThat(started).hasSize(1).noneMatch(ProcessHandle::isAlive);
  }
}
