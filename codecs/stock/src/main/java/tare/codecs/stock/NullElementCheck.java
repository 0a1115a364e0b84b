package tare.codecs.stock;

import java.util.Collection;
import java.util.Map;
import tare.codecs.runtime.Refusal;
import tools.jackson.databind.util.StdConverter;

/**
 * Refuses null elements in nested lists and maps where only some levels allow them, which Jackson's
 * own {@code contentNulls} cannot express.
 */
public abstract class NullElementCheck<C> extends StdConverter<C, C> {
  private final boolean[] nullableByLevel;

  protected NullElementCheck(boolean... nullableByLevel) {
    this.nullableByLevel = nullableByLevel;
  }

  @Override
  public final C convert(C container) {
    check(container, 0);
    return container;
  }

  private void check(Object container, int level) {
    Collection<?> elements =
        container instanceof Map<?, ?> map ? map.values() : (Collection<?>) container;
    for (Object element : elements) {
      if (element == null) {
        if (!nullableByLevel[level]) {
          throw new Refusal("an element is null, but is not declared @Nullable");
        }
      } else if (level + 1 < nullableByLevel.length) {
        check(element, level + 1);
      }
    }
  }
}
