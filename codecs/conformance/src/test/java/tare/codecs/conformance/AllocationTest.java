package tare.codecs.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.codecs.catalog.Format.JSON;
import static tare.codecs.conformance.Records.only;
import static tare.codecs.conformance.Records.with;
import static tare.codecs.conformance.Subjects.RECIPE;
import static tare.codecs.conformance.Subjects.WIDE;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.Codec;
import tare.model.recipe.Recipe;
import tare.model.recipe.RecipeSamples;
import tare.model.wide.Wide;
import tare.model.wide.WideSamples;

/** The direct codecs' promises about memory. The bounds hold with or without the JIT compiler. */
class AllocationTest {
  private static final int VIRTUAL_THREAD_COUNT = 10_000;

  static Stream<Arguments> everyWorkload() {
    return Subjects.WORKLOADS.stream()
        .flatMap(
            workload -> Stream.of(Format.values()).map(format -> Arguments.of(workload, format)));
  }

  private static <T> List<T> samples(Subject<T> workload) {
    Random random = new Random(1);
    return Stream.generate(() -> workload.value(random)).limit(8).toList();
  }

  @ParameterizedTest
  @MethodSource("everyWorkload")
  <T> void encodeAllocatesLittleMoreThanItsArray(Subject<T> workload, Format format) {
    Codec<T> codec = workload.direct(format);
    long allowed = 0;
    long allocated = 0;
    for (T sample : samples(workload)) {
      // Until the JIT removes them, each list or map also costs an iterator.
      allowed += codec.encode(sample).length * 11L / 10 + (format == JSON ? 384 : 256);
      allocated += Allocation.onceSettled(() -> codec.encode(sample));
    }
    assertThat(allocated).isLessThan(allowed);
  }

  /** The margin is for lists that grow, and the copies that the JDK makes of non-ASCII text. */
  @ParameterizedTest
  @MethodSource("everyWorkload")
  <T> void decodeAllocatesLittleMoreThanItsRecord(Subject<T> workload, Format format) {
    Codec<T> codec = workload.direct(format);
    long readerSize = format == JSON ? 1_024 : 256;
    long allowed = 0;
    long allocated = 0;
    for (T sample : samples(workload)) {
      byte[] payload = codec.encode(sample);
      allowed += Allocation.footprint(sample) * 3 / 2 + readerSize;
      allowed += format == JSON ? decimalParserAllowance(sample) : 0;
      allocated += Allocation.onceSettled(() -> codec.decode(payload));
    }
    assertThat(allocated).isLessThan(allowed);
  }

  /** jackson-core allocates short-lived objects for each decimal that it parses. */
  private static long decimalParserAllowance(Object sample) {
    LongAdder decimals = new LongAdder();
    Records.walk(
        sample, part -> decimals.add(part instanceof Double || part instanceof Float ? 1 : 0));
    return 96 * decimals.sum();
  }

  @ParameterizedTest
  @EnumSource(names = {"PROTOBUF", "FLATBUFFERS"})
  void binaryPeekAllocatesNothingForWhatItSkips(Format format) {
    Recipe recipe = with(RecipeSamples.recipe(2_000, 0), "name", "Soup");
    assertThat(peekAllocation(RECIPE.direct(format), recipe)).isLessThan(256);
    assertThat(peekAllocation(WIDE.direct(format), WideSamples.withMaps(1_024, 0))).isLessThan(256);
  }

  private static <T> long peekAllocation(Codec<T> codec, T value) {
    byte[] payload = codec.encode(value);
    return Allocation.onceSettled(() -> codec.peek(payload));
  }

  @ParameterizedTest
  @MethodSource(Contenders.ALL)
  void noCodecKeepsTheSizeOfItsLargestMessage(Contender contender) {
    Codec<Wide> codec = WIDE.codec(contender);
    roundTrip(codec, 1);
    long before = liveHeap();
    roundTrip(codec, 1_000_000);
    assertThat(liveHeap() - before).isLessThan(1 << 20);
  }

