package tare.service.collection;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tare.api.Resource;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.EncodingException;
import tare.codecs.runtime.bson.BsonCodec;
import tare.service.admission.Admission;
import tare.service.convert.MessageConverter;
import tare.service.problem.Problem;
import tare.service.rules.FaultList;
import tare.service.rules.Rules;
import tare.service.store.Store;

/** Validates the messages that arrive for one collection, and stores the valid ones. */
public final class Intake<T> {
  /** Two bytes of protobuf can become a message object, a record, and a place in two lists. */
  private static final long WORK_PER_BYTE = 40;

  /** Sharing lets a byte stand for 16, each of which takes two as text and three to store. */
  private static final long WORK_PER_FLATBUFFERS_BYTE = 80;

  /** Validating a body of this size waits for no memory, in any format. */
  public static final long NEVER_WAITS_BYTES =
      Admission.FREE_WORK_BYTES / WORK_PER_FLATBUFFERS_BYTE;

  private final String collection;
  private final MessageConverter<T> converter;
  private final BsonCodec<T> bson;
  private final Rules<T> rules;
  private final Store store;

  Intake(Resource<T> resource, String collection, MessageConverter<T> converter, Store store) {
    this.collection = collection;
    bson = resource.family().bson();
    rules = Rules.of(resource.family().type());
    this.converter = converter;
    this.store = store;
  }

  /**
   * Returns the rules' violations, and throws the {@link Problem} that a save would for any other
   * error in the message.
   *
   * @param peek whether to read only the fields that the rules need, and skip the store's limit
   */
  public FaultList validate(Format format, byte[] body, boolean peek, Admission.Lease lease) {
    return lease.compute(work(format, body), () -> findFaults(format, body, peek));
  }

  private static long work(Format format, byte[] body) {
    return body.length * (format == Format.FLATBUFFERS ? WORK_PER_FLATBUFFERS_BYTE : WORK_PER_BYTE);
  }

  private FaultList findFaults(Format format, byte[] body, boolean peek) {
    FaultList faults = new FaultList();
    if (peek && rules instanceof Rules.Peeking<T> peeking) {
      peeking.checkProjection(converter.peek(format, body), faults);
      return faults;
    }
    T message = converter.decode(format, body);
    rules.check(message, faults);
    if (!faults.isEmpty()) {
      return faults;
    }
    // A smaller body would have to grow 2,000 times to pass the store's limit.
    if (!peek && body.length > NEVER_WAITS_BYTES) {
      var _ = encodeForStore(message);
    } else if (format == Format.JSON) {
      // Only JSON can encode half a surrogate pair, which a save would reject.
      try {
        bson.checkWritable(message);
      } catch (EncodingException error) {
        throw Problem.malformed(error);
      }
    }
    return faults;
  }

  /** Returns the stored form of a valid message, which the lease then holds. */
  public byte[] prepare(Format format, byte[] body, Admission.Lease lease) {
    return lease.produce(work(format, body), () -> toDocument(format, body));
  }

  private byte[] toDocument(Format format, byte[] body) {
    T message = converter.decode(format, body);
    FaultList faults = new FaultList();
    rules.check(message, faults);
    if (!faults.isEmpty()) {
      throw faults.toProblem();
    }
    return encodeForStore(message);
  }

  private byte[] encodeForStore(T message) {
    try {
      return bson.encodeWithin(message, store.maxDocumentBytes())
          .orElseThrow(this::tooLargeToStore);
    } catch (EncodingException refusal) {
      throw Problem.malformed(refusal);
    }
  }

  private Problem tooLargeToStore() {
    return new Problem(
        Problem.Kind.TOO_LARGE,
        "With its fields' names, the message is over the store's limit of %d bytes."
            .formatted(store.maxDocumentBytes()));
  }

  /** Stores all that {@link #prepare} returned or none of it, and returns the ids. */
  public List<String> store(List<byte[]> documents, @Nullable String idempotencyKey) {
    return Arrays.stream(store.append(collection, documents, idempotencyKey))
        .mapToObj(Long::toString)
        .toList();
  }

  public String save(
      Format format, byte[] body, @Nullable String idempotencyKey, Admission.Lease lease) {
    return store(List.of(prepare(format, body, lease)), idempotencyKey).getFirst();
  }
}
