package tare.handler;

import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.util.FileSystemUtils;
import org.springframework.web.servlet.DispatcherServlet;
import tare.api.MediaTypes;
import tare.api.RequestOptions;
import tare.api.Resource;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Workload;
import tare.service.TareService;

/**
 * What does a request cost between Tomcat and the answer? The timer holds the real service's
 * dispatcher, route, codec, rules and metrics, and the making of a mock request and response. The
 * floor shows all of that without the codec and the rules.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls start first.
public class HandlerBenchmark {
  @Param("recipe-50")
  public String workload;

  @Param({"jackson", "protobuf", "flatbuffers"})
  public String codec;

  @Param({"validate", "floor"})
  public String operation;

  private Path folder;
  private ConfigurableApplicationContext service;
  private DispatcherServlet dispatcher;
  private ServletContext context;
  private String path;
  private String mediaType;
  private List<byte[]> bodies;
  private int turn;

  @Setup
  public void start() throws IOException {
    Contender contender = Catalog.contender(codec);
    Workload<?> messages = Catalog.workload(workload);
    path =
        switch (operation) {
          case "validate" -> Resource.of(messages).path() + "/validate";
          case "floor" -> "/measuring/floor";
          default ->
              throw new IllegalArgumentException(
                  "The operation is validate or floor, not " + operation + ".");
        };
    mediaType = MediaTypes.of(contender.format());
    bodies = encoded(messages, contender.format());
    folder = Files.createTempDirectory("tare-handler");
    service =
        SpringApplication.run(
            TareService.class,
            "--spring.config.location=optional:classpath:/",
            "--server.port=0",
            "--spring.grpc.server.port=0",
            "--tare.measuring=true",
            "--tare.codecs=" + contender.kind(),
            "--tare.data-dir=" + folder);
    dispatcher = service.getBean(DispatcherServlet.class);
    context = dispatcher.getServletContext();
  }

  @Benchmark
  public MockHttpServletResponse request() throws IOException, ServletException {
    turn = (turn + 1) % bodies.size();
    var response = new MockHttpServletResponse();
    var request = new PostedRequest(context, path, mediaType, bodies.get(turn));
    // The floor ignores it, and pays the same for the mock.
    request.setParameter(RequestOptions.PEEK_PARAMETER, "true");
    dispatcher.service(request, response);
    if (response.getStatus() != MockHttpServletResponse.SC_NO_CONTENT) {
      throw new IllegalStateException("The answer was " + response.getContentAsString());
    }
    return response;
  }

  @TearDown
  public void stop() throws IOException {
    service.close();
    FileSystemUtils.deleteRecursively(folder);
  }

  private static <T> List<byte[]> encoded(Workload<T> workload, Format format) {
    return workload.samples().stream()
        .map(Resource.of(workload).clientCodec(format)::encode)
        .toList();
  }
}
