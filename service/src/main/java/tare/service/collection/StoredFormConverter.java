package tare.service.collection;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonDouble;
import org.bson.BsonInt64;
import org.bson.BsonNumber;
import org.bson.BsonString;
import org.bson.BsonValue;
import tare.codecs.runtime.EmptyKey;

/**
 * Converts a stored value to the form that a model has for the same JSON. Inference may choose
 * otherwise than it did when the value was stored: a map or a record, a number or a decimal. A
 * value that has no such form is returned unchanged, for the codec to reject.
 */
final class StoredFormConverter {
  private static final String PAIR_KEY = "k";
  private static final String PAIR_VALUE = "v";
  private static final Set<Type> INTEGER_TYPES =
      Set.of(int.class, Integer.class, long.class, Long.class);
  private static final Set<Type> DOUBLE_TYPES = Set.of(double.class, Double.class);

  /** A decimal of this many digits survives a double, and so does not need to be exact. */
  private static final int SAFE_DOUBLE_DIGITS = 15;

  /** Inference took a double for a number of at most 21 digits. */
  private static final double MAX_WRITTEN_OUT_INTEGER = 1e21;

  private static final ClassValue<Map<String, Type>> FIELD_TYPES =
      new ClassValue<>() {
        @Override
        protected Map<String, Type> computeValue(Class<?> type) {
          return findFieldTypes(type);
        }
      };

  private StoredFormConverter() {}

  static BsonValue convert(BsonValue value, Type type) {
    return switch (type) {
      case ParameterizedType map when map.getRawType() == Map.class ->
          toMap(value, map.getActualTypeArguments()[1]);
      case ParameterizedType list when value instanceof BsonArray elements ->
          new BsonArray(
              elements.stream()
                  .map(element -> convert(element, list.getActualTypeArguments()[0]))
                  .toList());
      case Class<?> model when model.isRecord() -> toRecord(value, FIELD_TYPES.get(model));
      default -> toScalar(value, type);
    };
  }

  private static BsonValue toMap(BsonValue value, Type valueType) {
    if (!(toMembers(value) instanceof BsonDocument members)) {
      return value;
    }
    BsonArray pairs = new BsonArray();
    members.forEach((key, member) -> {
      // A record's null may stand for an absent key.
      if (value.isArray() || !member.isNull()) {
        pairs.add(
            new BsonDocument(PAIR_KEY, new BsonString(key))
                .append(PAIR_VALUE, convert(member, valueType)));
      }
    });
    return pairs;
  }

  private static BsonValue toRecord(BsonValue value, Map<String, Type> fieldTypes) {
    if (!(toMembers(value) instanceof BsonDocument members)) {
      return value;
    }
    BsonDocument fields = new BsonDocument();
    members.forEach((key, member) ->
        fields.put(key, convert(member, fieldTypes.getOrDefault(key, Object.class))));
    return fields;
  }

  /** Returns a stored map as a document, and any other value unchanged. */
  private static BsonValue toMembers(BsonValue value) {
    if (!(value instanceof BsonArray pairs)) {
      return value;
    }
    BsonDocument members = new BsonDocument();
    for (BsonValue element : pairs) {
      if (!(element instanceof BsonDocument pair)
          || !List.copyOf(pair.keySet()).equals(List.of(PAIR_KEY, PAIR_VALUE))
          || !(pair.get(PAIR_KEY) instanceof BsonString key)
          || key.getValue().contains("\0")) {
        return value;
      }
      members.put(key.getValue(), pair.get(PAIR_VALUE));
    }
    return members;
  }

  private static BsonValue toScalar(BsonValue value, Type type) {
    try {
      return switch (value) {
        case BsonNumber number when type == BigDecimal.class ->
            new BsonString(toDecimal(number).toString());
        case BsonString text when INTEGER_TYPES.contains(type) ->
            new BsonInt64(new BigDecimal(text.getValue()).longValueExact());
        case BsonString text when DOUBLE_TYPES.contains(type) -> {
          BigDecimal decimal = new BigDecimal(text.getValue());
          BsonDouble nearest = new BsonDouble(decimal.doubleValue());
          yield toDecimal(nearest).compareTo(decimal) == 0 ? nearest : value;
        }
        default -> value;
      };
    } catch (NumberFormatException | ArithmeticException _) {
      return value;
    }
  }

  /** Gives an integer such as 2^64 its exact digits, and any other double its shortest ones. */
  private static BigDecimal toDecimal(BsonNumber number) {
    if (number.isInt32() || number.isInt64()) {
      return BigDecimal.valueOf(number.longValue());
    }
    double value = number.doubleValue();
    BigDecimal shortest = BigDecimal.valueOf(value);
    boolean isLongInteger =
        value == Math.rint(value)
            && Math.abs(value) < MAX_WRITTEN_OUT_INTEGER
            && shortest.stripTrailingZeros().precision() > SAFE_DOUBLE_DIGITS;
    return isLongInteger ? new BigDecimal(value) : shortest;
  }

  /** By JSON key. A quoted number is left out, since it is always stored as text. */
  private static Map<String, Type> findFieldTypes(Class<?> model) {
    Map<String, Type> types = new HashMap<>();
    for (RecordComponent component : model.getRecordComponents()) {
      if (component.getAccessor().isAnnotationPresent(JsonUnwrapped.class)) {
        types.putAll(findFieldTypes(component.getType()));
      } else if (!component.getAccessor().isAnnotationPresent(JsonFormat.class)) {
        types.put(getJsonKey(component), component.getGenericType());
      }
    }
    return types;
  }

  private static String getJsonKey(RecordComponent component) {
    JsonProperty property = component.getAccessor().getAnnotation(JsonProperty.class);
    if (component.isAnnotationPresent(EmptyKey.class)) {
      return "";
    }
    return property == null || property.value().isEmpty() ? component.getName() : property.value();
  }
}
