package tare.codecs.stock;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.json.Carrier;
import tare.codecs.runtime.json.JsonText;
import tare.codecs.runtime.json.JsonValues;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.jackson.RawSerializer;

/** Gives databind the readers in {@link JsonValues}. */
public final class StrictValues {
  private StrictValues() {}

  static JacksonModule module() {
    return new SimpleModule()
        .addDeserializer(String.class, new Text())
        .addDeserializer(double.class, new Strict<>(JsonValues::readDouble, 0d, 0d))
        .addDeserializer(Double.class, new Strict<>(JsonValues::readDouble, null, 0d))
        .addDeserializer(float.class, new Strict<>(JsonValues::readFloat, 0f, 0f))
        .addDeserializer(Float.class, new Strict<>(JsonValues::readFloat, null, 0f))
        .addDeserializer(byte[].class, new Strict<>(JsonValues::readBytes, null, new byte[0]))
        .addDeserializer(BigDecimal.class, new Carried<>(Carrier.DECIMAL))
        .addDeserializer(Instant.class, new Carried<>(Carrier.INSTANT))
        .addDeserializer(LocalDate.class, new Carried<>(Carrier.DATE))
        .addDeserializer(UUID.class, new Carried<>(Carrier.UUID))
        .addDeserializer(JsonText.class, new Carried<>(Carrier.JSON_TEXT))
        .addSerializer(JsonText.class, new RawSerializer<>(JsonText.class))
        .setSerializerModifier(new EmptyKeys());
  }

  /** A class of its own, so that the commonest value costs no further indirect call. */
  private static final class Text extends ValueDeserializer<String> {
    @Override
    public String deserialize(JsonParser parser, DeserializationContext context) {
      return JsonValues.readString(parser);
    }

    @Override
    public String getEmptyValue(DeserializationContext context) {
      return "";
    }
  }

  /** Reads a list as its length, for a projection. */
  public static final class Count extends Strict<Integer> {
    public Count() {
      super(JsonValues::readCount, 0, 0);
    }
  }

  /** Reads a long from a string. */
  public static final class QuotedLong extends Carried<Long> {
    public QuotedLong() {
      super(Carrier.QUOTED_LONG);
    }
  }

  /** Reads a decimal from a string. */
  public static final class QuotedDecimal extends Carried<BigDecimal> {
    public QuotedDecimal() {
      super(Carrier.QUOTED_DECIMAL);
    }
  }

  /** Databind's own readers would also take a number for a time, and base64 for a UUID. */
  static class Carried<J> extends ValueDeserializer<J> {
    private final Carrier<J, ?> carrier;

    Carried(Carrier<J, ?> carrier) {
      this.carrier = carrier;
    }

    @Override
    public J deserialize(JsonParser parser, DeserializationContext context) {
      return carrier.read(parser);
    }
  }

  static class Strict<V> extends ValueDeserializer<V> {
    private final Function<JsonParser, V> read;
    private final @Nullable V whenNull;
    private final V empty;

    Strict(Function<JsonParser, V> read, @Nullable V whenNull, V empty) {
      this.read = read;
      this.whenNull = whenNull;
      this.empty = empty;
    }

    @Override
    public V deserialize(JsonParser parser, DeserializationContext context) {
      return read.apply(parser);
    }

    @Override
    public @Nullable V getNullValue(DeserializationContext context) {
      return whenNull;
    }

    @Override
    public V getEmptyValue(DeserializationContext context) {
      return empty;
    }
  }
}
