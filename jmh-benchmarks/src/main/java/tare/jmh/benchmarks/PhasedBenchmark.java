package tare.jmh.benchmarks;

import tare.codecs.catalog.Difference;
import tare.codecs.stock.Phases;

/** A benchmark of a codec's steps, which checks that they add up to a round trip. */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public abstract class PhasedBenchmark extends WorkloadBenchmark {
  Phases<Object, Object, Object> phases;

  @Override
  @SuppressWarnings("unchecked") // Each step is only given what the one before it made.
  void prepareInputs() {
    if (!(subject instanceof Phases<?, ?, ?> steps)) {
      throw new IllegalArgumentException(codecName() + " has no phases to time.");
    }
    phases = (Phases<Object, Object, Object>) steps;
    for (int i = 0; i < messages.length; i++) {
      check(i, phases.parse(phases.write(phases.build(messages[i]))));
      check(i, phases.parse(phases.write(phases.buildDetached(messages[i]))));
    }
  }

  final void check(int sample, Object parsed) {
    Difference.between(messages[sample], phases.map(parsed))
        .ifPresent(difference -> {
          throw new IllegalStateException(
              "The phases of %s change sample %d of %s: %s"
                  .formatted(codecName(), sample, workload, difference));
        });
  }
}
