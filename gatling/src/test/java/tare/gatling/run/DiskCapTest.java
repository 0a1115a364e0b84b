package tare.gatling.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tare.gatling.plan.Case;
import tare.gatling.plan.Options;
import tare.gatling.plan.Options.Name;
import tare.gatling.plan.Plan;
import tare.gatling.plan.Sitting;
import tare.rig.Suite;

class DiskCapTest {
  @Test
  void turnsWithFixedUsersGetEqualSharesAndAllStaysUnderTheCap() throws Exception {
    var plan =
        new Plan(
            Suite.DEFAULT,
            List.of(),
            List.of(),
            new Options(Map.of(Name.USERS, "500", Name.OPERATIONS, "save", Name.MAX_DISK, "100")));
    Sitting sitting = plan.sittings().get(0);
    Case first = sitting.cases().get(0);
    var disk = new DiskCap(plan, List.of(sitting));

    long warmUp = disk.requestsAllowed(first, false);
    disk.spendOnWarmUp(first, warmUp);
    List<Long> shares =
        sitting.turns().stream().map(turn -> disk.requestsAllowed(turn.subject(), true)).toList();

    assertThat(disk.requestsAllowed(first, false)).isZero();
    assertThat(shares).containsOnly(shares.get(0));
    assertThat((warmUp + shares.size() * shares.get(0)) * plan.messagesOf(first).storedBytes())
        .isBetween(99 * Plan.MEGABYTE, 100 * Plan.MEGABYTE);
  }
}
