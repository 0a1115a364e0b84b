package tare.codecs.stock;

import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Presence;
import tare.codecs.runtime.json.JsonChoice;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.PropertyMetadata;
import tools.jackson.databind.PropertyName;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** Teaches databind a {@code OneOf}. It only picks the member, which databind reads and writes. */
public abstract class JacksonChoice<T> {
  /** A member's type, and whether any of its lists or maps may hold null. */
  public record Member(TypeReference<?> type, boolean holdsNulls) {}

  private final Class<T> type;
  private final JsonChoice choice;
  private final List<Member> members;

  protected JacksonChoice(Class<T> type, JsonChoice choice, Member... members) {
    this.type = type;
    this.choice = choice;
    this.members = List.of(members);
  }

  protected abstract T create(int member, Object value);

  protected abstract @Nullable Object member(T value, int member);

  public final JacksonModule module() {
    return new SimpleModule(type.getName())
        .addDeserializer(type, new Reader())
        .addSerializer(type, new Writer());
  }

  private final class Reader extends ValueDeserializer<T> {
    private List<ValueDeserializer<Object>> readers = List.of();

    @Override
    public void resolve(DeserializationContext context) {
      readers = members.stream().map(member -> readerOf(member, context)).toList();
    }

    private static ValueDeserializer<Object> readerOf(
        Member member, DeserializationContext context) {
      JavaType type = context.getTypeFactory().constructType(member.type());
      PropertyMetadata rules =
          PropertyMetadata.STD_OPTIONAL.withNulls(
              Nulls.FAIL, member.holdsNulls() ? Nulls.SET : Nulls.FAIL);
      return context.findContextualValueDeserializer(
          type, new BeanProperty.Std(PropertyName.construct("value"), type, null, null, rules));
    }

    /** Lets a member contain the choice itself. */
    @Override
    public boolean isCachable() {
      return true;
    }

    @Override
    public T deserialize(JsonParser parser, DeserializationContext context) {
      JsonChoice.Chosen chosen = choice.choose(parser);
      return create(
          chosen.member(), readers.get(chosen.member()).deserialize(chosen.parser(), context));
    }
  }

  private final class Writer extends ValueSerializer<T> {
    private List<ValueSerializer<Object>> writers = List.of();

    @Override
    public void resolve(SerializationContext context) {
      writers =
          members.stream()
              .map(member ->
                  context.findPrimaryPropertySerializer(
                      context.getTypeFactory().constructType(member.type()), null))
              .toList();
    }

    @Override
    public void serialize(T value, JsonGenerator out, SerializationContext context) {
      int written = 0;
      for (int i = 0; i < writers.size(); i++) {
        Object member = member(value, i);
        if (member != null) {
          Presence.exactlyOne(++written);
          writers.get(i).serialize(member, out, context);
        }
      }
      Presence.exactlyOne(written);
    }
  }
}
