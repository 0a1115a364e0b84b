package tare.report.wire;

import org.jspecify.annotations.Nullable;

/**
 * A request and its response. Either is null if the capture lacks it.
 *
 * @param connection the {@link Connection#id}
 * @param frame the number of the frame in which it starts
 * @param path without its query, and with {@link #HIDDEN_SEGMENT} for each hidden segment
 */
public record Exchange(
    long connection,
    long frame,
    String protocol,
    String method,
    String path,
    @Nullable Integer status,
    @Nullable Message request,
    @Nullable Message response) {
  /** Stands for a method or path that the capture does not show. */
  public static final String UNKNOWN = "?";

  /** Stands for a path segment that is not known to be part of a route. */
  public static final String HIDDEN_SEGMENT = "{id}";
}
