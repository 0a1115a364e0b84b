package tare.service.problem;

import io.grpc.Status;
import java.util.Map;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import tare.codecs.runtime.CodecException;
import tare.service.store.RejectedWriteException;
import tare.service.store.StoreUnavailableException;
import tare.service.store.UnknownOutcomeException;

/** A request's failure. Its message is for the client, and it has no stack trace. */
public final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Each kind with its status in both protocols. */
  public enum Kind {
    MALFORMED(HttpStatus.BAD_REQUEST, Status.Code.INVALID_ARGUMENT),
    NOT_FOUND(HttpStatus.NOT_FOUND, Status.Code.NOT_FOUND),
    WRONG_METHOD(HttpStatus.METHOD_NOT_ALLOWED, Status.Code.UNIMPLEMENTED),
    NOT_ACCEPTABLE(HttpStatus.NOT_ACCEPTABLE, Status.Code.UNIMPLEMENTED),
    CONFLICT(HttpStatus.CONFLICT, Status.Code.ALREADY_EXISTS),
    TOO_LARGE(HttpStatus.CONTENT_TOO_LARGE, Status.Code.RESOURCE_EXHAUSTED),
    UNSUPPORTED(HttpStatus.UNSUPPORTED_MEDIA_TYPE, Status.Code.UNIMPLEMENTED),
    INVALID(HttpStatus.UNPROCESSABLE_CONTENT, Status.Code.INVALID_ARGUMENT),
    INTERNAL(HttpStatus.INTERNAL_SERVER_ERROR, Status.Code.INTERNAL),
    UNAVAILABLE(HttpStatus.SERVICE_UNAVAILABLE, Status.Code.UNAVAILABLE),

    /** Clients such as curl retry 500, 502, 503 and 504, and must not retry this. */
    UNKNOWN_OUTCOME(HttpStatusCode.valueOf(520), Status.Code.UNKNOWN);

    @SuppressWarnings("ImmutableEnumChecker") // Its implementations are immutable.
    public final HttpStatusCode http;

    public final Status.Code grpc;

    Kind(HttpStatusCode http, Status.Code grpc) {
      this.http = http;
      this.grpc = grpc;
    }
  }

  private final Kind kind;
  private final String detail;
  private final transient Map<String, String> faults;

  public Problem(Kind kind, String detail) {
    this(kind, detail, Map.of());
  }

  public Problem(Kind kind, String detail, Map<String, String> faults) {
    super(detail, null, false, false);
    this.kind = kind;
    this.detail = detail;
    this.faults = faults;
  }

  public static Problem malformed(String field, String reason) {
    return new Problem(Kind.MALFORMED, field + ": " + reason, Map.of(field, reason));
  }

  /** A codec's refusal of what the client sent. */
  public static Problem malformed(CodecException refusal) {
    int field = refusal.path().indexOf('.') + 1;
    return field == 0
        ? new Problem(Kind.MALFORMED, "The message is malformed: " + refusal.reason())
        : malformed(refusal.path().substring(field), refusal.reason());
  }

  /** What to tell the client of any failure. */
  public static Problem of(Throwable failure) {
    return switch (failure) {
      case Problem problem -> problem;
      case RejectedWriteException rejection ->
          new Problem(getKind(rejection), String.valueOf(failure.getMessage()));
      case UnknownOutcomeException _ ->
          new Problem(Kind.UNKNOWN_OUTCOME, String.valueOf(failure.getMessage()));
      case StoreUnavailableException _ ->
          new Problem(Kind.UNAVAILABLE, String.valueOf(failure.getMessage()));
      case OutOfMemoryError _ -> {
        LoggerFactory.getLogger(Problem.class)
            .warn("A request ran out of memory. Raise -Xmx, or lower --tare.max-message-size.");
        yield new Problem(Kind.UNAVAILABLE, "The service has too little memory for this request.");
      }
      default -> {
        // An exception's message may quote a body, so only its type and location are logged.
        LoggerFactory.getLogger(Problem.class)
            .error(
                "A request failed with {} at {}",
                failure.getClass().getName(),
                failure.getStackTrace());
        yield new Problem(Kind.INTERNAL, "The service failed. Its log says where.");
      }
    };
  }

  private static Kind getKind(RejectedWriteException rejection) {
    return switch (rejection.getReason()) {
      case DUPLICATE_VALUE -> Kind.CONFLICT;
      case CONSTRAINT_VIOLATION, IDEMPOTENCY_KEY_REUSED -> Kind.INVALID;
      case TOO_LARGE -> Kind.TOO_LARGE;
    };
  }

  /** The same problem, placed in a stream whose messages count from 1. */
  public Problem inMessage(long number) {
    return new Problem(kind, "Message " + number + ": " + detail, faults);
  }

  public Kind kind() {
    return kind;
  }

  public String detail() {
    return detail;
  }

  /** What is wrong with each field or parameter at fault. */
  public Map<String, String> faults() {
    return faults;
  }
}
