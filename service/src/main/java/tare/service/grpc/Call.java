package tare.service.grpc;

import io.grpc.KnownLength;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Format;
import tare.service.admission.Admission;
import tare.service.admission.BodyReader;
import tare.service.admission.Transfer;
import tare.service.admission.TransferMonitor;
import tare.service.metrics.RequestMeters;
import tare.service.problem.Problem;

/**
 * One gRPC call, as a {@link Conversation} sees it: plain bytes in and out, with memory, errors and
 * metrics seen to. gRPC runs the listener's methods one at a time.
 */
public final class Call extends ServerCall.Listener<InputStream> {
  static final Metadata.Key<String> ENCODING =
      Metadata.Key.of("grpc-encoding", Metadata.ASCII_STRING_MARSHALLER);
  private static final String GZIP = Compression.GZIP.label();

  /** What calls share. */
  record Services(
      Admission admission, BodyReader bodies, RequestMeters meters, TransferMonitor transfers) {}

  private final long start = System.nanoTime();
  private final ServerCall<InputStream, byte[]> call;
  private final Services services;
  private final Format format;
  private final Admission.Lease lease;
  private final Conversation conversation;
  private final Traffic traffic = Traffic.current();
  private final Transfer transfer = new CallTransfer();

  private boolean headersSent;
  private volatile Status.@Nullable Code outcome;
  private volatile boolean working;

  Call(
      ServerCall<InputStream, byte[]> call,
      Metadata headers,
      Services services,
      Format format,
      Conversation conversation) {
    this.call = call;
    this.services = services;
    this.format = format;
    this.conversation = conversation;
    lease = services.admission().lease();
    // Clients offer gzip whether they want it or not, so the request's own encoding decides.
    if (GZIP.equals(headers.get(ENCODING))) {
      call.setCompression(GZIP);
    }
  }

  Call begin() {
    transfer.setLease(lease);
    if (services.transfers().tryAdd(transfer)) {
      traffic.onArrival(this::admit);
      conversation.begin(this);
    } else {
      fail(
          new Problem(
              Problem.Kind.UNAVAILABLE, "Too many calls are in progress. Try again shortly."));
    }
    return this;
  }

  /** Runs on a network thread, which may not wait for memory. */
  private void admit(long bytes) {
    if (!lease.tryTake(bytes)) {
      fail(Admission.busy());
    }
  }

  private final class CallTransfer extends Transfer {
    @Override
    protected long getTransferredByteCount() {
      return traffic.receivedBytes() + traffic.sentBytes();
    }

    @Override
    protected boolean isWaitingForClient() {
      return !working;
    }

    /** A stream may be idle between messages. */
    @Override
    protected boolean hasTimeout() {
      return traffic.isReceivingMessage();
    }

    /** A status waits behind unread replies, so a call that already has one is reset. */
    @Override
    protected void abort(AbortReason reason, boolean isRepeated) {
      if (outcome == null) {
        fail(new Problem(Problem.Kind.UNAVAILABLE, reason.detail()));
      } else {
        traffic.reset();
      }
    }
  }

  public Admission.Lease lease() {
    return lease;
  }

  /** Lets the client send this many more messages. */
  void request(int messages) {
    CallExecutors.afterSteps(() -> call.request(messages));
  }

  /** Whether anybody still waits for an answer. A passed deadline cancels the call too. */
  boolean isOpen() {
    return outcome == null && !call.isCancelled();
  }

  /** Whether the client is keeping up with what was sent. */
  boolean isReady() {
    return isOpen() && call.isReady();
  }

  synchronized void send(byte[] message) {
    if (outcome == null) {
      if (!headersSent) {
        headersSent = true;
        call.sendHeaders(new Metadata());
      }
      call.sendMessage(message);
    }
  }

  void finish() {
    close(Status.OK);
  }

  private void fail(Problem problem) {
    close(problem.kind().grpc.toStatus().withDescription(problem.detail()));
  }

  private synchronized void close(Status status) {
    if (outcome == null) {
      outcome = status.getCode();
      call.close(status, new Metadata());
    }
  }

  @Override
  public void onMessage(InputStream message) {
    step(() -> conversation.receive(this, read(message)));
  }

  private byte[] read(InputStream message) {
    try {
      long length =
          message instanceof KnownLength ? message.available() : BodyReader.UNKNOWN_LENGTH;
      return services.bodies().read(message, length, lease::take);
    } catch (IOException e) {
      throw new Problem(Problem.Kind.MALFORMED, "The message is not valid gzip: " + e.getMessage());
    } catch (StatusRuntimeException pastTheLimit) {
      throw services.bodies().tooLarge();
    }
  }

  @Override
  public void onHalfClose() {
    step(() -> conversation.endOfRequests(this));
  }

  @Override
  public void onReady() {
    step(() -> conversation.ready(this));
  }

  private void step(Runnable step) {
    synchronized (transfer) {
      working = true;
    }
    try {
      if (isOpen()) {
        step.run();
      }
    } catch (RuntimeException | OutOfMemoryError failure) {
      fail(Problem.of(failure));
    } finally {
      working = false;
    }
  }

  @Override
  public void onComplete() {
    end(Objects.requireNonNullElse(outcome, Status.Code.UNKNOWN));
  }

  @Override
  public void onCancel() {
    Status.Code sent = outcome;
    if (sent != null && sent != Status.Code.OK) {
      end(sent);
    } else {
      end(traffic.wasTooLarge() ? Status.Code.RESOURCE_EXHAUSTED : Status.Code.CANCELLED);
    }
  }

  /** Only now has the transport let go of the replies. */
  private void end(Status.Code code) {
    services.transfers().remove(transfer);
    lease.close();
    services
        .meters()
        .record(
            new RequestMeters.Labels(
                "grpc", call.getMethodDescriptor().getFullMethodName(), format, code),
            System.nanoTime() - start,
            traffic.receivedBytes(),
            traffic.sentBytes());
  }
}
