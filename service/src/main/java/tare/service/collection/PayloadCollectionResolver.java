package tare.service.collection;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.bson.BsonBinaryWriter;
import org.bson.RawBsonDocument;
import org.bson.io.BasicOutputBuffer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tare.codecs.catalog.Own;
import tare.service.startup.StartRefusedException;
import tare.service.store.Store;
import tare.service.store.StoreUnavailableException;
import tare.service.store.Stored;
import tare.service.store.UnknownOutcomeException;

/**
 * Finds the stored collection of a user payload. A collection is named by the fingerprint of the
 * schema that created it, which changes whenever inference does. So a schema that has no messages
 * of its own continues a collection whose messages it reads losslessly, and records that binding.
 */
final class PayloadCollectionResolver {
  private static final Logger LOG = LoggerFactory.getLogger(PayloadCollectionResolver.class);
  private static final String BINDINGS = "tare_own_bindings";
  private static final Pattern NAME = Pattern.compile(Own.NAME + "_[0-9a-f]{32}");
  private static final String SETTING = "--tare.own-collection";
  private static final int MAX_SAMPLE_COUNT = 1000;
  private static final int MAX_SAMPLE_BYTES = 16 << 20;

  /**
   * The result.
   *
   * @param isShared whether another schema created or continued the collection, and so may have
   *     stored messages that this one cannot represent
   */
  record Resolved(String collection, boolean isShared) {}

  private record Binding(String schema, String collection) {}

  private record Candidate(String collection, int sampleCount) {}

  private final Store store;
  private final String schema;
  private final StoredMessageDecoder<?> decoder;

  /** {@code schema} is the name that a new collection of this schema gets. */
  PayloadCollectionResolver(Store store, String schema, StoredMessageDecoder<?> decoder) {
    this.store = store;
    this.schema = schema;
    this.decoder = decoder;
  }

  /** {@code requested} is the collection that the user named, if any. */
  Resolved resolve(@Nullable String requested) {
    List<String> existing =
        store.listCollections(Own.NAME + "_").stream().filter(NAME.asMatchPredicate()).toList();
    List<Binding> bindings = readBindings();
    String bound =
        bindings.reversed().stream()
            .filter(binding -> binding.schema().equals(schema))
            .map(Binding::collection)
            .findFirst()
            .orElse(schema);
    if (requested != null && !requested.equals(schema) && !existing.contains(requested)) {
      throw new StartRefusedException(
          "%s=%s names no stored collection. The store has %s."
              .formatted(SETTING, requested, existing),
          null);
    }
    String collection =
        requested != null ? requested : existing.contains(bound) ? bound : findCompatible(existing);
    if (!collection.equals(bound)) {
      writeBinding(collection);
    }
    boolean isShared =
        !collection.equals(schema)
            || bindings.stream()
                .anyMatch(
                    each -> each.collection().equals(schema) && !each.schema().equals(schema));
    return new Resolved(collection, isShared);
  }

  private String findCompatible(List<String> existing) {
    List<String> compatible =
        existing.stream()
            .map(name -> new Candidate(name, countCompatibleSamples(name)))
            .filter(candidate -> candidate.sampleCount() > 0)
            .sorted(comparingInt(Candidate::sampleCount).reversed())
            .map(Candidate::collection)
            .toList();
    String chosen = compatible.isEmpty() ? schema : compatible.getFirst();
    List<String> others = existing.stream().filter(name -> !name.equals(chosen)).toList();
    if (!others.isEmpty()) {
      LOG.info(
          "/api/own uses the collection {}. The store also has {}, which {} can select.",
          chosen,
          others,
          SETTING);
    }
    return chosen;
  }

  /** Checks the oldest messages, and returns 0 if any of them does not fit the schema. */
  private int countCompatibleSamples(String collection) {
    int count = 0;
    long byteCount = 0;
    long lastId = 0;
    List<Stored> sizes = store.read(collection, 1, Long.MAX_VALUE, MAX_SAMPLE_COUNT, 0);
    while (count < sizes.size() && byteCount < MAX_SAMPLE_BYTES) {
      byteCount += sizes.get(count).size();
      lastId = sizes.get(count++).id();
    }
    return store.read(collection, 1, lastId, count, Integer.MAX_VALUE).stream()
            .allMatch(stored -> decoder.decodeLosslessly(getDocument(stored)).isPresent())
        ? count
        : 0;
  }

  private List<Binding> readBindings() {
    return store.read(BINDINGS, 1, Long.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE).stream()
        .map(stored -> new RawBsonDocument(getDocument(stored)))
        .map(binding ->
            new Binding(
                binding.getString("schema").getValue(), binding.getString("collection").getValue()))
        .toList();
  }

  private void writeBinding(String collection) {
    BasicOutputBuffer buffer = new BasicOutputBuffer();
    try (BsonBinaryWriter writer = new BsonBinaryWriter(buffer)) {
      writer.writeStartDocument();
      writer.writeString("schema", schema);
      writer.writeString("collection", collection);
      writer.writeEndDocument();
    }
    try {
      store.append(BINDINGS, List.of(buffer.toByteArray()), null);
    } catch (StoreUnavailableException | UnknownOutcomeException _) {
      // Reads work without the binding, and the next start tries again.
    }
  }

  private static byte[] getDocument(Stored stored) {
    return Objects.requireNonNull(stored.document());
  }
}
