package tare.codecs.conformance.model;

import org.jspecify.annotations.Nullable;

/** Each scalar with and without presence. Nothing in it is required. */
@SuppressWarnings("ArrayRecordComponent")
public record Scalars(
    String text,
    boolean flag,
    int count,
    long serial,
    float ratio,
    double amount,
    byte[] blob,
    @Nullable String maybeText,
    @Nullable Boolean maybeFlag,
    @Nullable Integer maybeCount,
    @Nullable Long maybeSerial,
    @Nullable Float maybeRatio,
    @Nullable Double maybeAmount,
    byte @Nullable [] maybeBlob,
    @Nullable Colour maybeColour) {
  /** In another order than the message. */
  public record Peek(
      @Nullable Colour maybeColour, String text, @Nullable Integer maybeCount, double amount) {}
}
