package tare.codecs.own.infer;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** Joins objects one pair at a time, since joining a pair can call for joining more. */
final class Merger {
  private record Pair(Members kept, Members absorbed) {}

  private final Deque<Pair> pending = new ArrayDeque<>();

  private Merger() {}

  /** Runs a step and all the joins that follow from it. */
  static void run(Consumer<Merger> step) {
    Merger merger = new Merger();
    step.accept(merger);
    for (Pair pair = merger.pending.poll(); pair != null; pair = merger.pending.poll()) {
      Members kept = pair.kept().current();
      Members absorbed = pair.absorbed().current();
      if (kept != absorbed) {
        kept.absorb(absorbed, merger);
      }
    }
  }

  void join(Members kept, Members absorbed) {
    pending.add(new Pair(kept, absorbed));
  }
}
