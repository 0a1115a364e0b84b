package tare.service.collection;

import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.call.Range;
import tare.service.problem.Problem;

/**
 * Which messages a page or a stream asks for.
 *
 * @param offset how many messages were saved before the first one wanted
 */
public record Window(long offset, int limit) {
  public static final int DEFAULT_LIMIT = 20;
  public static final int MAX_LIMIT = 1000;

  public static Window ofPage(Range range) {
    Integer limit = range.limit();
    return checked(range.offset(), limit == null ? DEFAULT_LIMIT : limit, MAX_LIMIT);
  }

  public static Window ofStream(Range range) {
    Integer limit = range.limit();
    return checked(range.offset(), limit == null ? Integer.MAX_VALUE : limit, Integer.MAX_VALUE);
  }

  /** Takes a query's parameters, each null if it is absent. */
  public static Window ofQuery(@Nullable String offset, @Nullable String limit) {
    return checked(
        offset == null ? 0 : parse(offset),
        limit == null ? DEFAULT_LIMIT : parse(limit),
        MAX_LIMIT);
  }

  /** What is no number is out of every range. */
  private static long parse(String text) {
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException e) {
      return -1;
    }
  }

  private static Window checked(long offset, long limit, int maxLimit) {
    if (limit < 1 || limit > maxLimit) {
      throw Problem.malformed("limit", "must be a whole number from 1 to " + maxLimit);
    } else if (offset < 0) {
      throw Problem.malformed("offset", "must be a whole number, 0 or more");
    }
    return new Window(offset, (int) limit);
  }
}
