package tare.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
  @Test
  void theTimeLeftFollowsThisMachinesPace() {
    var text = new StringWriter();
    var clock = new AtomicLong();
    var progress =
        new Progress(
            "forks",
            Collections.nCopies(30, Duration.ofSeconds(2)),
            new PrintWriter(text),
            clock::get);

    progress.begin();
    for (int fork = 1; fork <= 8; fork++) {
      clock.addAndGet(Duration.ofSeconds(5).toNanos());
      progress.finished(fork);
    }

    assertThat(text.toString().lines())
        .containsExactly(
            "  4 of 30 forks done, about 2 min 10 s left",
            "  8 of 30 forks done, about 1 min 50 s left");
  }
}
