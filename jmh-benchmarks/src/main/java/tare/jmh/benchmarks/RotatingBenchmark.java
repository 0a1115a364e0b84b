package tare.jmh.benchmarks;

import java.lang.reflect.Method;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.ThreadParams;
import tare.codecs.catalog.Catalog;
import tare.jmh.peers.Types;
import tare.jmh.warmup.SteadyStateWarmup;

/** Takes a workload's messages in turn, each thread starting at another. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters.
public abstract class RotatingBenchmark extends TimedBenchmark {
  /** Holds what the threads of a fork have in common. */
  @State(Scope.Benchmark)
  public static class Shared {
    private @Nullable Object made;

    synchronized <T> T get(Class<T> type, Supplier<T> first) {
      if (made == null) {
        made = first.get();
      }
      return type.cast(made);
    }
  }

  @Param("recipe-50")
  public String workload;

  private int count;
  private int turn;
  private boolean isWarm;

  /** Ends the set-up. */
  final void start(int messages, ThreadParams thread) {
    count = messages;
    turn = messages * thread.getThreadIndex() / thread.getThreadCount();
    // Moves the inputs to the old generation, or young collections would copy them while we time.
    System.gc();
  }

  /** Runs once. It is an iteration's set-up because those follow all of a trial's. */
  @Setup(Level.Iteration)
  public void warmUp(BenchmarkParams benchmark) throws Exception {
    if (isWarm) {
      return;
    }
    isWarm = true;
    String name = benchmark.getBenchmark();
    SteadyStateWarmup.run(
        createWarmupOperation(name.substring(name.lastIndexOf('.') + 1)), count, countFields());
  }

  /** Returns a call of the benchmark method. Override it for a method that has parameters. */
  Callable<?> createWarmupOperation(String methodName) throws NoSuchMethodException {
    Method method = getClass().getMethod(methodName);
    return () -> method.invoke(this);
  }

  /** Counts the fields whose code the JIT has to compile. */
  int countFields() {
    return Types.countFields(Catalog.workload(workload).family().type());
  }

  /** The index of the next message. */
  final int next() {
    if (++turn == count) {
      turn = 0;
    }
    return turn;
  }
}
