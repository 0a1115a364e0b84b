package tare.rig;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;

/** Tells the time left, in whole lines so that it reads as well in a CI log as on a terminal. */
public final class Progress {
  private static final Duration BETWEEN_LINES = Duration.ofSeconds(20);

  private final String noun;
  private final List<Duration> steps;
  private final PrintWriter out;
  private final LongSupplier nanoTime;
  private long began;
  private long lastLine;

  /**
   * Follows a run of steps. What each takes beyond its plan is learnt as they finish.
   *
   * @param noun what the steps are called, such as "forks"
   * @param steps the time that each is known to take
   */
  public Progress(String noun, List<Duration> steps, PrintWriter out, LongSupplier nanoTime) {
    this.noun = noun;
    this.steps = steps;
    this.out = out;
    this.nanoTime = nanoTime;
  }

  public void announce(String suite, Duration usualOverhead) {
    out.println(
        "The %s suite launches %s %s and takes about %s. Ctrl-C keeps what has finished."
            .formatted(suite, steps.size(), noun, timeLeft(0, usualOverhead)));
  }

  public void begin() {
    began = nanoTime.getAsLong();
    lastLine = began;
  }

  public void finished(int done) {
    long now = nanoTime.getAsLong();
    if (done == steps.size() || now - lastLine < BETWEEN_LINES.toNanos()) {
      return;
    }
    lastLine = now;
    Duration overhead = Duration.ofNanos(now - began).minus(planned(0, done)).dividedBy(done);
    out.println(
        "  %s of %s %s done, about %s left"
            .formatted(done, steps.size(), noun, timeLeft(done, overhead)));
  }

  private String timeLeft(int done, Duration overhead) {
    return spell(planned(done, steps.size()).plus(overhead.multipliedBy(steps.size() - done)));
  }

  private Duration planned(int from, int to) {
    return steps.subList(from, to).stream().reduce(Duration.ZERO, Duration::plus);
  }

  /** Such as "2 min 10 s". */
  public static String spell(Duration time) {
    if (time.toHours() > 0) {
      return String.format(Locale.ROOT, "%d h %d min", time.toHours(), time.toMinutesPart());
    }
    return (time.toMinutes() > 0 ? time.toMinutes() + " min " : "") + time.toSecondsPart() + " s";
  }
}
