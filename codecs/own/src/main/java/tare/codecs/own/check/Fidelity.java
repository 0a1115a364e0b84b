package tare.codecs.own.check;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Contender;
import tare.codecs.generator.schema.Schema;
import tare.codecs.own.input.CountedSample;
import tare.codecs.own.input.Notes;
import tare.codecs.own.input.PayloadException;
import tare.codecs.own.input.Sample;
import tare.codecs.own.input.Samples;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.CodecException;
import tare.codecs.stock.RootFamily;

/** Sends every sample through every codec, and compares what comes back with the original. */
public final class Fidelity<T> {
  /**
   * What the JSON codecs write for the samples, each weighted by its frequency.
   *
   * @param jsonTextShare the part of it that has no schema, from 0 to 1
   */
  public record Written(double meanBytes, double jsonTextShare) {}

  private final Codec<T> json;
  private final Codec<T> stockJson;
  private final Map<String, Codec<T>> codecs = new LinkedHashMap<>();
  private final JsonComparison comparison;

  private Fidelity(RootFamily<T> family, Schema schema, Notes notes) {
    json = family.jacksonDirect();
    stockJson = family.jackson();
    comparison = new JsonComparison(schema, notes);
    for (Contender contender : Catalog.contenders()) {
      contender
          .whyMissing(family)
          .ifPresentOrElse(
              remedy -> notes.add(contender.name() + " is not measured. " + remedy),
              () -> codecs.put(contender.name(), contender.factory().create(family)));
    }
    codecs.put("the stored form", family.bson());
  }

  public static <T> Written check(
      RootFamily<T> family, Schema schema, Samples samples, Notes notes) {
    Fidelity<T> fidelity = new Fidelity<>(family, schema, notes);
    long bytes = 0;
    long jsonTextBytes = 0;
    for (CountedSample counted : samples.distinct()) {
      Sample sample = counted.sample();
      long previousTextBytes = fidelity.comparison.jsonTextBytes();
      try {
        bytes += (long) counted.count() * fidelity.check(sample.json());
      } catch (CodecException | JsonComparison.Changed e) {
        throw new PayloadException(sample.place() + ", does not fit the schema: " + e.getMessage());
      }
      jsonTextBytes += counted.count() * (fidelity.comparison.jsonTextBytes() - previousTextBytes);
    }
    return new Written(bytes / (double) samples.total(), jsonTextBytes / (double) bytes);
  }

  private int check(byte[] original) {
    T message = json.decode(original);
    byte[] written = json.encode(message);
    comparison.compare(original, written);
    expectSame("jackson, reading the original,", written, json.encode(stockJson.decode(original)));
    expectSame("jackson's text", written, stockJson.encode(message));
    codecs.forEach((name, codec) ->
        expectSame(name, written, json.encode(codec.decode(codec.encode(message)))));
    return written.length;
  }

  private static void expectSame(String what, byte[] expected, byte[] actual) {
    int at = Arrays.mismatch(expected, actual);
    if (at >= 0) {
      throw new JsonComparison.Changed(
          what, "differs from jackson-direct at byte " + at + " of the JSON");
    }
  }
}
