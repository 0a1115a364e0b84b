package tare.captures.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tare.rig.JvmOptions;
import tare.rig.RunFailure;

/**
 * A private network namespace, which needs no root. Its loopback can be given a real link's packet
 * size, and carries nobody else's traffic.
 */
public final class Namespace {
  private static final List<String> UNSHARE = List.of("unshare", "-rn");

  /** Without gso_max_segs, the capture would see segments before they are cut to the MTU. */
  private static final List<String> LINK_UP =
      List.of("ip", "link", "set", "lo", "up", "mtu", "1500", "gso_max_segs", "1");

  /** Netty would warn that it finds no network card to take its id from. */
  private static final List<String> MACHINE_IDS =
      List.of(
          "-Dio.netty.machineId=02:00:00:00:00:01",
          "-Dio.grpc.netty.shaded.io.netty.machineId=02:00:00:00:00:01");

  private static final int SHUTDOWN_TIMEOUT_SECONDS = 12;

  private record Outcome(boolean succeeded, String output) {}

  private Namespace() {}

  /** Why this machine cannot give one, if it cannot. */
  public static Optional<String> obstacle() throws InterruptedException {
    Outcome trial = run(Stream.concat(UNSHARE.stream(), LINK_UP.stream()).toList());
    return trial.succeeded() ? Optional.empty() : Optional.of(trial.output());
  }

  /** Runs the jar again inside a new one, on this terminal, and returns whether it succeeded. */
  public static boolean runInside(Path jar, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(UNSHARE);
    command.add(JvmOptions.JAVA);
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(MACHINE_IDS);
    command.addAll(List.of("-jar", jar.toString()));
    command.addAll(arguments);
    Process inside = new ProcessBuilder(command).inheritIO().start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(inside), "stop-recording"));
    return inside.waitFor() == 0;
  }

  private static void stop(Process inside) {
    inside.destroy();
    inside
        .onExit()
        .completeOnTimeout(inside, SHUTDOWN_TIMEOUT_SECONDS, SECONDS)
        .join()
        .destroyForcibly();
  }

  /** Prepares the loopback from inside. It never touches one that is in use. */
  public static void bringUp() throws InterruptedException, RunFailure {
    Outcome linksUp = run(List.of("ip", "link", "show", "up"));
    if (!linksUp.succeeded() || !linksUp.output().isEmpty()) {
      throw new RunFailure("This is not a new network namespace, so its loopback is left alone.");
    }
    Outcome outcome = run(LINK_UP);
    if (!outcome.succeeded()) {
      throw new RunFailure("Cannot bring the namespace's loopback up: " + outcome.output());
    }
  }

  private static Outcome run(List<String> command) throws InterruptedException {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
      return new Outcome(process.waitFor() == 0, output);
    } catch (IOException e) {
      return new Outcome(false, "there is no " + command.getFirst());
    }
  }
}
