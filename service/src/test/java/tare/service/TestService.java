package tare.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tare.api.MediaTypes;
import tare.api.Resource;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.harness.ServiceProcess;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The real jar in a process of its own, with an HTTP/1.1 client for it. */
public final class TestService implements AutoCloseable {
  public static final Path JAR = Path.of("target", "service.jar");

  /** The heap that the manual promises is enough. No test runs long enough to repay C2's work. */
  private static final List<String> JVM_OPTIONS =
      List.of("-Xmx512m", "-XX:+ExitOnOutOfMemoryError", "-XX:TieredStopAtLevel=1");

  private static final Map<Contender.Kind, TestService> SHARED = new ConcurrentHashMap<>();

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final ServiceProcess process;

  /** An answer, whole. */
  public record Reply(HttpResponse<byte[]> response) {
    public int status() {
      return response.statusCode();
    }

    public byte[] body() {
      return response.body();
    }

    public String text() {
      return new String(body(), StandardCharsets.UTF_8);
    }

    /** Null if it is absent. */
    public String header(String name) {
      return response.headers().firstValue(name).orElse(null);
    }

    public JsonNode json() {
      return JsonMapper.shared().readTree(body());
    }

    public Reply expect(int status) {
      assertThat(status()).as(() -> "the status of " + text()).isEqualTo(status);
      return this;
    }

    /** Checks that it is problem details of this status, and returns the detail. */
    public String problem(int status) {
      expect(status);
      assertThat(header("Content-Type")).startsWith("application/problem+json");
      assertThat(json().get("status").intValue()).isEqualTo(status);
      assertThat(text()).doesNotContain("Exception", "tare.model", "\\tat ");
      return json().get("detail").stringValue();
    }
  }

  private TestService(ServiceProcess process) {
    this.process = process;
  }

  public static TestService start(String... arguments) {
    try {
      return new TestService(ServiceProcess.start(JAR, JVM_OPTIONS, List.of(arguments)));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** One that all tests share, so it holds their messages too. It stops with this JVM. */
  public static TestService shared(Contender.Kind codecs) {
    return SHARED.computeIfAbsent(codecs, kind -> start("--tare.codecs=" + kind));
  }

  public ServiceProcess process() {
    return process;
  }

  /** Headers are names and values in turn. */
  public HttpRequest.Builder request(String path, String... headers) {
    var request =
        HttpRequest.newBuilder(process.baseUrl().resolve(path)).timeout(Duration.ofSeconds(90));
    return headers.length == 0 ? request : request.headers(headers);
  }

  public Reply send(HttpRequest.Builder request) {
    try {
      return new Reply(http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  public Reply get(String path, String... headers) {
    return send(request(path, headers));
  }

  public Reply get(String path, Format format) {
    return get(path, "Accept", MediaTypes.of(format));
  }

  public Reply post(String path, Format format, byte[] body, String... headers) {
    return send(
        request(path, headers)
            .header("Content-Type", MediaTypes.of(format))
            .POST(BodyPublishers.ofByteArray(body)));
  }

  public Reply postJson(String path, String json) {
    return post(path, Format.JSON, json.getBytes(StandardCharsets.UTF_8));
  }

  /** Saves the message, and returns its path. */
  public <T> String save(Resource<T> resource, Format format, T message) {
    byte[] body = resource.codec(format, Contender.Kind.DIRECT).encode(message);
    return post(resource.path(), format, body).expect(201).header("Location");
  }

  public <T> T load(Resource<T> resource, Format format, String path) {
    return resource
        .codec(format, Contender.Kind.DIRECT)
        .decode(get(path, format).expect(200).body());
  }

  /** The sum of a Prometheus metric's series whose lines hold all these parts. */
  public double metric(String name, String... parts) {
    return get("/actuator/prometheus")
        .expect(200)
        .text()
        .lines()
        .filter(line -> line.startsWith(name) && Stream.of(parts).allMatch(line::contains))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .sum();
  }

  /** The id in a message's path. Ids are dense, so it is also the offset after that message. */
  public static long idOf(String path) {
    return Long.parseLong(path.substring(path.lastIndexOf('/') + 1));
  }

  @Override
  public void close() {
    process.close();
  }
}
