package tare.service.collection;

import tare.api.Resource;
import tare.codecs.catalog.Own;
import tare.service.collection.PayloadCollectionResolver.Resolved;
import tare.service.convert.MessageConverter;
import tare.service.settings.TareSettings;
import tare.service.store.Store;

/** One collection's operations, which HTTP and gRPC share. */
public record MessageCollection<T>(Resource<T> resource, Intake<T> intake, Finder<T> finder) {
  static <T> MessageCollection<T> open(Resource<T> resource, TareSettings settings, Store store) {
    MessageConverter<T> converter = new MessageConverter<>(resource, settings.codecs());
    var decoder = new StoredMessageDecoder<>(resource.family().type(), resource.family().bson());
    Resolved stored =
        resource.name().equals(Own.NAME)
            ? new PayloadCollectionResolver(store, resource.storedName(), decoder)
                .resolve(settings.ownCollection())
            : new Resolved(resource.storedName(), false);
    store.openCollection(stored.collection());
    return new MessageCollection<>(
        resource,
        new Intake<>(resource, stored.collection(), converter, store),
        new Finder<>(resource, stored, decoder, converter, store));
  }
}
