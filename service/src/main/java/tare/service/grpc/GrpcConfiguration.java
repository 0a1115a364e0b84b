package tare.service.grpc;

import io.grpc.BindableService;
import io.grpc.DecompressorRegistry;
import io.grpc.netty.NettyServerBuilder;
import io.grpc.protobuf.services.ProtoReflectionService;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.springframework.boot.tomcat.autoconfigure.TomcatServerProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.grpc.server.ServerBuilderCustomizer;
import tare.api.CallCodecs;
import tare.codecs.catalog.Format;
import tare.service.admission.Admission;
import tare.service.admission.HeapLimits;
import tare.service.admission.TransferMonitor;
import tare.service.collection.MessageCollection;
import tare.service.collection.MessageCollections;
import tare.service.settings.TareSettings;

/** Adds the collections' services to Spring's gRPC server, under the same limits as HTTP. */
@Configuration(proxyBeanMethods = false)
class GrpcConfiguration {
  /** Fixed, or the window would grow, and with it what a client can park here unread. */
  private static final int WINDOW_BYTES = 1024 * 1024;

  @Bean
  TransferMonitor callMonitor(
      Admission admission,
      HeapLimits limits,
      TomcatServerProperties tomcat,
      ScheduledExecutorService monitorTimer) {
    var monitor =
        new TransferMonitor(
            admission,
            limits.getMaxGrpcCalls(),
            Objects.requireNonNull(tomcat.getConnectionTimeout()));
    monitor.scheduleSampling(monitorTimer);
    return monitor;
  }

  @Bean
  DecompressorRegistry decompressorRegistry() {
    return DecompressorRegistry.getDefaultInstance().with(new StrictGzip(), /* advertised= */ true);
  }

  /** The older version of reflection, which some tools still ask for. Boot adds the newer. */
  @Bean
  @SuppressWarnings("deprecation")
  BindableService olderReflection() {
    return ProtoReflectionService.newInstance();
  }

  @Bean
  ServerBuilderCustomizer<NettyServerBuilder> collectionServices(
      MessageCollections collections, Methods methods, TareSettings settings) {
    return server -> {
      for (MessageCollection<?> collection : collections.all()) {
        for (Format format : CallCodecs.FORMATS) {
          server.addService(
              new CollectionService(collection, format, settings.maxStoredBytes()).bind(methods));
        }
      }
      server
          .directExecutor()
          .callExecutor(new CallExecutors(Executors.newVirtualThreadPerTaskExecutor()))
          .maxInboundMessageSize(settings.maxMessageBytes())
          .flowControlWindow(WINDOW_BYTES)
          .addStreamTracerFactory(Traffic.factory());
    };
  }
}
