package tare.service.http;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ScheduledExecutorService;
import org.springframework.boot.tomcat.autoconfigure.TomcatServerProperties;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tare.service.admission.Admission;
import tare.service.admission.HeapLimits;
import tare.service.admission.TransferMonitor;

/** Sets Tomcat's protocols, limits and valves. */
@Configuration(proxyBeanMethods = false)
class TomcatConfiguration {
  @Bean
  WebServerFactoryCustomizer<TomcatServletWebServerFactory> tomcatCustomizer(
      Admission admission,
      HeapLimits limits,
      TomcatServerProperties properties,
      ScheduledExecutorService monitorTimer) {
    Duration timeout = Objects.requireNonNull(properties.getConnectionTimeout());
    var transfers = new TransferMonitor(admission, limits.getMaxHttpRequests(), timeout);
    var connections = new ConnectionMonitor(timeout);
    return tomcat -> {
      tomcat.setProtocol(MonitoredHttpProtocol.class.getName());
      tomcat.addEngineValves(new TransferValve());
      tomcat.addContextCustomizers(
          context -> context.getParent().getPipeline().addValve(new ProblemValve()));
      tomcat.addConnectorCustomizers(connector -> {
        connector.addUpgradeProtocol(new CleartextHttp2(connector, transfers, connections));
        var protocol = (MonitoredHttpProtocol) connector.getProtocolHandler();
        // A client that sends Expect gets 413 before it sends a body that is too large.
        protocol.setContinueResponseTiming("onRead");
        protocol.setMaxConnections(
            Math.min(properties.getMaxConnections(), limits.getMaxHttpConnections()));
        protocol.startMonitoring(transfers, connections, monitorTimer);
      });
    };
  }
}
