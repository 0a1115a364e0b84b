package tare.codecs.runtime.protobuf;

import java.util.Arrays;
import java.util.List;

/** A message's field names by number, for the path of an error. */
public final class FieldLabels {
  private final int[] numbers;
  private final List<String> names;

  /** Takes the numbers in rising order, and a name for each. */
  public FieldLabels(int[] numbers, String... names) {
    this.numbers = numbers.clone();
    this.names = List.of(names);
  }

  /** Returns an empty name for an unknown field. */
  public String name(int tag) {
    int index = Arrays.binarySearch(numbers, tag >>> 3);
    return index < 0 ? "" : names.get(index);
  }
}
