package tare.codecs.own.input;

import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * One message.
 *
 * @param ordinal how many messages come before it in the payload
 * @param json minified, with each number as it was spelled
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or changed.
public record Sample(int ordinal, Path file, int line, byte[] json) {
  private static final JsonMapper EXACT =
      JsonMapper.builder().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS).build();

  /** A tree whose numbers have all their digits. */
  public static JsonNode exactTree(byte[] json) {
    return EXACT.readTree(json);
  }

  public static long checksum(List<Sample> samples) {
    CRC32 sum = new CRC32();
    samples.forEach(sample -> sum.update(sample.json()));
    return sum.getValue();
  }

  public JsonNode tree() {
    try {
      return exactTree(json);
    } catch (JacksonException | NumberFormatException e) {
      throw new PayloadException(place() + ", has a number that not even a BigDecimal holds.");
    }
  }

  public String place() {
    return file + ", the message at line " + line;
  }
}
