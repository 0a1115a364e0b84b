package tare.codecs.stock;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import java.util.function.Consumer;
import tare.codecs.runtime.GeneratedCodec;
import tare.codecs.runtime.Inspection;
import tare.codecs.runtime.Presence;
import tare.codecs.runtime.json.JsonSettings;
import tare.codecs.runtime.json.KeyCountingFactory;
import tare.codecs.runtime.json.KeyMemory;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * The base of the generated {@code jackson} codecs: databind with a reused reader and writer. The
 * model's rules reach it as annotations on mix-ins, and cost it no pass of their own.
 */
public abstract class JacksonCodec<T, P> extends GeneratedCodec<T, P> implements KeyMemory {
  private final KeyCountingFactory factory;
  private final ObjectWriter writer;
  private final ObjectReader reader;
  private final ObjectReader projectionReader;

  protected JacksonCodec(
      String rootName,
      int envelopeLevels,
      TypeReference<T> type,
      TypeReference<P> projection,
      Consumer<JsonMapper.Builder> addMixIns) {
    super(rootName);
    factory = JsonSettings.newFactory(envelopeLevels);
    JsonMapper.Builder builder = strict(JsonMapper.builder(factory));
    addMixIns.accept(builder);
    JsonMapper mapper = builder.build();
    writer = mapper.writerFor(type);
    reader = mapper.readerFor(type);
    projectionReader = mapper.readerFor(projection);
  }

  private static JsonMapper.Builder strict(JsonMapper.Builder builder) {
    return builder
        .addModule(StrictValues.module())
        .addModule(RecordInstantiator.createModule())
        .addHandler(EmptyKeys.READER)
        .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
        .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
        .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
        .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
        .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
        .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
        .disable(EnumFeature.READ_ENUMS_USING_TO_STRING, EnumFeature.WRITE_ENUMS_USING_TO_STRING)
        // A record's other methods, such as isEmpty(), are not part of the message.
        .changeDefaultVisibility(visibility ->
            visibility
                .withVisibility(PropertyAccessor.GETTER, Visibility.NONE)
                .withVisibility(PropertyAccessor.IS_GETTER, Visibility.NONE))
        .withCoercionConfigDefaults(coercions ->
            coercions
                .setCoercion(CoercionInputShape.String, CoercionAction.Fail)
                .setCoercion(CoercionInputShape.EmptyString, CoercionAction.Fail)
                .setAcceptBlankAsEmpty(false));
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
    return writer.writeValueAsBytes(value);
  }

  @Override
  protected final T readMessage(byte[] payload) {
    return Presence.required(reader.readValue(payload), "");
  }

  @Override
  protected final P readProjection(byte[] payload) {
    return Presence.required(projectionReader.readValue(payload), "");
  }
}
