package tare.codecs.runtime.json;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Refusal;

/** An enum's names in JSON. */
public final class JsonEnum<E extends Enum<E>> {
  private final String typeName;
  private final List<String> names;
  private final JsonLiteral[] literalByOrdinal;
  private final Map<String, E> constantByName = new HashMap<>();

  private final @Nullable E[] constantByHash;
  private final @Nullable E defaultConstant;

  /**
   * Takes the names in the constants' order of declaration.
   *
   * @param defaultConstant what an unknown name is read as, or null to reject it
   */
  public static <E extends Enum<E>> JsonEnum<E> of(
      Class<E> type, @Nullable E defaultConstant, String... names) {
    return new JsonEnum<>(type, defaultConstant, List.of(names));
  }

  private JsonEnum(Class<E> type, @Nullable E defaultConstant, List<String> names) {
    typeName = type.getSimpleName();
    this.defaultConstant = defaultConstant;
    this.names = names;
    E[] constants = type.getEnumConstants();
    literalByOrdinal = names.stream().map(JsonLiteral::string).toArray(JsonLiteral[]::new);
    for (E constant : constants) {
      constantByName.put(name(constant), constant);
    }
    // At most a quarter full, so that a probe ends quickly.
    constantByHash = Arrays.copyOf(constants, Integer.highestOneBit(8 * constants.length + 1));
    Arrays.fill(constantByHash, null);
    for (E constant : constants) {
      byte[] quoted = literal(constant).bytes();
      int slot = slot(quoted, 1, quoted.length - 1);
      while (constantByHash[slot] != null) {
        slot = (slot + 1) & (constantByHash.length - 1);
      }
      constantByHash[slot] = constant;
    }
  }

  private int slot(byte[] bytes, int start, int end) {
    int hash =
        ((end - start) * 31 + bytes[start]) * 31 + bytes[(start + end) >>> 1] * 7 + bytes[end - 1];
    return ((hash * 0x9E3779B1) >>> 12) & (constantByHash.length - 1);
  }

  /** The constant whose name lies in this range, between two quotes. */
  @Nullable E find(byte[] bytes, int start, int end) {
    for (int slot = slot(bytes, start, end); ; slot = (slot + 1) & (constantByHash.length - 1)) {
      E candidate = constantByHash[slot];
      if (candidate == null || literal(candidate).isAt(bytes, start - 1, end + 1)) {
        return candidate;
      }
    }
  }

  @SuppressWarnings("EnumOrdinal") // Only an index into a table that this class filled.
  JsonLiteral literal(E constant) {
    return literalByOrdinal[constant.ordinal()];
  }

  @SuppressWarnings("EnumOrdinal") // The same.
  public String name(E constant) {
    return names.get(constant.ordinal());
  }

  public E constant(String name) {
    // Jackson allows spaces around the name.
    E constant =
        constantByName.getOrDefault(
            constantByName.containsKey(name) ? name : name.trim(), defaultConstant);
    if (constant == null) {
      throw new Refusal(typeName + " has no constant " + Refusal.quote(name));
    }
    return constant;
  }
}
