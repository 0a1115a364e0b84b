package tare.codecs.runtime.bson;

import java.nio.charset.StandardCharsets;

/** A field's name in a document. */
public final class BsonKey {

  /** With the closing zero. */
  final byte[] bytes;

  private BsonKey(String name) {
    bytes = (name + '\0').getBytes(StandardCharsets.UTF_8);
  }

  /** The JSON key, with what BSON cannot hold or a query cannot name escaped as in a URL. */
  public static BsonKey key(String jsonKey) {
    String escaped =
        jsonKey.replace("%", "%25").replace("$", "%24").replace(".", "%2E").replace("\0", "%00");
    return new BsonKey(escaped.isEmpty() ? "%" : escaped);
  }

  boolean isAt(byte[] document, int position) {
    if (document.length - position < bytes.length) {
      return false;
    }
    for (int i = 0; i < bytes.length; i++) {
      if (document[position + i] != bytes[i]) {
        return false;
      }
    }
    return true;
  }
}
