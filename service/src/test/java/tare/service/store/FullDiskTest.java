package tare.service.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static tare.service.store.Documents.all;
import static tare.service.store.Documents.save;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tare.testing.Program;

/** SQLite on a small file system, which a child JVM mounts in a namespace of its own. */
@EnabledOnOs(OS.LINUX)
class FullDiskTest {
  private static final String COMPLETED = "The scenario completed.";

  @Test
  void fullDiskFailsHealthButNotReadsEvenAfterRestart(@TempDir Path directory) throws Exception {
    Program unshare = Program.require("unshare");
    Process probe = new ProcessBuilder(unshare.file().toString(), "-Urm", "true").start();
    Program.need(probe.waitFor() == 0, "this user cannot create a mount namespace");
    String output =
        unshare.run(
            "-Urm",
            "sh",
            "-c",
            "mount -t tmpfs -o size=4m tmpfs \"$0\" && exec \"$@\" \"$0\"",
            directory,
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            FullDiskTest.class.getName());
    assertThat(output).contains(COMPLETED);
  }

  static void main(String[] arguments) throws IOException {
    Path directory = Path.of(arguments[0]);
    try (Store store = TestStores.openSqlite(directory)) {
      save(store, "before");
      Path filler = fillDisk(directory);
      assertOnlyReadsWork(store);
      assertRecoversWithoutSave(store, filler);
    }
    // A clean shutdown has deleted the -wal and -shm files, and now they have no room.
    Path filler = fillDisk(directory);
    try (Store store = TestStores.openSqlite(directory)) {
      assertThatThrownBy(store::checkHealth).isInstanceOf(StoreUnavailableException.class);
      assertOnlyReadsWork(store);
      assertRecoversWithoutSave(store, filler);
      assertThat(save(store, "after")).isEqualTo(2);
    }
    System.out.println(COMPLETED);
  }

  private static void assertOnlyReadsWork(Store store) {
    assertThatThrownBy(() -> store.append("recipes", List.of(Documents.ofSize(1 << 20)), null))
        .isInstanceOf(StoreUnavailableException.class);
    assertThatThrownBy(store::checkHealth).hasMessageContaining("disk is full");
    assertThat(all(store)).map(Documents::nameOf).containsExactly("before");
  }

  private static void assertRecoversWithoutSave(Store store, Path filler) throws IOException {
    Files.delete(filler);
    await()
        .atMost(Duration.ofMinutes(1))
        .ignoreException(StoreUnavailableException.class)
        .untilAsserted(store::checkHealth);
  }

  private static Path fillDisk(Path directory) {
    Path filler = directory.resolve("filler");
    assertThatThrownBy(
            () -> {
              try (OutputStream out = Files.newOutputStream(filler)) {
                for (int page = 0; page < 2048; page++) {
                  out.write(new byte[4096]);
                }
              }
            })
        .isInstanceOf(IOException.class);
    return filler;
  }
}
