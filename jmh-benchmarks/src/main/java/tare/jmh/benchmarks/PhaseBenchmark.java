package tare.jmh.benchmarks;

import java.util.Arrays;
import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Where does a stock binary codec's time go? Each step starts from the finished one before it. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class PhaseBenchmark extends PhasedBenchmark {
  /** Large enough to hide two clock readings, small enough to stay in the cache. */
  private static final int BATCH = 32;

  @Param({"protobuf", "flatbuffers"})
  public String codec;

  private Object[] parsed;

  /** Messages that were never written. protobuf caches sizes, so a second write skips a pass. */
  @State(Scope.Thread)
  public static class Unwritten {
    final Object[] batch = new Object[BATCH];

    @Setup(Level.Invocation)
    public void build(PhaseBenchmark owner) {
      for (int i = 0; i < BATCH; i++) {
        batch[i] = owner.phases.buildDetached(owner.messages[owner.next()]);
      }
    }
  }

  @Override
  String codecName() {
    return codec;
  }

  @Override
  void prepareInputs() {
    super.prepareInputs();
    parsed = Arrays.stream(payloads).map(phases::parse).toArray();
    for (int i = 0; i < parsed.length; i++) {
      check(i, parsed[i]);
    }
  }

  @Override
  Callable<?> createWarmupOperation(String methodName) throws NoSuchMethodException {
    return methodName.equals("write")
        ? () -> phases.write(phases.buildDetached(messages[next()]))
        : super.createWarmupOperation(methodName);
  }

  /** From a record to the library's message or filled builder. No array is made. */
  @Benchmark
  public Object build() {
    return phases.build(messages[next()]);
  }

  /**
   * From a built message to a fresh array. Building is outside the timer but not outside {@code
   * -prof gc}, whose figure is therefore wrong here.
   */
  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void write(Unwritten unwritten, Blackhole sink) {
    for (Object built : unwritten.batch) {
      sink.consume(phases.write(built));
    }
  }

  /** From bytes to the library's message. FlatBuffers only wraps the array. */
  @Benchmark
  public Object parse() {
    return phases.parse(payloads[next()]);
  }

  /** Reads every field of a parsed message, strings included, and builds no record. */
  @Benchmark
  public long readAll() {
    return phases.readAll(parsed[next()]);
  }

  /** From a parsed message to the record. */
  @Benchmark
  public Object map() {
    return phases.map(parsed[next()]);
  }
}
