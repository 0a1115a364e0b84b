package tare.report.latency;

import org.HdrHistogram.Histogram;

/** What kept a load from going faster. */
public enum Limit {
  /** The offered rate was kept. */
  NONE,
  INJECTOR,
  /** Or the link to it. */
  SERVER;

  private static final double LEAST_OF_RATE = 0.97;
  private static final double BUSY = 0.9;
  private static final double MACHINE_FULL = 0.8;

  /** Twice what a timer that counts milliseconds adds by itself. */
  private static final long LATE_MICROS = 2_000;

  private static final double MOST_LATE = 0.1;

  /** Judges one round of one injector. */
  static Limit of(Measurement measurement, Totals round, boolean sharedCores) {
    int cores = round.turns().get(0).injector().cores();
    boolean full =
        sharedCores && round.injectorCores() + round.serverCores() > MACHINE_FULL * cores;
    boolean injectorBusy =
        round.share(turn -> turn.injector().busiestThreadNanos()) > BUSY
            || round.injectorCores() > BUSY * cores
            || (full && round.injectorCores() > round.serverCores());
    if (measurement.subject().model() == LoadCase.Model.CLOSED || missedRate(measurement, round)) {
      return injectorBusy ? INJECTOR : SERVER;
    }
    return sentLate(round) ? INJECTOR : NONE;
  }

  /** Failed requests count as made here: they are a fault of their own. */
  static boolean missedRate(Measurement measurement, Totals round) {
    return measurement.subject().model() == LoadCase.Model.OPEN
        && (round.sum(turn -> turn.counts().unsent()) > 0
            || round.share(turn -> turn.counts().sent()) * 1e9
                < LEAST_OF_RATE * measurement.load());
  }

  /** A request that waited for a free user was held up by the server, and does not count. */
  private static boolean sentLate(Totals round) {
    Histogram lag = round.lag();
    long late = lag.getTotalCount() - lag.getCountBetweenValues(0, LATE_MICROS);
    return late - round.sum(turn -> turn.counts().overdue()) > MOST_LATE * lag.getTotalCount();
  }
}
