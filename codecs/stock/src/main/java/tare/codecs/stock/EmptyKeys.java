package tare.codecs.stock;

import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.PropertyName;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.DeserializationProblemHandler;
import tools.jackson.databind.deser.SettableBeanProperty;
import tools.jackson.databind.deser.bean.BuilderBasedDeserializer;
import tools.jackson.databind.ser.BeanPropertyWriter;
import tools.jackson.databind.ser.ValueSerializerModifier;
import tools.jackson.databind.util.NameTransformer;

/**
 * No annotation can give a property the empty name. So its mix-in names it {@link #STAND_IN}, with
 * the empty alias for reading, and this renames it for writing.
 */
public final class EmptyKeys extends ValueSerializerModifier {
  public static final String STAND_IN = "\0(the empty key)";

  private static final long serialVersionUID = 1;

  private static final NameTransformer TO_EMPTY =
      new NameTransformer() {
        @Override
        public String transform(String name) {
          return "";
        }

        @Override
        public String reverse(String name) {
          return STAND_IN;
        }
      };

  /** A record finds the alias by name. A builder's matcher cannot, and asks this. */
  static final DeserializationProblemHandler READER =
      new DeserializationProblemHandler() {
        @Override
        public boolean handleUnknownProperty(
            DeserializationContext context,
            JsonParser parser,
            ValueDeserializer<?> reader,
            Object builder,
            String name) {
          SettableBeanProperty property =
              name.isEmpty() && reader instanceof BuilderBasedDeserializer fields
                  ? fields.findProperty(PropertyName.construct(STAND_IN))
                  : null;
          if (property != null) {
            property.deserializeAndSet(parser, context, builder);
          }
          return property != null;
        }
      };

  EmptyKeys() {}

  @Override
  public List<BeanPropertyWriter> orderProperties(
      SerializationConfig config,
      BeanDescription.Supplier bean,
      List<BeanPropertyWriter> properties) {
    properties.replaceAll(
        property -> property.getName().equals(STAND_IN) ? property.rename(TO_EMPTY) : property);
    return properties;
  }
}
