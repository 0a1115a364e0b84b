package tare.jmh.plan;

import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Own;
import tare.jmh.warmup.SteadyStateWarmup;
import tare.report.cpu.Timing;
import tare.rig.Suite;

/**
 * How closely a suite looks at one workload: the forks for each kind of case, where zero leaves the
 * kind out, and how each fork spends its time.
 */
record Depth(int encode, int decode, int peek, int phases, int compression, Timing timing) {
  private Depth(int roundTrip, int peek, int phases, int compression, Timing timing) {
    this(roundTrip, roundTrip, peek, phases, compression, timing);
  }

  /**
   * Forks differ more than iterations do, so time goes to more forks. The warm-up iterations follow
   * the warm-up to a steady state, and only compile JMH's own loop.
   */
  private static final Timing STEADY =
      new Timing(1, 4, 100, SteadyStateWarmup.DEFAULT_TIMEOUT_MILLIS);

  /** The smoke suite has a short, fixed warm-up and draws no conclusions. */
  private static final Timing SMOKE = new Timing(3, 2, 100);

  /** With {@code -Dmixed}, the other types run only between iterations. */
  private static final int MIXED_WARMUP_MILLIS = 1_000;

  private static final Depth SIZES_ONLY = new Depth(0, 0, 0, 0, SMOKE);

  /** Forks of a job that the user names and the suite would leave out. */
  private static final int FORKS_ON_REQUEST = 3;

  /** From here on a stock decode takes over 10 ms, and an iteration would hold too few. */
  private static final int HUGE_RECIPE = 32_000;

  static Depth of(Selection selection, String workload) {
    Depth usual = ofSuite(selection, workload);
    if (usual.encode == 0) {
      return usual;
    }
    Overrides overrides = selection.overrides();
    return new Depth(
        usual.forks(overrides, "encode", usual.encode),
        usual.forks(overrides, "decode", usual.decode),
        usual.forks(overrides, "peek", usual.peek),
        usual.forks(overrides, "phases", usual.phases),
        usual.forks(overrides, "compression", usual.compression),
        usual.adjustTiming(selection, workload));
  }

  private int forks(Overrides overrides, String job, int usual) {
    boolean timed = overrides.jobs().isEmpty() ? usual > 0 : overrides.jobs().contains(job);
    return timed
        ? overrides.forks().orElse(usual > 0 ? usual : Math.min(encode, FORKS_ON_REQUEST))
        : 0;
  }

  private Timing adjustTiming(Selection selection, String workload) {
    int warmup = timing.warmupIterations() * timing.iterationMillis();
    int iteration = timing.iterationMillis();
    if (selection.suite() != Suite.SMOKE) {
      warmup = selection.overrides().mixed() ? MIXED_WARMUP_MILLIS : warmup;
      iteration *= Catalog.ingredientsOf(workload) >= HUGE_RECIPE ? 4 : 1;
    }
    warmup = selection.overrides().warmupMillis().orElse(warmup);
    return new Timing(
        Math.ceilDiv(warmup, iteration),
        timing.measuredIterations(),
        iteration,
        timing.warmupTimeoutMillis());
  }

  private static Depth ofSuite(Selection selection, String workload) {
    boolean headline = workload.equals(selection.headline());
    return switch (selection.suite()) {
      case SMOKE -> {
        if (headline) {
          yield new Depth(1, 1, 1, 1, SMOKE);
        }
        yield selection.workloadsNamed() ? new Depth(1, 1, 0, 0, SMOKE) : SIZES_ONLY;
      }
      case DEFAULT -> {
        if (selection.workloadsNamed()) {
          boolean alone = selection.workloads().size() == 1;
          if (alone && workload.equals(Own.NAME)) {
            yield new Depth(5, 3, 0, 2, STEADY);
          }
          yield alone ? new Depth(8, 3, 0, 3, STEADY) : new Depth(4, 3, 0, 0, STEADY);
        }
        yield headline ? new Depth(10, 3, 0, 3, STEADY) : SIZES_ONLY;
      }
      case FULL -> new Depth(headline ? 10 : 5, 5, 3, 3, STEADY);
    };
  }
}
