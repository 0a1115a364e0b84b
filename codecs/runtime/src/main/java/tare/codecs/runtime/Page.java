package tare.codecs.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run of stored messages. The envelope does not count towards the nesting limit.
 *
 * @param ids the items' ids, in the same order
 * @param nextOffset where the next page starts, or null on the last page
 */
public record Page<T>(List<T> items, List<String> ids, @Nullable Long nextOffset) {}
