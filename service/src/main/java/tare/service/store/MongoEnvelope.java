package tare.service.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import org.bson.BsonArray;
import org.bson.BsonBinaryReader;
import org.bson.BsonBinaryWriter;
import org.bson.BsonDocument;
import org.bson.BsonInt32;
import org.bson.BsonInt64;
import org.bson.BsonNull;
import org.bson.BsonObjectId;
import org.bson.BsonString;
import org.bson.BsonValue;
import org.bson.RawBsonDocument;
import org.bson.conversions.Bson;
import org.bson.io.BasicOutputBuffer;
import org.jspecify.annotations.Nullable;
import tare.service.store.RejectedWriteException.Reason;

/**
 * A message as MongoDB holds it: {@code {_id, formatVersion, message}}, plus any batch id and
 * idempotency key. Its bytes are copied, never parsed, and its own field names cannot clash with
 * these.
 */
final class MongoEnvelope {
  static final String ID = "_id";
  static final String BATCH = "batch";
  static final String KEY = "idempotencyKey";
  static final String DIGEST = "digest";
  private static final String VERSION = "formatVersion";
  private static final String MESSAGE = "message";

  /** The length, the three fields but for the message's own bytes, and the closing zero. */
  private static final int OVERHEAD = 4 + (5 + 8) + (15 + 4) + 9 + 1;

  static final int MAX_MESSAGE_BYTES = (16 << 20) - OVERHEAD;

  private static final int BATCH_BYTES = 1 + BATCH.length() + 1 + 12;
  private static final int EMPTY_DOCUMENT_BYTES = 5;

  private MongoEnvelope() {}

  /** Returns why {@link #wrap} cannot take the append's document at {@code index}, if it cannot. */
  static Optional<RejectedWriteException> findRejection(
      Append append, int index, @Nullable BsonObjectId batch) {
    byte[] message = append.documents.get(index);
    if (message.length < EMPTY_DOCUMENT_BYTES
        || ByteBuffer.wrap(message).order(ByteOrder.LITTLE_ENDIAN).getInt(0) != message.length) {
      return Optional.of(
          new RejectedWriteException(
              Reason.CONSTRAINT_VIOLATION, index, "The message is not a BSON document."));
    }
    int limit = MAX_MESSAGE_BYTES - countOptionalBytes(getKey(append, index), batch);
    return message.length <= limit
        ? Optional.empty()
        : Optional.of(
            new RejectedWriteException(
                Reason.TOO_LARGE,
                index,
                "With its idempotency key or batch id, the message is over MongoDB's 16 MiB."));
  }

  private static Append.@Nullable Key getKey(Append append, int index) {
    return index == 0 ? append.key : null;
  }

  private static int countOptionalBytes(Append.@Nullable Key key, @Nullable BsonObjectId batch) {
    return (batch == null ? 0 : BATCH_BYTES)
        + (key == null ? 0 : countBytes(KEY, key.value()) + countBytes(DIGEST, key.digest()));
  }

  /** The type, the name, the length, the value and two terminating zeros. */
  private static int countBytes(String name, String value) {
    return 1 + name.length() + 4 + value.getBytes(UTF_8).length + 2;
  }

  static RawBsonDocument wrap(long id, Append append, int index, @Nullable BsonObjectId batch) {
    byte[] message = append.documents.get(index);
    Append.Key key = getKey(append, index);
    ByteBuffer bytes = ByteBuffer.wrap(message).order(ByteOrder.LITTLE_ENDIAN);
    BasicOutputBuffer envelope =
        new BasicOutputBuffer(OVERHEAD + countOptionalBytes(key, batch) + message.length);
    try (BsonBinaryWriter writer = new BsonBinaryWriter(envelope);
        BsonBinaryReader reader = new BsonBinaryReader(bytes)) {
      writer.writeStartDocument();
      writer.writeInt64(ID, id);
      writer.writeInt32(VERSION, Database.FORMAT_VERSION);
      if (batch != null) {
        writer.writeObjectId(BATCH, batch.getValue());
      }
      if (key != null) {
        writer.writeString(KEY, key.value());
        writer.writeString(DIGEST, key.digest());
      }
      writer.writeName(MESSAGE);
      writer.pipe(reader);
      writer.writeEndDocument();
    }
    return new RawBsonDocument(envelope.getInternalBuffer(), 0, envelope.getSize());
  }

  /**
   * Has the server send, in place of a message of more than {@code loadBytes}, its size. A size
   * that was stored with the message would be wrong after an edit.
   */
  static BsonDocument projection(int loadBytes) {
    BsonString message = new BsonString("$" + MESSAGE);
    BsonDocument size = new BsonDocument("$bsonSize", message);
    BsonDocument isDocument =
        operator("$eq", new BsonDocument("$type", message), new BsonString("object"));
    BsonDocument messageOrSize =
        operator("$cond", operator("$lte", size, new BsonInt32(loadBytes)), message, size);
    return new BsonDocument(VERSION, new BsonInt32(1))
        .append(BATCH, new BsonInt32(1))
        .append(MESSAGE, operator("$cond", isDocument, messageOrSize, BsonNull.VALUE));
  }

  /** Reads what {@link #projection} leaves. */
  static Stored unwrap(String collection, RawBsonDocument envelope) {
    long id = idOf(envelope);
    BsonValue version = envelope.get(VERSION);
    if (version == null || !version.isNumber()) {
      throw unreadable(collection, id, "has no " + VERSION + ", so Tare did not write it");
    }
    if (version.asNumber().doubleValue() != Database.FORMAT_VERSION) {
      throw unreadable(
          collection, id, Database.describeOtherFormat(version.asNumber().longValue()));
    }
    BsonValue message = envelope.get(MESSAGE);
    if (message instanceof BsonInt32 size) {
      return new Stored(id, size.getValue(), null);
    }
    if (message instanceof RawBsonDocument loaded) {
      ByteBuffer bytes = loaded.getByteBuffer().asNIO();
      byte[] document = new byte[bytes.remaining()];
      bytes.get(document);
      return new Stored(id, document.length, document);
    }
    throw unreadable(collection, id, "holds no " + MESSAGE);
  }

  /** A tool that exports and imports may have changed the kind of number. */
  static long idOf(RawBsonDocument envelope) {
    return envelope.getNumber(ID).longValue();
  }

  /** A range of numbers matches only numbers, so other programs' ObjectIds are ignored. */
  static Bson matchIds(long first, long last) {
    return new BsonDocument(
        ID, new BsonDocument("$gte", new BsonInt64(first)).append("$lte", new BsonInt64(last)));
  }

  private static BsonDocument operator(String name, BsonValue... operands) {
    return new BsonDocument(name, new BsonArray(List.of(operands)));
  }

  private static StoreUnavailableException unreadable(String collection, long id, String fault) {
    return new StoreUnavailableException(
        "Document " + id + " of " + collection + " " + fault + ".", null);
  }
}
