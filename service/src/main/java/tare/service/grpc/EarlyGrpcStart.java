package tare.service.grpc;

import org.springframework.context.SmartLifecycle;
import org.springframework.grpc.server.lifecycle.GrpcServerLifecycle;
import org.springframework.stereotype.Component;

/**
 * Starts the gRPC server before the HTTP server, so that its port is open and known at the first
 * HTTP response. {@link GrpcServerLifecycle} still stops it, in its own phase.
 */
@Component
final class EarlyGrpcStart implements SmartLifecycle {
  private final GrpcServerLifecycle server;

  EarlyGrpcStart(GrpcServerLifecycle server) {
    this.server = server;
  }

  @Override
  public int getPhase() {
    return 0;
  }

  @Override
  public void start() {
    server.start();
  }

  @Override
  public void stop() {
    server.stop();
  }

  @Override
  public boolean isRunning() {
    return server.isRunning();
  }
}
