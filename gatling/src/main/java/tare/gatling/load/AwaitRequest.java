package tare.gatling.load;

import io.gatling.commons.stats.KO$;
import io.gatling.commons.stats.OK$;
import io.gatling.core.CoreComponents;
import io.gatling.core.action.Action;
import io.gatling.core.session.Session;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import scala.Option;

/** Settles a user's last request, holds the user until its next is due, and starts the clock. */
final class AwaitRequest extends Step {
  private final Crowd crowd;
  private final CoreComponents gatling;
  private final Action send;

  AwaitRequest(Crowd crowd, CoreComponents gatling, Action send) {
    this.crowd = crowd;
    this.gatling = gatling;
    this.send = send;
  }

  @Override
  public void execute(Session session) {
    Attempt last = attemptOf(session);
    if (last == null) {
      rest(session);
      return;
    }
    String fault = last.settle();
    if (last.assignment.reported()) {
      long now = gatling.clock().nowMillis();
      gatling
          .statsEngine()
          .logResponse(
              session.scenario(),
              session.groups(),
              last.assignment.traffic().name(),
              now - last.millis(),
              now,
              fault == null ? OK$.MODULE$ : KO$.MODULE$,
              Option.empty(),
              Option.apply(fault));
    }
    proceed(session, last.assignment);
  }

  private void rest(Session session) {
    crowd.await(assignment ->
        session
            .eventLoop()
            .execute(() ->
                assignment.ifPresentOrElse(
                    work -> proceed(session, work), () -> gatling.exit().$bang(session))));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Gatling's actions report their own failures.
  private void proceed(Session session, Assignment assignment) {
    OptionalLong due = assignment.spell().next(System.nanoTime());
    if (due.isEmpty()) {
      rest(session);
      assignment.unfinished().countDown();
      return;
    }
    var attempt = new Attempt(assignment, due.getAsLong());
    Session ready = session.set(Attempt.SESSION_KEY, attempt);
    Runnable depart =
        () -> {
          attempt.sent = System.nanoTime();
          send.$bang(ready);
        };
    long wait = attempt.due - System.nanoTime();
    if (wait > 0) {
      session.eventLoop().schedule(depart, wait, TimeUnit.NANOSECONDS);
    } else {
      depart.run();
    }
  }
}