  /** A service has hundreds of threads, so what each one keeps adds up. */
  @ParameterizedTest
  @EnumSource
  void anIdleThreadKeepsNoScratchBufferAbove64Kilobytes(Format format) throws Exception {
    int threads = 50;
    Codec<Wide> codec = WIDE.direct(format);
    Wide wide = only(Wide.class, "title", "x".repeat(100_000));
    codec.encode(wide);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      long before = liveHeap();
      // The pool starts a new thread for each task until it is full.
      for (int i = 0; i < threads; i++) {
        pool.submit(() -> codec.encode(wide).length).get();
      }
      assertThat((liveHeap() - before) / threads).isLessThan(80_000);
    } finally {
      pool.shutdownNow();
    }
  }

  @ParameterizedTest
  @MethodSource(Contenders.ALL)
  void idleVirtualThreadsRetainNoScratchMemory(Contender contender) throws Exception {
    Codec<Recipe> codec = RECIPE.codec(contender);
    Recipe recipe = RecipeSamples.recipe(50, 0);
    codec.decode(codec.encode(recipe));
    long withCodec = measureHeapOfIdleVirtualThreads(() -> codec.decode(codec.encode(recipe)));
    long withoutCodec = measureHeapOfIdleVirtualThreads(() -> {});
    long scratchLimit = Runtime.getRuntime().availableProcessors() * 64_000L;
    // A parked thread's stack depends on which frames are compiled. A decoder alone has 3 KB.
    assertThat(withCodec - withoutCodec).isLessThan(scratchLimit + VIRTUAL_THREAD_COUNT * 1_000L);
  }

  /** Returns the heap that virtual threads retain while they are parked after running the task. */
  private static long measureHeapOfIdleVirtualThreads(Runnable task) throws InterruptedException {
    var finished = new CountDownLatch(VIRTUAL_THREAD_COUNT);
    var exit = new Semaphore(0);
    long before = liveHeap();
    try (ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor()) {
      try {
        for (int i = 0; i < VIRTUAL_THREAD_COUNT; i++) {
          executor.execute(() -> {
            task.run();
            finished.countDown();
            exit.acquireUninterruptibly();
          });
        }
        assertThat(finished.await(2, TimeUnit.MINUTES)).isTrue();
        return liveHeap() - before;
      } finally {
        exit.release(VIRTUAL_THREAD_COUNT);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Contenders.ALL)
  void newVirtualThreadReusesScratchMemory(Contender contender) throws Exception {
    Codec<Recipe> codec = RECIPE.codec(contender);
    Recipe recipe = RecipeSamples.recipe(2, 0);
    Runnable roundTrip = () -> codec.decode(codec.encode(recipe));
    long onPlatformThread = Allocation.onceSettled(roundTrip);
    long onVirtualThread =
        measureAllocationOnVirtualThread(roundTrip) - measureAllocationOnVirtualThread(() -> {});
    assertThat(onVirtualThread).isLessThan(onPlatformThread + 1_000);
  }

  /** The JVM has no counter for a virtual thread, so this takes the minimum of its total. */
  private static long measureAllocationOnVirtualThread(Runnable task) throws InterruptedException {
    var threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    long min = Long.MAX_VALUE;
    for (int run = 0; run < 20; run++) {
      long before = threads.getTotalThreadAllocatedBytes();
      Thread.startVirtualThread(task).join();
      min = Math.min(min, threads.getTotalThreadAllocatedBytes() - before);
    }
    return min;
  }

  /** Long text, and a long list of offsets, since these may go to different buffers. */
  private static void roundTrip(Codec<Wide> codec, int size) {
    Wide wide =
        with(
            only(Wide.class, "title", "é".repeat(2 * size)),
            "tags",
            Collections.nCopies(size / 2, "a"));
    assertThat(codec.decode(codec.encode(wide)).tags().size()).isEqualTo(size / 2);
  }

  private static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
