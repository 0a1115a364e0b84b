package tare.service.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import tare.service.startup.StartRefusedException;

/** The embedded store's folder, held for one service. The system frees it if that service dies. */
final class DataFolder implements AutoCloseable {
  private final Path path;
  private final FileChannel lock;

  private DataFolder(Path path, FileChannel lock) {
    this.path = path;
    this.lock = lock;
  }

  static DataFolder claim(Path folder) {
    Path path = folder.toAbsolutePath();
    try {
      Files.createDirectories(path);
      FileChannel lock = FileChannel.open(path.resolve("tare.lock"), CREATE, WRITE);
      if (!tryLock(lock)) {
        lock.close();
        throw refusal(path, "is in use by another service", null);
      }
      return new DataFolder(path, lock);
    } catch (FileAlreadyExistsException e) {
      throw refusal(path, "is a file", e);
    } catch (AccessDeniedException e) {
      throw refusal(path, "cannot be written (permission denied)", e);
    } catch (IOException e) {
      throw refusal(path, "cannot be written (" + e.getMessage() + ")", e);
    }
  }

  Path databaseFile() {
    return path.resolve("tare.db");
  }

  StartRefusedException refusal(String fault, @Nullable Throwable cause) {
    return refusal(path, fault, cause);
  }

  @Override
  public void close() {
    try {
      lock.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean tryLock(FileChannel lock) throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisJvm) {
      return false;
    }
  }

  private static StartRefusedException refusal(Path path, String fault, @Nullable Throwable cause) {
    return new StartRefusedException(
        "The data folder " + path + " " + fault + ". Name another with --tare.data-dir.", cause);
  }
}
