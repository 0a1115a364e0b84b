package tare.service.admission;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LagTest {
  private final Lag lag = new Lag(/* minBytesPerSecond= */ 1000, /* maxMillis= */ 3000);

  @Test
  void lagGrowsByTheWaitThatTheBytesDoNotCover() {
    lag.sample(400, 1000);
    assertThat(lag.getMillis(400)).isEqualTo(600);
    assertThat(lag.getMillis(900)).as("with bytes after the sample").isEqualTo(100);
  }

  @Test
  void fastStartDoesNotPayForALaterStall() {
    lag.sample(1_000_000, 1000);
    lag.sample(1_000_000, 1000);
    assertThat(lag.getMillis(1_000_000)).isEqualTo(1000);
  }

  @Test
  void longIdleTimeIsCappedSoThatAStreamCanCatchUp() {
    lag.sample(0, 600_000);
    assertThat(lag.getMillis(3000)).isZero();
  }

  @Test
  void restartedByteCountIsProgress() {
    lag.sample(500, 2500);
    assertThat(lag.getMillis(100)).isEqualTo(1900);
  }
}
