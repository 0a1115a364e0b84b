package tare.report.latency;

import java.util.OptionalDouble;
import tare.report.latency.Turn.ServerUsage;

/** What cases are compared on. Times are in microseconds. */
public enum Figure {
  /** From the send, since the injector's own lateness would blur it. */
  MEDIAN,
  /** From the intended start, so that a stall counts against all that queued behind it. */
  P99,
  THROUGHPUT,
  SERVER_CPU;

  public OptionalDouble of(Totals totals) {
    return switch (this) {
      case MEDIAN -> Histograms.percentile(totals.fromSend(), 50);
      case P99 -> Histograms.percentile(totals.fromDue(), 99);
      case THROUGHPUT ->
          totals.turns().isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(totals.rate());
      case SERVER_CPU ->
          totals.perRequest(ServerUsage::cpuNanos).stream().map(nanos -> nanos / 1e3).findAny();
    };
  }

  boolean moreIsBetter() {
    return this == THROUGHPUT;
  }
}
