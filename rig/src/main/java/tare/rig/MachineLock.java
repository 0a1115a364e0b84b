package tare.rig;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * Keeps two measurements apart. It is JMH's own lock, held for a whole run: JMH would let go after
 * each fork, and let another run in.
 */
public final class MachineLock {
  private MachineLock() {}

  public static Closeable acquire() throws IOException, RunFailure {
    Path file = Path.of(System.getProperty("java.io.tmpdir"), "jmh.lock");
    file.toFile().createNewFile();
    // As JMH leaves it, so that the next user of the machine can lock it too.
    file.toFile().setWritable(true, false);
    FileChannel channel = FileChannel.open(file, WRITE);
    if (channel.tryLock() == null) {
      channel.close();
      throw new RunFailure(
          "Another benchmark is running (it holds " + file + "), and each would spoil the other.");
    }
    System.setProperty("jmh.ignoreLock", "true");
    return channel;
  }
}
