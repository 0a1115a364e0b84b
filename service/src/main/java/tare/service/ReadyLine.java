package tare.service;

import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import tare.service.settings.Addresses;
import tare.service.settings.TareSettings;
import tare.service.store.Store;

/** Says where the service is. Programs that start it wait for this line and read the ports. */
@Component
final class ReadyLine {
  private final Addresses addresses;
  private final TareSettings settings;
  private final Store store;

  ReadyLine(Addresses addresses, TareSettings settings, Store store) {
    this.addresses = addresses;
    this.settings = settings;
    this.store = store;
  }

  @EventListener(ApplicationReadyEvent.class)
  void print() {
    System.out.println(
        "Tare is serving HTTP on http://%s and gRPC on %s, with the %s codecs and its data in %s"
            .formatted(
                addresses.http(), addresses.grpc(), settings.codecsName(), store.location()));
  }
}
