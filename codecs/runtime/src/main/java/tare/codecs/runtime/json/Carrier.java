package tare.codecs.runtime.json;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Inspection;
import tare.codecs.runtime.Presence;
import tare.codecs.runtime.Refusal;
import tools.jackson.core.JsonParser;

/**
 * A Java type that no format has: how it travels as a plain value in the binary formats, and as its
 * {@code toString} in JSON and BSON.
 *
 * @param <W> the plain value
 */
public final class Carrier<J, W> {
  private static final long NANOS_PER_SECOND = 1_000_000_000;
  private static final int UUID_BYTES = 16;
  private static final int UUID_LENGTH = 36;

  /** Jackson's own limit. Parsing takes more than linear time. */
  private static final int LONGEST_DECIMAL = 1000;

  public static final Carrier<BigDecimal, String> DECIMAL =
      new Carrier<>(
          "a decimal",
          Carrier::decimal,
          BigDecimal::toString,
          Carrier::decimal,
          JsonValues::readDecimal);
  public static final Carrier<JsonText, String> JSON_TEXT =
      new Carrier<>("JSON", JsonText::of, JsonText::toString, JsonText::of, JsonText::read);
  public static final Carrier<Instant, Long> INSTANT =
      new Carrier<>(
          "a time with an offset",
          Carrier::parseInstant,
          Carrier::nanos,
          Instant.EPOCH::plusNanos,
          null);
  public static final Carrier<LocalDate, Integer> DATE =
      new Carrier<>(
          "a date", LocalDate::parse, Carrier::day, day -> LocalDate.ofEpochDay(day), null);
  public static final Carrier<UUID, byte[]> UUID =
      new Carrier<>("a UUID", Carrier::uuid, Carrier::bytes, Carrier::uuid, null);
  public static final Carrier<Long, Long> QUOTED_LONG =
      new Carrier<>("a long", Long::valueOf, value -> value, value -> value, null);
  public static final Carrier<BigDecimal, String> QUOTED_DECIMAL =
      new Carrier<>("a decimal", Carrier::decimal, BigDecimal::toString, Carrier::decimal, null);

  private final String description;
  private final Function<String, J> fromText;
  private final Function<J, W> toWire;
  private final Function<W, J> fromWire;

  /** How JSON reads it, unless it is a string there. */
  private final @Nullable Function<JsonParser, J> readBare;

  private Carrier(
      String description,
      Function<String, J> fromText,
      Function<J, W> toWire,
      Function<W, J> fromWire,
      @Nullable Function<JsonParser, J> readBare) {
    this.description = description;
    this.fromText = fromText;
    this.toWire = toWire;
    this.fromWire = fromWire;
    this.readBare = readBare;
  }

  public W toWire(J value) {
    return toWire.apply(requireReadable(value));
  }

  /** Returns {@code value}, unless it is too long for every format's decoder. */
  public J requireReadable(J value) {
    if (value instanceof BigDecimal decimal && decimal.toString().length() > LONGEST_DECIMAL) {
      throw new Refusal("the decimal has more than " + LONGEST_DECIMAL + " characters");
    }
    return Objects.requireNonNull(value);
  }

  /** Throws if the format that {@code inspection} stands for cannot write {@code value}. */
  public void inspect(J value, Inspection inspection) {
    inspection.leaf(value);
    var _ =
        switch (inspection) {
          case NESTING -> value;
          case NULLS -> requireReadable(value);
          case NULLS_AND_TEXT -> toWire(value);
        };
  }

  public J required(@Nullable W wire, String field) {
    return Presence.required(nullable(wire, field), field);
  }

  public @Nullable J nullable(@Nullable W wire, String field) {
    try {
      return wire == null ? null : fromWire.apply(wire);
    } catch (RuntimeException e) {
      throw Refusal.inField(field, new Refusal("the value is not " + description));
    }
  }

  public J parse(String text) {
    try {
      return fromText.apply(text);
    } catch (RuntimeException e) {
      throw new Refusal(Refusal.quote(text) + " is not " + description);
    }
  }

  public J read(JsonParser parser) {
    return readBare == null ? parse(JsonValues.readString(parser)) : readBare.apply(parser);
  }

  boolean isQuoted() {
    return readBare == null;
  }

  private static BigDecimal decimal(String text) {
    if (text.length() > LONGEST_DECIMAL) {
      throw new NumberFormatException();
    }
    return new BigDecimal(text);
  }

  /** Jackson also accepts {@code +0000} and {@code +00}, but no other offset without a colon. */
  private static Instant parseInstant(String text) {
    String trimmed = text.trim();
    return Instant.parse(
        trimmed.endsWith("+0000") || trimmed.endsWith("+00")
            ? trimmed.substring(0, trimmed.lastIndexOf('+')) + "Z"
            : trimmed);
  }

  private static long nanos(Instant time) {
    try {
      return Math.addExact(
          Math.multiplyExact(time.getEpochSecond(), NANOS_PER_SECOND), time.getNano());
    } catch (ArithmeticException e) {
      throw new Refusal("the time is outside the binary formats' range, 1678 to 2261", e);
    }
  }

  private static int day(LocalDate date) {
    try {
      return Math.toIntExact(date.toEpochDay());
    } catch (ArithmeticException e) {
      throw new Refusal("the date is outside the binary formats' range, 2^31 days from 1970", e);
    }
  }

  /** The JDK would also take, and pad, shorter groups. */
  private static UUID uuid(String text) {
    if (text.length() != UUID_LENGTH) {
      throw new IllegalArgumentException();
    }
    return java.util.UUID.fromString(text);
  }

  private static UUID uuid(byte[] bytes) {
    if (bytes.length != UUID_BYTES) {
      throw new IllegalArgumentException();
    }
    ByteBuffer halves = ByteBuffer.wrap(bytes);
    return new UUID(halves.getLong(), halves.getLong());
  }

  private static byte[] bytes(UUID id) {
    return ByteBuffer.allocate(UUID_BYTES)
        .putLong(id.getMostSignificantBits())
        .putLong(id.getLeastSignificantBits())
        .array();
  }
}
