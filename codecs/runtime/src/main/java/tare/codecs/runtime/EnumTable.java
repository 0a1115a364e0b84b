package tare.codecs.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An enum's wire numbers. 0 means "not given", so that a missing value is never the first one.
 * Being a record in a static field, its arrays become constants in compiled code.
 */
@SuppressWarnings("ArrayRecordComponent")
public record EnumTable<E extends Enum<E>>(
    Class<E> type,
    int[] numberByOrdinal,
    @Nullable E[] constantByNumber,
    @Nullable E defaultConstant) {
  /**
   * Takes the numbers in the constants' order of declaration.
   *
   * @param defaultConstant what an unknown number is read as, or null to reject it
   */
  public static <E extends Enum<E>> EnumTable<E> of(
      Class<E> type, @Nullable E defaultConstant, int... numbers) {
    E[] constants = type.getEnumConstants();
    @Nullable E[] byNumber = Arrays.copyOf(constants, Arrays.stream(numbers).max().orElse(0) + 1);
    Arrays.fill(byNumber, null);
    for (int i = 0; i < constants.length; i++) {
      byNumber[numbers[i]] = constants[i];
    }
    return new EnumTable<>(type, numbers, byNumber, defaultConstant);
  }

  @SuppressWarnings("EnumOrdinal") // Only an index into a table that this class filled.
  public int number(E constant) {
    return numberByOrdinal[constant.ordinal()];
  }

  public E required(int number, String field) {
    return Presence.required(nullable(number, field), field);
  }

  public @Nullable E nullable(int number, String field) {
    E constant = number >= 0 && number < constantByNumber.length ? constantByNumber[number] : null;
    return constant == null && number != 0 ? getDefaultConstant(number, field) : constant;
  }

  private E getDefaultConstant(int unknownNumber, String field) {
    if (defaultConstant == null) {
      throw Refusal.inField(
          field, new Refusal(type.getSimpleName() + " has no number " + unknownNumber));
    }
    return defaultConstant;
  }
}
