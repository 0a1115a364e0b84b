package tare.report.result;

import java.util.List;

/**
 * What a result says of the user's payload. It holds none of its keys or values.
 *
 * @param measured how many of the distinct messages the measurements rotate through
 * @param minified bytes of the messages, duplicates included, without white space
 * @param writtenJson the mean bytes that the JSON codecs write for the same messages
 * @param jsonTextShare the part of those bytes that has no schema, from 0 to 1
 * @param peek the fields that peek reads, by number
 * @param jvmOptions what every measured JVM needs for this payload
 */
public record PayloadInfo(
    int messages,
    int distinct,
    int measured,
    Sizes minified,
    double writtenJson,
    double jsonTextShare,
    String peek,
    List<String> jvmOptions,
    List<Note> notes) {
  /** Where a build with a payload leaves this record on the class path. */
  public static final String RESOURCE = "tare/own/payload.json";

  /** Above this, the binary formats would mostly be carrying JSON. */
  public static final double MOST_JSON_TEXT = 0.10;

  /** In bytes. */
  public record Sizes(int smallest, double mean, int largest) {}

  /**
   * One finding.
   *
   * @param paths where it applies, for the build's output; in a result only if an older Tare saved
   *     it
   */
  public record Note(String text, List<String> paths) {}

  public boolean allowsRanking() {
    return jsonTextShare <= MOST_JSON_TEXT;
  }
}
