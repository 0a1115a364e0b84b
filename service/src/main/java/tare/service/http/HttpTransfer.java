package tare.service.http;

import jakarta.servlet.http.HttpServletResponse;
import java.util.Objects;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.LockSupport;
import org.apache.coyote.Request;
import org.apache.coyote.Response;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import tare.service.admission.Transfer;

/**
 * An HTTP request from its first byte to the last byte of its response. It waits for its client
 * whenever its thread is parked outside the handler, in a read of the body, or after the response
 * is committed.
 */
abstract class HttpTransfer extends Transfer {
  private static final ScopedValue<HttpTransfer> CURRENT = ScopedValue.newInstance();

  /** Null while Tomcat's poller waits for the rest of the headers. */
  private volatile @Nullable Thread thread;

  private volatile @Nullable Request request;
  private volatile boolean isHandling;

  /** Returns null for a request that did not come through {@link MonitoredHttpProtocol}. */
  static @Nullable HttpTransfer findCurrent() {
    return CURRENT.isBound() ? CURRENT.get() : null;
  }

  /** Runs Tomcat's processing of the request on the calling thread. */
  final <R, X extends Throwable> R runProcessing(ScopedValue.CallableOp<R, X> processing) throws X {
    thread = Thread.currentThread();
    try {
      return ScopedValue.where(CURRENT, this).call(processing);
    } finally {
      synchronized (this) {
        thread = null;
        request = null;
      }
    }
  }

  final void beginHandling(Request request) {
    this.request = request;
    resumeHandling();
  }

  /** The handler has returned, or is about to read from the client. */
  final void suspendHandling() {
    isHandling = false;
  }

  final synchronized void resumeHandling() {
    isHandling = true;
    // An abort's interrupt that came after the read must not reach the store.
    Thread.interrupted();
  }

  /** Called after each read of the body. */
  void recordReceivedBytes(int byteCount) {}

  /** Replaces the 400 that Tomcat sets for a failed read, if an abort caused the failure. */
  final void setStatusIfAborted() {
    AbortReason reason = getAbortReason();
    Response response = Objects.requireNonNull(request).getResponse();
    if (reason == AbortReason.TIMEOUT) {
      response.setStatus(HttpServletResponse.SC_REQUEST_TIMEOUT);
    } else if (reason == AbortReason.EVICTION) {
      response.setStatus(HttpServletResponse.SC_SERVICE_UNAVAILABLE);
      response.setHeader(HttpHeaders.RETRY_AFTER, "1");
    }
  }

  final void interruptThread() {
    Thread current = thread;
    if (current != null) {
      current.interrupt();
    }
  }

  final boolean isResponseCommitted() {
    Request current = request;
    return current != null && current.getResponse().isCommitted();
  }

  @Override
  protected final long getTransferredByteCount() {
    Request current = request;
    return current == null ? 0 : current.getBytesRead() + current.getResponse().getContentWritten();
  }

  @Override
  protected final boolean isWaitingForClient() {
    Thread current = thread;
    if (current == null) {
      return true;
    }
    Thread.State state = current.getState();
    // A lock or a semaphore is held by another request. Interrupting the wait for an HTTP/2
    // connection's write lock would also lose a frame.
    return (state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING)
        && !(LockSupport.getBlocker(current) instanceof AbstractQueuedSynchronizer)
        && (!isHandling || isResponseCommitted());
  }

  @Override
  protected final boolean hasTimeout() {
    return true;
  }
}
