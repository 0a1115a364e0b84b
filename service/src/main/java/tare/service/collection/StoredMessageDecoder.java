package tare.service.collection;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonNumber;
import org.bson.BsonSerializationException;
import org.bson.BsonValue;
import org.bson.RawBsonDocument;
import org.bson.codecs.BsonDocumentCodec;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.CodecException;
import tare.codecs.runtime.DecodingException;
import tare.codecs.runtime.bson.BsonCodec;

/** Decodes stored messages, including those stored under another schema of the same JSON. */
final class StoredMessageDecoder<T> {
  private final Class<T> type;
  private final BsonCodec<T> codec;

  StoredMessageDecoder(Class<T> type, BsonCodec<T> codec) {
    this.type = type;
    this.codec = codec;
  }

  /** Throws {@link DecodingException} if the document does not fit the model. */
  T decode(byte[] document) {
    try {
      return codec.decode(document);
    } catch (DecodingException mismatch) {
      return decodeLosslessly(document).orElseThrow(() -> mismatch);
    }
  }

  /** Returns empty if the model would drop, change or add a value. */
  Optional<T> decodeLosslessly(byte[] document) {
    try {
      BsonDocument converted = StoredFormConverter.convert(parse(document), type).asDocument();
      ByteBuffer buffer =
          new RawBsonDocument(converted, new BsonDocumentCodec()).getByteBuffer().asNIO();
      byte[] bytes = new byte[buffer.remaining()];
      buffer.get(bytes);
      T message = codec.decode(bytes);
      return isEquivalent(converted, parse(codec.encode(message)))
          ? Optional.of(message)
          : Optional.empty();
    } catch (CodecException | BsonSerializationException | IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  private static BsonDocument parse(byte[] document) {
    return new RawBsonDocument(document).decode(new BsonDocumentCodec());
  }

  /** Ignores key order, number types, and the difference between absent, null and an empty list. */
  private static boolean isEquivalent(@Nullable BsonValue first, @Nullable BsonValue second) {
    return switch (first) {
      case BsonDocument left when second instanceof BsonDocument right ->
          Stream.concat(left.keySet().stream(), right.keySet().stream())
              .distinct()
              .allMatch(key -> isEquivalent(left.get(key), right.get(key)));
      case BsonArray left when second instanceof BsonArray right ->
          left.size() == right.size()
              && IntStream.range(0, left.size())
                  .allMatch(index -> isEquivalent(left.get(index), right.get(index)));
      case BsonNumber left when second instanceof BsonNumber right ->
          left.longValue() == right.longValue()
              && Double.compare(left.doubleValue(), right.doubleValue()) == 0;
      case null, default -> isAbsent(first) ? isAbsent(second) : Objects.equals(first, second);
    };
  }

  private static boolean isAbsent(@Nullable BsonValue value) {
    return value == null || value.isNull() || (value instanceof BsonArray list && list.isEmpty());
  }
}
