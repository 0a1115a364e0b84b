package tare.rig;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.CountDownLatch;

/** Turns Ctrl-C or a request to terminate into an orderly end of the run, killing its children. */
public final class StopSignal implements AutoCloseable {
  private static final int POLL_MILLIS = 50;
  private static final int PATIENCE_MILLIS = 10_000;

  private final CountDownLatch requested = new CountDownLatch(1);
  private final CountDownLatch closed = new CountDownLatch(1);

  public StopSignal() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::stop, "stop-children"));
  }

  public boolean requested() {
    return requested.getCount() == 0;
  }

  /**
   * A terminal signals a child process too, and its death may reach us before our own signal does.
   */
  public boolean explainsDeadChild() throws InterruptedException {
    return requested.await(1_000, MILLISECONDS);
  }

  /** Lets the JVM exit. */
  @Override
  public void close() {
    closed.countDown();
  }

  private void stop() {
    requested.countDown();
    try {
      // Again and again, since the run may have been about to launch one more.
      for (int waited = 0; waited < PATIENCE_MILLIS; waited += POLL_MILLIS) {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        if (closed.await(POLL_MILLIS, MILLISECONDS)) {
          return;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
