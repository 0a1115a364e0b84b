package tare.service.settings;

import com.google.common.net.HostAndPort;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;
import org.springframework.grpc.server.lifecycle.GrpcServerStartedEvent;
import org.springframework.stereotype.Component;

/** Where the two servers listen, once they have started and port 0 has become a real one. */
@Component
public final class Addresses {
  private final Environment environment;
  private volatile int grpcPort;

  Addresses(Environment environment) {
    this.environment = environment;
  }

  @EventListener
  void grpcStarted(GrpcServerStartedEvent event) {
    grpcPort = event.getPort();
  }

  public String http() {
    return join("server.address", environment.getProperty("local.server.port", Integer.class, 0));
  }

  public String grpc() {
    return join("spring.grpc.server.address", grpcPort);
  }

  public int grpcPort() {
    return grpcPort;
  }

  private String join(String hostSetting, int port) {
    String host = environment.getProperty(hostSetting, "");
    return HostAndPort.fromParts(host.isBlank() ? "0.0.0.0" : host, port).toString();
  }
}
