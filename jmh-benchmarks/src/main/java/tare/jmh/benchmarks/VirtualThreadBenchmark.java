package tare.jmh.benchmarks;

import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntConsumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Is a codec as fast on a new virtual thread for each message as on pooled platform threads? Both
 * schedulers are fork-join pools with a thread for each processor. The timer includes submitting
 * the task and creating its thread; {@link #runEmptyTask} measures that part alone.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class VirtualThreadBenchmark extends WorkloadBenchmark {
  private static final int BATCH_SIZE = 1024;

  @Param({
    "jackson",
    "jackson-direct",
    "protobuf",
    "protobuf-direct",
    "flatbuffers",
    "flatbuffers-direct"
  })
  public String codec;

  @Param({"pooled", "virtual"})
  public String threadType;

  private Executor executor;

  @Override
  String codecName() {
    return codec;
  }

  @Override
  void prepareInputs() {
    executor =
        switch (threadType) {
          case "pooled" -> new ForkJoinPool();
          case "virtual" -> Thread::startVirtualThread;
          default ->
              throw new IllegalArgumentException(
                  "threadType must be pooled or virtual, not " + threadType);
        };
  }

  /** Warms the codec on this thread, which leaves the JIT a processor. */
  @Override
  Callable<?> createWarmupOperation(String methodName) {
    return () -> subject.decode(subject.encode(messages[next()]));
  }

  /** Elapsed time for each message, with all processors encoding and decoding. */
  @Benchmark
  @OperationsPerInvocation(BATCH_SIZE)
  public void runRoundTrip(Blackhole blackhole) throws InterruptedException {
    runBatch(task ->
        blackhole.consume(subject.decode(subject.encode(messages[task % messages.length]))));
  }

  @Benchmark
  @OperationsPerInvocation(BATCH_SIZE)
  public void runEmptyTask(Blackhole blackhole) throws InterruptedException {
    runBatch(task -> blackhole.consume(messages[task % messages.length]));
  }

  private void runBatch(IntConsumer action) throws InterruptedException {
    var finished = new CountDownLatch(BATCH_SIZE);
    for (int i = 0; i < BATCH_SIZE; i++) {
      int task = i;
      executor.execute(() -> {
        action.accept(task);
        finished.countDown();
      });
    }
    finished.await();
  }
}
