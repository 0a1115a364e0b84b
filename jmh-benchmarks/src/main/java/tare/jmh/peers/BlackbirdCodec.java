package tare.jmh.peers;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import tare.codecs.runtime.json.JsonSettings;
import tare.codecs.stock.RecordInstantiator;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.module.blackbird.BlackbirdModule;

/** Jackson 3 with Blackbird, which replaces its reflective calls, on the stock codec's factory. */
final class BlackbirdCodec<T> extends PeerCodec<T> {
  private final ObjectWriter writer;
  private final ObjectReader reader;

  BlackbirdCodec(Class<T> type) {
    JsonMapper mapper =
        JsonMapper.builder(JsonSettings.newFactory(0))
            .addModule(new BlackbirdModule())
            .addModule(RecordInstantiator.createModule())
            .annotationIntrospector(new Annotations())
            .build();
    writer = mapper.writerFor(type);
    reader = mapper.readerFor(type);
  }

  @Override
  byte[] write(T value) {
    return writer.writeValueAsBytes(value);
  }

  @Override
  T read(byte[] payload) {
    return reader.readValue(payload);
  }

  private static final class Annotations extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1;

    @Override
    public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
      return AbsentValues.given(member.getAnnotation(JsonInclude.class));
    }
  }
}
