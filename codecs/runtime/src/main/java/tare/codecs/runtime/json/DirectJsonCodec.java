package tare.codecs.runtime.json;

import java.util.function.Function;
import tare.codecs.runtime.GeneratedCodec;
import tare.codecs.runtime.Inspection;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;

/** The base of the generated {@code jackson-direct} codecs. */
public abstract class DirectJsonCodec<T, P> extends GeneratedCodec<T, P> implements KeyMemory {
  private final KeyCountingFactory factory;

  protected DirectJsonCodec(String rootName, int envelopeLevels) {
    super(rootName);
    factory = new ArrayParser.Factory(JsonSettings.newFactory(envelopeLevels));
  }

  @Override
  public final int rememberedKeys() {
    return factory.rememberedKeys();
  }

  @Override
  protected final Inspection inspection() {
    return Inspection.NULLS;
  }

  @Override
  protected final byte[] writeMessage(T value) {
    JsonWriter out = JsonWriter.acquire();
    try {
      write(out, value);
      return out.toByteArray();
    } finally {
      out.release();
    }
  }

  @Override
  protected final T readMessage(byte[] payload) {
    return parse(payload, this::read);
  }

  @Override
  protected final P readProjection(byte[] payload) {
    return parse(payload, this::project);
  }

  private <R> R parse(byte[] payload, Function<JsonReader, R> root) {
    try (JsonParser parser = factory.createParser(ObjectReadContext.empty(), payload)) {
      parser.nextToken();
      JsonReader in = new JsonReader(parser);
      R value = root.apply(in);
      in.expectEnd();
      return value;
    }
  }

  protected abstract void write(JsonWriter out, T value);

  protected abstract T read(JsonReader in);

  protected abstract P project(JsonReader in);
}
