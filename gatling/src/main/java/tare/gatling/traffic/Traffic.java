package tare.gatling.traffic;

import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tare.api.MediaTypes;
import tare.api.RequestOptions;
import tare.api.Resource;
import tare.api.Rpc;
import tare.codecs.runtime.DecodingException;
import tare.gatling.plan.Case;
import tare.report.latency.LoadCase;
import tare.report.latency.LoadCase.Transport;

/** A case's requests for one server, and the judge of their replies. */
public final class Traffic {
  private final Case subject;
  private final List<Call> calls;
  private final HttpShape shape;
  private final String name;
  private final String locationPrefix;
  private final String encoding;
  private final @Nullable MethodDescriptor<byte[], byte[]> method;
  private final AtomicLong rotation = new AtomicLong();

  public Traffic(Case subject, List<Call> calls) {
    this.subject = subject;
    this.calls = calls;
    Resource<?> resource = Resource.of(subject.workload());
    LoadCase described = subject.described();
    shape = HttpShape.of(subject);
    name =
        "%s, %s, %s"
            .formatted(described.job(), LoadCase.label(subject.model()), described.contender());
    locationPrefix = resource.path() + "/";
    encoding = subject.compression() == null ? "identity" : described.compression();
    method =
        subject.transport() == Transport.HTTP
            ? null
            : rpc(subject).descriptor(resource, subject.format());
  }

  private static Rpc rpc(Case subject) {
    boolean streamed = subject.transport() == Transport.GRPC_STREAM;
    return switch (subject.operation()) {
      case GET -> streamed ? Rpc.GET_MANY : Rpc.GET;
      case SAVE -> streamed ? Rpc.SAVE_MANY : Rpc.SAVE;
      case PAGE -> Rpc.GET_PAGE;
      case VALIDATE, FLOOR -> streamed ? Rpc.VALIDATE_MANY : Rpc.VALIDATE;
    };
  }

  public Case subject() {
    return subject;
  }

  /** What Gatling's report calls it. */
  public String name() {
    return name;
  }

  public HttpShape shape() {
    return shape;
  }

  /** Null over HTTP. */
  public @Nullable MethodDescriptor<byte[], byte[]> method() {
    return method;
  }

  /** A gRPC call takes ownership of its metadata, so each needs a new one. */
  public Metadata createMetadata() {
    Metadata metadata = new Metadata();
    if (subject.operation() == LoadCase.Operation.VALIDATE) {
      metadata.put(RequestOptions.PEEK_METADATA, "true");
    }
    return metadata;
  }

  public Call next() {
    return calls.get((int) (rotation.getAndIncrement() % calls.size()));
  }

  /** What is wrong with an HTTP response, or null. {@code header} gives "" for an absent one. */
  public @Nullable String fault(Call call, int status, UnaryOperator<String> header, byte[] body) {
    int expected = subject.reads() ? 200 : subject.saves() ? 201 : 204;
    if (status != expected) {
      return "status " + status;
    }
    if (subject.saves() && !header.apply("Location").contains(locationPrefix)) {
      return "no Location";
    }
    if (!subject.reads()) {
      return faultIn(call, List.of(body));
    }
    if (!header.apply("Content-Type").startsWith(MediaTypes.of(subject.format()))) {
      return "the wrong Content-Type";
    }
    String coding = header.apply("Content-Encoding");
    return fault(call, coding.isEmpty() ? "identity" : coding, List.of(body));
  }

  /** What is wrong with a reply's decompressed messages and the compression they had, or null. */
  public @Nullable String fault(Call call, String coding, List<byte[]> replies) {
    return coding.equals(encoding) ? faultIn(call, replies) : "the wrong compression";
  }

  private static @Nullable String faultIn(Call call, List<byte[]> replies) {
    try {
      return call.check().test(replies) ? null : "the wrong content";
    } catch (DecodingException e) {
      return "a malformed reply";
    }
  }
}
