package tare.codecs.conformance.model;

import java.util.List;
import tare.codecs.runtime.WireNumber;

/**
 * Has a required enum and a required record, and pinned numbers on both sides of a one-byte tag.
 */
public record Part(
    @WireNumber(17) Colour colour,
    @WireNumber(2) Label label,
    @WireNumber(15) List<Integer> sizes,
    @WireNumber(1) String note) {
  public record Peek(Colour colour, Label label) {}
}
