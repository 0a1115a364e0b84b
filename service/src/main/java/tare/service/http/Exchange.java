package tare.service.http;

import static org.springframework.http.HttpHeaders.ACCEPT;
import static org.springframework.http.HttpHeaders.ACCEPT_ENCODING;
import static org.springframework.http.HttpHeaders.CONTENT_ENCODING;
import static org.springframework.http.HttpHeaders.LOCATION;
import static org.springframework.http.HttpHeaders.VARY;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.HandlerMapping;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Format;
import tare.service.admission.Admission;
import tare.service.admission.BodyReader;
import tare.service.metrics.RequestMeters;
import tare.service.problem.Problem;

/** One request and its response, as a route sees them: a format and plain bytes. */
public final class Exchange {
  static final String BAD_QUERY = "The query is not validly percent-encoded UTF-8.";

  private final HttpServletRequest request;
  private final RequestBody requestBody;
  private final HttpServletResponse response;
  private final BodyReader bodies;
  private final Admission.Lease lease;

  private @Nullable Format format;
  private int receivedBytes;
  private int sentBytes;

  Exchange(
      HttpServletRequest request,
      HttpServletResponse response,
      BodyReader bodies,
      Admission.Lease lease) {
    this.request = request;
    requestBody = new RequestBody(request);
    this.response = response;
    this.bodies = bodies;
    this.lease = lease;
  }

  public Admission.Lease lease() {
    return lease;
  }

  /** The body's format, by its {@code Content-Type}. */
  public Format contentFormat() {
    format = MediaNegotiation.ofContent(request.getContentType());
    return format;
  }

  /** The whole body, decompressed. */
  public byte[] body() {
    Compression compression = EncodingNegotiation.ofContent(header(CONTENT_ENCODING));
    byte[] sent = requestBody.read(bodies, lease);
    receivedBytes = sent.length;
    return compression == null ? sent : decompress(compression, sent);
  }

  private byte[] decompress(Compression compression, byte[] sent) {
    try (InputStream plain = compression.open(sent)) {
      return bodies.read(plain, BodyReader.UNKNOWN_LENGTH, lease::take);
    } catch (IOException e) {
      throw new Problem(
          Problem.Kind.MALFORMED,
          "The body is not valid %s, as its Content-Encoding says: %s"
              .formatted(compression.label(), Objects.toString(e.getMessage(), "it is cut short")));
    }
  }

  public String pathVariable(String name) {
    var variables =
        (Map<?, ?>) request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE);
    return String.valueOf(variables.get(name));
  }

  @Nullable String parameter(String name) {
    String[] values;
    try {
      values = request.getParameterValues(name);
    } catch (InvalidParameterException e) {
      throw new Problem(Problem.Kind.MALFORMED, BAD_QUERY);
    }
    if (values != null && values.length > 1) {
      throw Problem.malformed(name, "is given more than once");
    }
    return values == null ? null : values[0];
  }

  List<String> getHeaderValues(String name) {
    return Collections.list(request.getHeaders(name));
  }

  /** The name by which the client reached the service. */
  String host() {
    return request.getServerName();
  }

  int port() {
    return request.getServerPort();
  }

  /** All the header's lines as one list, which is empty if it is absent. */
  private String header(String name) {
    Enumeration<String> lines = request.getHeaders(name);
    String first = lines.hasMoreElements() ? lines.nextElement() : "";
    return lines.hasMoreElements()
        ? first + "," + String.join(",", Collections.list(lines))
        : first;
  }

  public void replyNoContent() {
    response.setStatus(HttpServletResponse.SC_NO_CONTENT);
  }

  void replyCreated(String location) {
    response.setStatus(HttpServletResponse.SC_CREATED);
    response.setHeader(LOCATION, location);
  }

  /**
   * Sends what the encoder makes for the format and the compression that the client prefers. Size
   * plays no part, or the formats of one message could be treated differently.
   */
  void replyMessage(BiFunction<Format, UnaryOperator<byte[]>, byte[]> encoder) throws IOException {
    response.setHeader(VARY, ACCEPT + ", " + ACCEPT_ENCODING);
    MediaNegotiation.Media media = MediaNegotiation.ofAccept(header(ACCEPT));
    Compression compression = EncodingNegotiation.ofAccept(header(ACCEPT_ENCODING));
    format = media.format();
    byte[] body =
        encoder.apply(
            media.format(), compression == null ? UnaryOperator.identity() : compression::compress);
    lease.keep(body.length);
    replyEncoded(media.name(), compression, body);
  }

  /** Sends a small document of a fixed type, in the encoding that the client prefers. */
  void replyDocument(String contentType, byte[] body) throws IOException {
    response.setHeader(VARY, ACCEPT_ENCODING);
    Compression compression = EncodingNegotiation.ofAccept(header(ACCEPT_ENCODING));
    replyEncoded(contentType, compression, compression == null ? body : compression.compress(body));
  }

  private void replyEncoded(String contentType, @Nullable Compression compression, byte[] body)
      throws IOException {
    if (compression != null) {
      response.setHeader(CONTENT_ENCODING, compression.label());
    }
    reply(contentType, body);
  }

  /** Always states the length, so that framing is the same in every format. */
  public void reply(String contentType, byte[] body) throws IOException {
    sentBytes = body.length;
    response.setContentType(contentType);
    response.setContentLength(body.length);
    response.getOutputStream().write(body);
  }

  void replyProblem(Problem problem) throws IOException {
    lease.keep(0);
    response.setStatus(problem.kind().http.value());
    requestBody.dropRest();
    if (problem.kind() == Problem.Kind.UNAVAILABLE) {
      response.setHeader("Retry-After", "1");
    } else if (problem.kind() == Problem.Kind.UNSUPPORTED && format != null) {
      // The media type was fine, so it is the encoding.
      response.setHeader(ACCEPT_ENCODING, EncodingNegotiation.SUPPORTED);
    }
    reply(
        ProblemDetails.MEDIA_TYPE,
        ProblemDetails.write(problem.kind().http.value(), problem.detail(), problem.faults()));
  }

  void recordIn(RequestMeters meters, String route, long nanos) {
    meters.record(
        new RequestMeters.Labels("http", route, format, response.getStatus()),
        nanos,
        receivedBytes,
        sentBytes);
  }
}
