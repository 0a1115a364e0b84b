package tare.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.condition.OS;

/** A real MongoDB server, on a free loopback port and in a temporary folder. */
public final class Mongod implements AutoCloseable {
  /** The option that lets a test inject faults with {@code configureFailPoint}. */
  public static final String ENABLE_FAIL_POINTS = "--setParameter=enableTestCommands=1";

  private static @Nullable Mongod shared;

  private final Path folder = Files.createTempDirectory("tare-mongod");
  private final int port = freePort();
  private final List<String> command = new ArrayList<>();
  private final AtomicInteger databases = new AtomicInteger();
  private volatile @Nullable Process process;

  private Mongod(Program mongod, String... options) throws IOException {
    command.addAll(List.of(mongod.file().toString(), "--dbpath", folder.toString()));
    command.addAll(List.of("--bind_ip=127.0.0.1", "--port=" + port, "--wiredTigerCacheSizeGB=0.5"));
    command.addAll(List.of(options));
    if (!OS.WINDOWS.isCurrentOs()) {
      command.add("--nounixsocket");
    }
  }

  /** Skips the test if there is no mongod on the PATH, or fails it under CI. */
  public static Mongod start(String... options) throws IOException {
    Mongod started = new Mongod(Program.require("mongod"), options);
    Runtime.getRuntime().addShutdownHook(new Thread(started::close));
    started.restart();
    return started;
  }

  /** One server for all the tests that do it no harm. It ends with the JVM. */
  public static synchronized Mongod shared() throws IOException {
    if (shared == null) {
      shared = start(ENABLE_FAIL_POINTS);
    }
    return shared;
  }

  /** Names no database. */
  public String uri() {
    return "mongodb://" + address();
  }

  /** Names a database that no other test has. */
  public String uriOfNewDatabase() {
    return uri() + "/test" + databases.incrementAndGet();
  }

  public String address() {
    return "127.0.0.1:" + port;
  }

  /** As {@code kill -9}. */
  public void kill() {
    if (process != null) {
      process.destroyForcibly().onExit().join();
    }
  }

  /** Starts it again, on the same port and data, and waits until it listens. */
  public void restart() throws IOException {
    kill();
    Path log = folder.resolve("output.log");
    Process started =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    process = started;
    await()
        .atMost(Duration.ofMinutes(2))
        .until(() -> !started.isAlive() || textOf(log).contains("Waiting for connections"));
    assertThat(started.isAlive()).as("mongod runs; it printed:%n%s", textOf(log)).isTrue();
  }

  /** Its connections stay open, but nothing answers on them. */
  public void freeze() throws IOException, InterruptedException {
    Program.require("kill").run("-STOP", requireNonNull(process).pid());
  }

  public void thaw() throws IOException, InterruptedException {
    Program.require("kill").run("-CONT", requireNonNull(process).pid());
  }

  @Override
  public void close() {
    kill();
    org.assertj.core.util.Files.delete(folder.toFile());
  }

  private static String textOf(Path log) throws IOException {
    return new String(Files.readAllBytes(log), UTF_8);
  }

  private static int freePort() {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
