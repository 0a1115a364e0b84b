package tare.codecs.own;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** JSON of no design, from few keys and values, so that shapes meet and clash often. */
public record RandomJson(Random random) {
  private static final List<String> KEYS =
      List.of("a", "b", "next", "children", "7", "labels", "S", "");
  private static final List<String> LEAVES =
      List.of(
          "0",
          "3000000000",
          "1.5",
          "0.1234567890123456789012",
          "\"\"",
          "\"é\"",
          "true",
          "null",
          "[]",
          "{}");

  public String value(int depth) {
    int kind = depth == 0 ? 0 : random.nextInt(4);
    if (kind == 0) {
      return LEAVES.get(random.nextInt(LEAVES.size()));
    } else if (kind == 1) {
      return IntStream.range(0, 1 + random.nextInt(2))
          .mapToObj(i -> value(depth - 1))
          .collect(Collectors.joining(",", "[", "]"));
    }
    return random
        .ints(1 + random.nextInt(3), 0, KEYS.size())
        .distinct()
        .mapToObj(i -> "\"" + KEYS.get(i) + "\":" + value(depth - 1))
        .collect(Collectors.joining(",", "{", "}"));
  }
}
