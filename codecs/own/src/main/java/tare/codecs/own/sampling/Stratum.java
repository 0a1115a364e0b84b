package tare.codecs.own.sampling;

/**
 * Messages of similar size, of which one is measured for all.
 *
 * @param ordinal the position of that representative in the payload
 * @param size the representative's minified bytes
 * @param count the number of messages, duplicates included
 * @param totalBytes the minified bytes of those messages
 */
public record Stratum(int ordinal, int size, int count, long totalBytes) {
  /** {@code count}, corrected for the representative's deviation from the stratum's mean size. */
  public double computeWeight() {
    return totalBytes / (double) size;
  }
}
