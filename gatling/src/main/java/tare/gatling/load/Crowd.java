package tare.gatling.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tare.gatling.traffic.Traffic;
import tare.harness.GrpcClient;

/**
 * Gatling's virtual users, as the thread that conducts a run sees them. They last for the whole run
 * and wait here between spells. Gatling's own open injection cuts a user's start to milliseconds
 * and does not tell it to the user, so that lateness could not be measured.
 */
public final class Crowd {
  /** Time for every user to wake before the first request is due. */
  private static final Duration HEAD_START = Duration.ofMillis(30);

  private static final int POLL_MILLIS = 100;

  private final int size;
  private final BlockingQueue<Consumer<Optional<Assignment>>> waiting = new LinkedBlockingQueue<>();

  public Crowd(int size) {
    this.size = size;
  }

  public int size() {
    return size;
  }

  /**
   * Returns when every request of the spell has ended.
   *
   * @throws InterruptedException as soon as {@code stopping} is true
   */
  public void carryOut(
      Traffic traffic,
      Spell spell,
      @Nullable GrpcClient grpc,
      boolean reported,
      BooleanSupplier stopping)
      throws InterruptedException {
    List<Consumer<Optional<Assignment>>> users = take(spell.users());
    var assignment =
        new Assignment(traffic, spell, grpc, reported, new CountDownLatch(users.size()));
    spell.begin(System.nanoTime() + HEAD_START.toNanos());
    users.forEach(user -> user.accept(Optional.of(assignment)));
    boolean finished = false;
    while (!finished) {
      finished = assignment.unfinished().await(POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (stopping.getAsBoolean()) {
        throw new InterruptedException();
      }
    }
  }

  /** Lets every user end, and with them the simulation. */
  public void dismiss() throws InterruptedException {
    take(size).forEach(user -> user.accept(Optional.empty()));
  }

  void await(Consumer<Optional<Assignment>> user) {
    waiting.add(user);
  }

  private List<Consumer<Optional<Assignment>>> take(int count) throws InterruptedException {
    List<Consumer<Optional<Assignment>>> users = new ArrayList<>();
    while (users.size() < count) {
      users.add(waiting.take());
    }
    return users;
  }
}
