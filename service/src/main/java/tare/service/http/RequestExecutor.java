package tare.service.http;

import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;

/**
 * Runs each of Tomcat's tasks on a new virtual thread.
 *
 * <p>An HTTP/2 connection's parser, itself such a task, submits one task per stream, and allocates
 * the stream's buffers before that task can ask for a slot. So it blocks while many of those tasks
 * have not started. They wait only for a carrier thread, which rules out a deadlock.
 */
final class RequestExecutor implements Executor {
  private static final int MAX_UNSTARTED_STREAMS = 64;

  private final Semaphore unstartedStreams = new Semaphore(MAX_UNSTARTED_STREAMS);

  @Override
  public void execute(Runnable task) {
    if (!Thread.currentThread().isVirtual()) {
      Thread.startVirtualThread(task);
      return;
    }
    unstartedStreams.acquireUninterruptibly();
    Thread.startVirtualThread(() -> {
      unstartedStreams.release();
      task.run();
    });
  }
}
