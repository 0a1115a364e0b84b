package tare.service.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.awaitility.Awaitility.await;
import static tare.service.admission.Admission.FREE_BYTES;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import tare.service.problem.Problem;

class AdmissionTest {
  private static final int CAPACITY = 1_000_000;

  private final Admission admission = new Admission(10 * CAPACITY, 1, Duration.ofMinutes(1));

  private static Admission.Lease holding(Admission admission, long bytes) {
    Admission.Lease lease = admission.lease();
    assertThat(lease.tryTake(bytes)).isTrue();
    return lease;
  }

  /** Fills the budget, and returns the lease that has overdrawn it. */
  private static Admission.Lease exhaust(Admission admission) {
    holding(admission, CAPACITY + FREE_BYTES);
    return holding(admission, 5 * CAPACITY);
  }

  private static <R> FutureTask<R> blocked(Callable<R> job) {
    FutureTask<R> task = new FutureTask<>(job);
    Thread thread = new Thread(task);
    thread.start();
    await().pollDelay(Duration.ZERO).until(() -> thread.getState() == Thread.State.TIMED_WAITING);
    return task;
  }

  @Test
  void whenFullOnlySmallRequestsPass() {
    exhaust(admission);
    assertThat(holding(admission, FREE_BYTES).tryTake(1)).isFalse();
  }

  @Test
  void aResultWithNoRoomIsMadeAgainWhenThereIsSome() throws Exception {
    Admission.Lease overdrawn = exhaust(admission);
    AtomicInteger made = new AtomicInteger();
    FutureTask<byte[]> waiter =
        blocked(() ->
            admission
                .lease()
                .produce(
                    0,
                    () -> {
                      made.incrementAndGet();
                      return new byte[2 * FREE_BYTES];
                    }));
    assertThatExceptionOfType(Problem.class)
        .as("a second waiter")
        .isThrownBy(() -> admission.lease().take(2 * FREE_BYTES));

    overdrawn.close();
    assertThat(waiter.get()).hasSize(2 * FREE_BYTES);
    assertThat(made).hasValue(2);
  }

  @Test
  void waitingEnds() {
    Admission impatient = new Admission(10 * CAPACITY, 1, Duration.ofMillis(10));
    exhaust(impatient);
    assertThatExceptionOfType(Problem.class)
        .isThrownBy(() -> impatient.lease().take(2 * FREE_BYTES))
        .matches(problem -> problem.kind() == Problem.Kind.UNAVAILABLE);
  }

  @Test
  void aJobLargerThanTheHeapRunsAlone() throws Exception {
    FutureTask<String> second =
        admission
            .lease()
            .compute(
                100L * CAPACITY,
                () -> blocked(() -> admission.lease().compute(CAPACITY, () -> "ran")));
    assertThat(second.get()).isEqualTo("ran");
  }

  @Test
  void largeJobRunsOnAPlatformThreadAndKeepsItsException() {
    long workBytes = Admission.MAX_INLINE_WORK_BYTES + 1;
    Thread jobThread = admission.lease().compute(workBytes, Thread::currentThread);
    assertThat(jobThread).isNotSameAs(Thread.currentThread()).returns(false, Thread::isVirtual);
    assertThatExceptionOfType(Problem.class)
        .isThrownBy(() ->
            admission
                .lease()
                .compute(
                    workBytes,
                    () -> {
                      throw Admission.busy();
                    }));
  }

  @Property(seed = "1", tries = 200)
  void allButTheLargestStayWithinTheBudgetAndNothingLeaks(@ForAll Random random) {
    Admission admission = new Admission(10 * CAPACITY, 0, Duration.ZERO);
    List<Admission.Lease> leases = Stream.generate(admission::lease).limit(6).toList();
    long[] held = new long[leases.size()];
    for (int step = 0; step < 100; step++) {
      int i = random.nextInt(held.length);
      int bytes = random.nextInt(CAPACITY / 2);
      if (random.nextInt(3) == 0) {
        leases.get(i).keep(bytes);
        held[i] = Math.min(held[i], bytes);
      } else if (leases.get(i).tryTake(bytes)) {
        held[i] += bytes;
      }
      assertThat(Arrays.stream(held).sorted().limit(held.length - 1).sum())
          .isLessThanOrEqualTo(CAPACITY + (long) held.length * FREE_BYTES);
    }
    leases.forEach(Admission.Lease::close);
    assertThat(admission.bytesInFlight()).isZero();
  }

  @Property(seed = "2", tries = 200)
  void aBodyIsReadWholeOrRefused(
      @ForAll @IntRange(max = 400_000) int size, @ForAll boolean lengthIsKnown) throws IOException {
    byte[] body = new byte[size];
    new Random(size).nextBytes(body);
    BodyReader reader = new BodyReader(300_000);
    long length = lengthIsKnown ? size : BodyReader.UNKNOWN_LENGTH;
    try (Admission.Lease lease = admission.lease()) {
      if (size <= 300_000) {
        assertThat(reader.read(new ByteArrayInputStream(body), length, lease::take))
            .isEqualTo(body);
      } else {
        assertThatExceptionOfType(Problem.class)
            .isThrownBy(() -> reader.read(new ByteArrayInputStream(body), length, lease::take));
      }
    }
  }
}
