package tare.gatling.run;

import java.io.PrintWriter;
import java.time.Duration;
import tare.rig.Progress;

/** Tells the time left. Load runs by the clock, so the plan's own times are good enough. */
final class Countdown {
  private static final Duration BETWEEN_LINES = Duration.ofSeconds(20);

  private final PrintWriter out;
  private Duration left;
  private Duration lastTold;

  Countdown(Duration total, PrintWriter out) {
    this.out = out;
    left = total;
    lastTold = total;
  }

  String left() {
    return Progress.spell(left);
  }

  void passed(Duration time, String doing) {
    left = left.minus(time);
    if (lastTold.minus(left).compareTo(BETWEEN_LINES) >= 0 && left.toSeconds() > 0) {
      lastTold = left;
      out.println("  " + doing + ", about " + left() + " left");
    }
  }
}
