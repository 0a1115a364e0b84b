package com.example.shop;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.WireNumber;

/**
 * An order today. The lock file, {@code tare-codecs.lock}, records these numbers and reserves those
 * of removed members. A new component needs no {@code WireNumber}.
 */
public record Order(
    @WireNumber(5) Status status,
    @WireNumber(4) String city,
    @WireNumber(2) String customer,
    @WireNumber(7) @Nullable LocalDate due,
    @WireNumber(6) List<Line> lines,
    @WireNumber(1) long id) {

  public enum Status {
    @WireNumber(4)
    SHIPPED,
    @WireNumber(1)
    OPEN,
    @WireNumber(3)
    PAID
  }

  public record Line(
      @WireNumber(4) BigDecimal price,
      @WireNumber(2) int quantity,
      @WireNumber(1) String product) {}

  /** What {@code peek} reads, without building the lines. */
  public record Peek(String customer, int lines) {}
}
