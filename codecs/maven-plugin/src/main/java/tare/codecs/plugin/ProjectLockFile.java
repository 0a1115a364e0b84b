package tare.codecs.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.maven.plugin.logging.Log;
import tare.codecs.generator.lock.LockFile;
import tare.codecs.generator.schema.GenerationException;

/** The lock file beside a module's pom. A CI build only checks it, since nobody commits there. */
final class ProjectLockFile {
  private final Path file;

  /** The previous build's lock, which distinguishes a deleted file from a first build. */
  private final Path backupFile;

  private final boolean isCi;
  private final Log log;

  ProjectLockFile(Path baseDirectory, Path buildDirectory, boolean isCi, Log log) {
    file = baseDirectory.resolve(LockFile.FILE_NAME);
    backupFile = buildDirectory.resolve(LockFile.FILE_NAME + ".bak");
    this.isCi = isCi;
    this.log = log;
  }

  LockFile read() throws IOException {
    if (Files.exists(file)) {
      // Unlike readString, this leaves invalid UTF-8 for the parser to report with its line.
      return LockFile.parse(new String(Files.readAllBytes(file), UTF_8));
    } else if (isCi) {
      throw createCiError("missing");
    }
    return LockFile.EMPTY;
  }

  void update(LockFile previous, LockFile next) throws IOException {
    if (!next.equals(previous)) {
      write(next.format());
    }
    Files.writeString(backupFile, next.format());
  }

  private void write(String text) throws IOException {
    if (isCi) {
      throw createCiError("outdated");
    } else if (Files.notExists(file)
        && Files.exists(backupFile)
        && !Files.readString(backupFile).equals(text)) {
      throw new GenerationException(
          ("The lock file %s was deleted, and numbering by position could change the meaning of"
                  + " existing bytes. Restore it from version control or from %s. If no bytes must"
                  + " be read, delete that backup too.")
              .formatted(file, backupFile));
    }
    // An interrupted build must not leave a truncated file, which would free the missing numbers.
    Path temporaryFile = file.resolveSibling(LockFile.FILE_NAME + ".tmp");
    Files.writeString(temporaryFile, text);
    Files.move(temporaryFile, file, StandardCopyOption.ATOMIC_MOVE);
    log.info("Wrote " + file + ". Commit it with the records.");
  }

  private GenerationException createCiError(String state) {
    return new GenerationException(
        ("The lock file %s is %s, and is not written while the CI environment variable is set."
                + " Build without CI, and commit the file.")
            .formatted(file, state));
  }
}
