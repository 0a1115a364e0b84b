package tare.gatling.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tare.api.Resource;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Workload;
import tare.rig.Fingerprint;

/** The messages that a workload's requests rotate through, the same in every format. */
public final class Messages<T> {
  /** Few enough to seed in a moment. */
  private static final int PREFERRED_COUNT = 256;

  private static final int USUAL_BATCH = 20;

  private final Workload<T> workload;
  private final Resource<T> resource;
  private final List<T> values;
  private final int maxPageSize;
  private final Map<Format, List<byte[]>> encoded = new HashMap<>();

  Messages(Workload<T> workload) {
    this.workload = workload;
    resource = Resource.of(workload);
    Workload.Subset<T> subset = workload.selectSubset(PREFERRED_COUNT);
    values = subset.messages();
    maxPageSize = subset.maxPageSize();
  }

  public Resource<T> resource() {
    return resource;
  }

  public List<T> values() {
    return values;
  }

  /** As the stock library writes them, whichever codecs the service has. */
  public List<byte[]> encoded(Format format) {
    return encoded.computeIfAbsent(
        format, key -> values.stream().map(resource.clientCodec(format)::encode).toList());
  }

  public long meanBytes(Format format) {
    return Math.round(
        encoded(format).stream().mapToInt(bytes -> bytes.length).average().orElseThrow());
  }

  /** A generous guess at what one takes on disk, where BSON spells out names and list indexes. */
  public long storedBytes() {
    return 2 * meanBytes(Format.JSON);
  }

  /**
   * How many a page or a stream holds. None is in it twice, since that flatters a compressor, and
   * no page is so large that the service would end it early.
   */
  int batch() {
    List<Integer> sizes =
        values.stream().map(resource.family().bson()::encode).map(bson -> bson.length).toList();
    int batch = Math.min(USUAL_BATCH, maxPageSize);
    while (batch > 1 && largestPage(sizes, batch) > Resource.PAGE_BYTES) {
      batch--;
    }
    return batch;
  }

  private static long largestPage(List<Integer> sizes, int batch) {
    return IntStream.range(0, sizes.size() / batch)
        .mapToLong(
            page -> sizes.stream().skip((long) page * batch).limit(batch).mapToLong(n -> n).sum())
        .max()
        .orElseThrow();
  }

  /** Of all the workload's samples, as the other levels take it. */
  public String fingerprint() {
    return Fingerprint.of(
        workload.samples().stream().map(workload.family().protobuf()::encode).toList());
  }
}
