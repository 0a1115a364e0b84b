package tare.gatling.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import tare.report.latency.Histograms;
import tare.report.latency.Turn;

/** An unbroken stretch of load: it says when each request is due, and keeps the tally. */
public final class Spell {
  private static final long NANOS_A_SECOND = 1_000_000_000;

  /** A backlog is worked off for this long after the end, and the rest of it is given up. */
  private static final long GRACE_NANOS = 2 * NANOS_A_SECOND;

  /** With fewer, a spell that the disk cap cut short is mostly its start and its end. */
  private static final int LEAST_FOR_EACH_USER = 10;

  private final Pace pace;
  private final long planned;
  private final long lengthNanos;
  private final long allowed;
  private final Histogram fromSend = Histograms.empty();
  private final Histogram fromDue = Histograms.empty();
  private final Histogram lag = Histograms.empty();
  private long start;
  private long lastReply;
  private long issued;
  private long failed;
  private long overdue;
  private boolean capped;
  private @Nullable String firstFault;

  /** Sends no more than {@code allowed} requests, whatever the pace. */
  public Spell(Pace pace, Duration length, long allowed) {
    this.pace = pace;
    this.allowed = allowed;
    planned = pace.open() ? Math.max(1, length.toMillis() * pace.rate() / 1_000) : Long.MAX_VALUE;
    lengthNanos = pace.open() ? offset(planned) : length.toNanos();
  }

  int users() {
    return (int) Math.min(pace.users(), planned);
  }

  synchronized void begin(long nanoTime) {
    start = nanoTime;
    lastReply = start;
  }

  /** When the next request is due, or nothing if the spell is over. */
  synchronized OptionalLong next(long now) {
    if (issued == planned || now - start >= lengthNanos + (pace.open() ? GRACE_NANOS : 0)) {
      return OptionalLong.empty();
    }
    if (issued >= allowed) {
      capped = true;
      return OptionalLong.empty();
    }
    long due = start + (pace.open() ? offset(issued) : Math.max(0, now - start));
    if (issued >= users() && now - due > 0) {
      overdue++;
    }
    issued++;
    return OptionalLong.of(due);
  }

  /** An error is not a fast reply, so it is counted and not timed. */
  synchronized void record(long due, long sent, long answered, @Nullable String fault) {
    lastReply += Math.max(0, answered - lastReply);
    if (fault != null) {
      failed++;
      firstFault = Objects.requireNonNullElse(firstFault, fault);
      return;
    }
    fromSend.recordValue(micros(answered - sent));
    fromDue.recordValue(micros(answered - due));
    lag.recordValue(micros(sent - due));
  }

  /** At a fixed rate a backlog lengthens it, but the time that every reply takes does not. */
  public synchronized long elapsedNanos() {
    long unavoidable =
        pace.open() && fromSend.getTotalCount() > 0 ? 1_000 * fromSend.getMinValue() : 0;
    return Math.max(capped ? 1 : lengthNanos, lastReply - start - unavoidable);
  }

  public synchronized Turn.Counts counts() {
    return new Turn.Counts(issued, failed, pace.open() ? planned - issued : 0, overdue);
  }

  public synchronized Turn.Times times() {
    return new Turn.Times(
        Histograms.encode(fromSend), Histograms.encode(fromDue), Histograms.encode(lag));
  }

  public synchronized List<String> faults() {
    List<String> faults = new ArrayList<>();
    if (failed > 0) {
      faults.add(
          "%s of %s requests failed, the first with %s.".formatted(failed, issued, firstFault));
    }
    if (capped && issued < (long) LEAST_FOR_EACH_USER * users()) {
      faults.add("-DmaxDisk left room for too few saves.");
    }
    return faults;
  }

  private long offset(long request) {
    return (long) ((double) request * NANOS_A_SECOND / pace.rate());
  }

  private static long micros(long nanos) {
    return Math.max(0, (nanos + 500) / 1_000);
  }
}
