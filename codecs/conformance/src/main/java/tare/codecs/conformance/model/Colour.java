package tare.codecs.conformance.model;

import tare.codecs.runtime.WireNumber;

/** Numbered out of order and with gaps, so that a position is never mistaken for a number. */
public enum Colour {
  @WireNumber(7)
  RED,
  @WireNumber(1)
  GREEN,
  @WireNumber(300)
  BLUE,
  @WireNumber(40_000)
  INFRARED
}
