package tare.rig;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** How long and how wide a run is. */
public enum Suite {
  SMOKE,
  DEFAULT,
  FULL;

  /** Throws {@link IllegalArgumentException}, listing the names, if there is no such suite. */
  public static Suite named(String name) {
    for (Suite suite : values()) {
      if (suite.label().equals(name)) {
        return suite;
      }
    }
    String known = Arrays.stream(values()).map(Suite::label).collect(Collectors.joining(", "));
    throw new IllegalArgumentException(
        "There is no suite \"%s\". Choose from: %s.".formatted(name, known));
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
