package tare.service.collection;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tare.api.Resource;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.DecodingException;
import tare.codecs.runtime.Page;
import tare.codecs.runtime.Refusal;
import tare.service.admission.Admission;
import tare.service.convert.MessageConverter;
import tare.service.problem.Problem;
import tare.service.store.Store;
import tare.service.store.Stored;

/** Reads one collection's messages, asking for their memory before it loads them. */
public final class Finder<T> {
  /** JSON can spend six bytes on a character, and the reply is copied once it is written. */
  private static final long WORK_PER_BYTE = 20;

  /** MongoDB reads a document to learn its size, and each may be megabytes. */
  private static final int SIZES_AT_ONCE = 32;

  /** A short page asks for messages of up to this size with their sizes, to save a second query. */
  private static final int SMALL_BYTES = 16 * 1024;

  private static final Pattern ID = Pattern.compile("[1-9][0-9]{0,17}");

  /** Loaded documents, and the offset after them if more follow. */
  public record Run(List<Stored> documents, @Nullable Long nextOffset) {
    public long bytes() {
      return documents.stream().mapToLong(Stored::size).sum();
    }

    private Run unloaded() {
      return new Run(
          documents.stream().map(each -> new Stored(each.id(), each.size(), null)).toList(),
          nextOffset);
    }
  }

  private final String name;
  private final String collection;
  private final MessageConverter<T> converter;
  private final boolean isShared;
  private final StoredMessageDecoder<T> decoder;
  private final PageEncoder<T> pageEncoder;
  private final Store store;

  Finder(
      Resource<T> resource,
      PayloadCollectionResolver.Resolved stored,
      StoredMessageDecoder<T> decoder,
      MessageConverter<T> converter,
      Store store) {
    name = resource.name();
    collection = stored.collection();
    isShared = stored.isShared();
    pageEncoder = new PageEncoder<>(resource, converter);
    this.decoder = decoder;
    this.converter = converter;
    this.store = store;
  }

  /**
   * Returns the encoded message.
   *
   * @param finish applied to the encoded bytes, as compression is
   */
  public byte[] get(String id, Format format, UnaryOperator<byte[]> finish, Admission.Lease lease) {
    List<Stored> found = List.of();
    if (ID.matcher(id).matches()) {
      long number = Long.parseLong(id);
      found = store.read(collection, number, number, 1, Admission.FREE_BYTES);
    }
    if (!found.isEmpty() && found.getFirst().document() == null) {
      found = load(found, lease);
    }
    if (found.isEmpty()) {
      throw new Problem(
          Problem.Kind.NOT_FOUND, "There is no id " + Refusal.quote(id) + " in " + name + ".");
    }
    return encode(found.getFirst(), format, finish, lease);
  }

  public byte[] encode(
      Stored stored, Format format, UnaryOperator<byte[]> finish, Admission.Lease lease) {
    return lease.produce(
        WORK_PER_BYTE * stored.size(),
        () -> finish.apply(converter.encode(format, decode(stored))));
  }

  /** Returns the encoded page. It ends at the same message in every format. */
  public byte[] page(
      Window window, Format format, UnaryOperator<byte[]> finish, Admission.Lease lease) {
    Run run = run(window, Resource.PAGE_BYTES, lease);
    return lease.produce(
        WORK_PER_BYTE * run.bytes(),
        () -> finish.apply(pageEncoder.encode(toPage(run), run, format)));
  }

  private Page<T> toPage(Run run) {
    List<T> items = new ArrayList<>(run.documents().size());
    List<String> ids = new ArrayList<>(run.documents().size());
    for (Stored stored : run.documents()) {
      items.add(decode(stored));
      ids.add(Long.toString(stored.id()));
    }
    return new Page<>(items, ids, run.nextOffset());
  }

  /**
   * Loads the start of the window, up to this many bytes but at least one message. The lease must
   * hold nothing that is still needed.
   */
  public Run run(Window window, int maxBytes, Admission.Lease lease) {
    int limit = Math.min(window.limit(), Window.MAX_LIMIT);
    if (limit >= SIZES_AT_ONCE || !lease.tryTake((limit + 1L) * SMALL_BYTES)) {
      return loaded(choose(window.offset(), limit, maxBytes, 0), lease);
    }
    Run run = choose(window.offset(), limit, maxBytes, SMALL_BYTES);
    if (run.documents().stream().allMatch(stored -> stored.document() != null)) {
      lease.keep(run.bytes());
      return run;
    }
    run = run.unloaded();
    lease.keep(0);
    return loaded(run, lease);
  }

  private Run loaded(Run sizes, Admission.Lease lease) {
    return sizes.documents().isEmpty()
        ? sizes
        : new Run(load(sizes.documents(), lease), sizes.nextOffset());
  }

  /** Finds where the run ends, and loads only the messages of at most {@code loadBytes}. */
  private Run choose(long start, int limit, int maxBytes, int loadBytes) {
    List<Stored> chosen = new ArrayList<>();
    long bytes = 0;
    long offset = start;
    boolean more = offset < Long.MAX_VALUE;
    while (more) {
      // One past the limit shows whether more follow.
      int step = Math.min(limit - chosen.size() + 1, SIZES_AT_ONCE);
      List<Stored> sizes = store.read(collection, offset + 1, Long.MAX_VALUE, step, loadBytes);
      for (Stored next : sizes) {
        bytes += next.size();
        if (chosen.size() == limit || (bytes > maxBytes && !chosen.isEmpty())) {
          return new Run(chosen, offset);
        }
        chosen.add(next);
        offset = next.id();
      }
      more = sizes.size() == step;
    }
    return new Run(chosen, null);
  }

  private List<Stored> load(List<Stored> sizes, Admission.Lease lease) {
    lease.take(sizes.stream().mapToLong(Stored::size).sum());
    return store.read(
        collection, sizes.getFirst().id(), sizes.getLast().id(), sizes.size(), Integer.MAX_VALUE);
  }

  private T decode(Stored stored) {
    byte[] document = Objects.requireNonNull(stored.document());
    // The BSON codec skips unknown fields and supplies defaults, which would change the message.
    if (isShared) {
      return decoder
          .decodeLosslessly(document)
          .orElseThrow(() -> createMismatch(stored, "another schema of the payload stored it"));
    }
    try {
      return decoder.decode(document);
    } catch (DecodingException mismatch) {
      throw createMismatch(stored, String.valueOf(mismatch.getMessage()));
    }
  }

  private Problem createMismatch(Stored stored, String cause) {
    return new Problem(
        Problem.Kind.INTERNAL,
        "The stored document %d of %s no longer fits the model: %s"
            .formatted(stored.id(), collection, cause));
  }
}
