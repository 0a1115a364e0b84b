package tare.captures.synthetic;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.util.Random;

/** Pieces of payload. */
public final class Bytes {
  private Bytes() {}

  /** Takes strings and byte arrays. */
  public static byte[] join(Object... pieces) {
    var joined = new ByteArrayOutputStream();
    for (Object piece : pieces) {
      joined.writeBytes(piece instanceof String text ? text.getBytes(ISO_8859_1) : (byte[]) piece);
    }
    return joined.toByteArray();
  }

  /** Binary, with zero bytes in it, and about twice as long as it would be compressed. */
  public static byte[] body(int length) {
    var random = new Random(length);
    byte[] body = new byte[length];
    for (int i = 0; i < length; i++) {
      body[i] = (byte) (random.nextInt(16) * 17);
    }
    return body;
  }

  public static String get(String target) {
    return "GET " + target + " HTTP/1.1\r\nHost: example.test\r\n\r\n";
  }

  public static String okHead(int length) {
    return "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: "
        + length
        + "\r\n\r\n";
  }

  public static byte[] ok(int length) {
    return join(okHead(length), body(length));
  }
}
