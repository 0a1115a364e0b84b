package tare.api;

import io.grpc.Metadata;

/** The names of a request's options, in HTTP and as gRPC metadata. */
public final class RequestOptions {
  /** The header that makes a save safe to retry. */
  public static final String IDEMPOTENCY_KEY_HEADER = "Idempotency-Key";

  /** The query parameter that lets validate read only the fields that the rules need. */
  public static final String PEEK_PARAMETER = "peek";

  public static final Metadata.Key<String> IDEMPOTENCY_KEY_METADATA =
      Metadata.Key.of(IDEMPOTENCY_KEY_HEADER, Metadata.ASCII_STRING_MARSHALLER);
  public static final Metadata.Key<String> PEEK_METADATA =
      Metadata.Key.of(PEEK_PARAMETER, Metadata.ASCII_STRING_MARSHALLER);

  private RequestOptions() {}
}
