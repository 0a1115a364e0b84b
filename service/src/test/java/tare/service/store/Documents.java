package tare.service.store;

import java.util.List;
import org.bson.BsonBinary;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.RawBsonDocument;
import org.bson.codecs.BsonDocumentCodec;

/** BSON for the stores' tests. */
public final class Documents {
  private Documents() {}

  public static byte[] of(BsonDocument document) {
    var buffer = new RawBsonDocument(document, new BsonDocumentCodec()).getByteBuffer();
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    return bytes;
  }

  static byte[] named(String name) {
    return of(new BsonDocument("name", new BsonString(name)));
  }

  static byte[] ofSize(int size) {
    return of(new BsonDocument("b", new BsonBinary(new byte[size - 13])));
  }

  static long save(Store store, String name) {
    return store.append("recipes", List.of(named(name)), null)[0];
  }

  static List<Stored> all(Store store) {
    return store.read("recipes", 1, Long.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  static String nameOf(Stored stored) {
    return new RawBsonDocument(stored.document()).getString("name").getValue();
  }
}
