package tare.gatling.load;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tare.gatling.traffic.Call;

/** One request under way, with its three readings of {@link System#nanoTime}. */
final class Attempt {
  static final String SESSION_KEY = "attempt";

  final Assignment assignment;
  final Call call;
  final long due;
  long sent;
  private long answered;
  private boolean ended;
  private @Nullable String fault;

  Attempt(Assignment assignment, long due) {
    this.assignment = assignment;
    this.due = due;
    call = assignment.traffic().next();
  }

  /** Stops the clock, and only then has the reply judged. */
  void end(Supplier<@Nullable String> judge) {
    answered = System.nanoTime();
    fault = judge.get();
    ended = true;
  }

  /** Adds it to its spell's tally, and returns its fault, if any. */
  @Nullable String settle() {
    if (!ended) {
      end(() -> "no reply (a timeout, or a connection refused or lost)");
    }
    assignment.spell().record(due, sent, answered, fault);
    return fault;
  }

  long millis() {
    return (answered - sent) / 1_000_000;
  }
}
