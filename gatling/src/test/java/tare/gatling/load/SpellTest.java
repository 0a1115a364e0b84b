package tare.gatling.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import tare.report.latency.Histograms;
import tare.report.latency.Totals;
import tare.report.latency.Turn;

/** The tests supply the clock. */
class SpellTest {
  private static final long MILLI = 1_000_000;

  /** One user sends every request, and each reply takes the given milliseconds. */
  private static Totals play(Spell spell, IntFunction<Integer> millis) {
    spell.begin(0);
    long now = 0;
    int request = 0;
    for (OptionalLong due = spell.next(now); due.isPresent(); due = spell.next(now)) {
      long sent = Math.max(now, due.getAsLong());
      now = sent + MILLI * millis.apply(request++);
      spell.record(due.getAsLong(), sent, now, null);
    }
    return new Totals(
        List.of(
            new Turn(
                "",
                1,
                spell.elapsedNanos(),
                spell.counts(),
                spell.times(),
                null,
                null,
                spell.faults())));
  }

  @Test
  void aStallCountsAgainstEveryRequestThatWasDueDuringIt() {
    var spell = new Spell(new Pace(100, 1), Duration.ofSeconds(10), Long.MAX_VALUE);

    Totals totals = play(spell, request -> request == 100 ? 1_000 : 1);

    assertThat(totals.fromSend().getValueAtPercentile(99)).isEqualTo(1_000);
    assertThat(totals.fromDue().getValueAtPercentile(99)).isBetween(900_000L, 920_000L);
    assertThat(totals.lag().getMaxValue()).isBetween(990_000L, 991_000L);
    assertThat(spell.counts()).isEqualTo(new Turn.Counts(1_000, 0, 0, 110));
    assertThat(totals.rate()).isEqualTo(100);
  }

  @Test
  void aBacklogIsGivenUpSoonAfterTheEnd() {
    var spell = new Spell(new Pace(100, 1), Duration.ofSeconds(10), Long.MAX_VALUE);

    assertThat(play(spell, request -> 20).rate()).isBetween(50.0, 50.1);
    assertThat(spell.counts().unsent()).isEqualTo(400);
  }

  @Test
  void aFarServiceThatKeepsUpHasNotMissedTheRate() {
    var spell = new Spell(Pace.fixedRate(100), Duration.ofSeconds(1), Long.MAX_VALUE);
    spell.begin(0);

    for (int request = 0; request < 100; request++) {
      long due = spell.next(0).orElseThrow();
      spell.record(due, due, due + 300 * MILLI, null);
    }

    assertThat(spell.elapsedNanos()).isEqualTo(1_000 * MILLI);
  }

  @Test
  void fixedUsersSendUntilTheEndOrTheCap() {
    var free = new Spell(Pace.fixedUsers(1), Duration.ofSeconds(1), Long.MAX_VALUE);
    var capped = new Spell(Pace.fixedUsers(1), Duration.ofSeconds(1), 7);

    assertThat(play(free, request -> 4).rate()).isEqualTo(250);
    assertThat(free.faults()).isEmpty();
    assertThat(play(capped, request -> 4).fromSend().getTotalCount()).isEqualTo(7);
    var shortened = new Spell(Pace.fixedUsers(1), Duration.ofSeconds(1), 50);
    assertThat(play(shortened, request -> 4).rate()).isEqualTo(250);
    assertThat(shortened.faults()).isEmpty();
    assertThat(capped.faults()).singleElement().asString().contains("-DmaxDisk");
  }

  @Test
  void anErrorIsNotAFastReply() {
    var spell = new Spell(Pace.fixedRate(1), Duration.ofSeconds(1), Long.MAX_VALUE);
    spell.begin(0);

    spell.record(spell.next(0).orElseThrow(), 0, MILLI, "status 500");

    assertThat(Histograms.sum(List.of(spell.times().fromSend())).getTotalCount()).isZero();
    assertThat(spell.faults())
        .containsExactly("1 of 1 requests failed, the first with status 500.");
  }
}
