package tare.captures.client;

import java.util.List;
import java.util.stream.IntStream;
import tare.codecs.catalog.Workload;

/**
 * The messages of a workload that every format sends.
 *
 * @param exchanges how many are measured in each case
 * @param pageSize 0 if no page would hold two different messages
 * @param messages enough that each exchange has a message or a page of its own
 */
public record Samples<T>(Workload<T> workload, int exchanges, int pageSize, List<T> messages) {
  private static final int USUAL_PAGE = 20;
  private static final int PAGE_BYTES = 256 << 10;

  /** Large messages vary little in their overhead, so fewer of them are sent. */
  public static <T> Samples<T> of(Workload<T> workload, int mostExchanges) {
    boolean isRecorded = workload.distribution() != null;
    // Recorded messages vary widely, so each of a representative subset is sent once.
    Workload.Subset<T> subset =
        workload.selectSubset(isRecorded ? USUAL_PAGE : mostExchanges + 2 + USUAL_PAGE);
    List<T> cycle = subset.messages();
    int size =
        (isRecorded ? cycle : cycle.subList(0, 1))
            .stream()
                .mapToInt(message -> workload.family().jackson().encode(message).length)
                .max()
                .orElseThrow();
    // Copies of one message in a page would flatter the compressors.
    int distinct = Math.min(USUAL_PAGE, subset.maxPageSize());
    int fitting = Math.min(distinct, PAGE_BYTES / Math.max(1, size));
    int pageSize = fitting < 2 ? 0 : fitting;
    int exchanges =
        isRecorded
            ? cycle.size()
            : Math.max(1, Math.min(mostExchanges, workload.sampleCount() / 2));
    List<T> messages =
        IntStream.range(0, exchanges + 2 + pageSize)
            .mapToObj(index -> cycle.get(index % cycle.size()))
            .toList();
    return new Samples<>(workload, exchanges, pageSize, messages);
  }
}
