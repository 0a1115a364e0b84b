package tare.gatling.load;

/**
 * When requests are due, and how many may be under way.
 *
 * @param rate requests a second, or 0 if each user sends as soon as it has its reply
 */
public record Pace(int rate, int users) {
  /**
   * When all of them wait for replies, further requests leave late, and are timed from when due.
   */
  public static final int MOST_IN_FLIGHT = 1_000;

  public static Pace fixedRate(int rate) {
    return new Pace(rate, MOST_IN_FLIGHT);
  }

  public static Pace fixedUsers(int users) {
    return new Pace(0, users);
  }

  boolean open() {
    return rate > 0;
  }
}
