package tare.service;

import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.ComponentScan;
import tare.service.settings.TareSettings;
import tare.service.startup.Arguments;
import tare.service.startup.StartFailure;

/** Saves, finds and validates messages over HTTP and gRPC. */
@SpringBootConfiguration(proxyBeanMethods = false)
@ChosenAutoConfiguration
@ComponentScan
@EnableConfigurationProperties(TareSettings.class)
@SuppressWarnings("PrivateConstructorForUtilityClass") // Spring makes an instance.
public final class TareService {
  private static final String USAGE =
      """
      Usage: java -jar service.jar [SETTING...]
      Saves, finds and validates messages in JSON, Protocol Buffers and FlatBuffers, over HTTP and
      gRPC. Once it runs, http://127.0.0.1:8080/ lists its routes, with commands to try.

        --server.port=8080              HTTP; 0 takes a free port
        --spring.grpc.server.port=9090  gRPC; 0 takes a free port
        --server.address=127.0.0.1      and --spring.grpc.server.address: where to listen
        --tare.codecs=direct            or stock
        --tare.data-dir=tare-data       the embedded store's directory
        --spring.mongodb.uri=URI        store in MongoDB instead
        --tare.own-collection=NAME      the stored collection of /api/own; found by content if unset
        --tare.max-message-size=8MB     the largest request\
      """;

  public static void main(String[] arguments) {
    if (List.of(arguments).contains("--help") || List.of(arguments).contains("-h")) {
      System.out.println(USAGE);
      return;
    }
    try {
      Arguments.check(arguments);
      SpringApplication.run(TareService.class, arguments);
    } catch (RuntimeException failure) {
      System.err.println(StartFailure.explain(failure));
      System.exit(1);
    }
  }
}
