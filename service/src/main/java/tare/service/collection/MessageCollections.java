package tare.service.collection;

import java.util.List;
import org.springframework.stereotype.Component;
import tare.api.Resource;
import tare.service.settings.TareSettings;
import tare.service.store.Store;

/** Every collection, over the one store and the chosen codecs. */
@Component
public final class MessageCollections {
  private final List<MessageCollection<?>> all;

  MessageCollections(TareSettings settings, Store store) {
    all =
        Resource.all().stream()
            .<MessageCollection<?>>map(
                resource -> MessageCollection.open(resource, settings, store))
            .toList();
  }

  public List<MessageCollection<?>> all() {
    return all;
  }
}
