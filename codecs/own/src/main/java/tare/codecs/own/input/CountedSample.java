package tare.codecs.own.input;

/**
 * A distinct message.
 *
 * @param sample its first occurrence
 * @param count how often it occurs in the payload
 */
public record CountedSample(Sample sample, int count) {
  /** The minified bytes of one occurrence. */
  public int size() {
    return sample.json().length;
  }

  /** The minified bytes of all occurrences. */
  public long countBytes() {
    return (long) count * size();
  }
}
