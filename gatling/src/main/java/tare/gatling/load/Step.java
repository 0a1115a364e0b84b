package tare.gatling.load;

import com.typesafe.scalalogging.Logger;
import io.gatling.core.action.Action;
import io.gatling.core.session.Session;
import io.gatling.core.structure.ScenarioContext;
import io.gatling.javaapi.core.ActionBuilder;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A Gatling action written in Java, which has to supply what Scala's trait would. */
abstract class Step implements Action {
  private final Logger logger = Logger.apply(getClass());

  /** Makes a step usable in a scenario. The factory is given the action that follows it. */
  static ActionBuilder builder(BiFunction<ScenarioContext, Action, Step> factory) {
    return () -> factory::apply;
  }

  @Override
  public final String name() {
    return getClass().getSimpleName();
  }

  @Override
  public final Logger logger() {
    return logger;
  }

  @Override
  public final void com$typesafe$scalalogging$StrictLogging$_setter_$logger_$eq(Logger unused) {}

  static @Nullable Attempt attemptOf(Session session) {
    return (Attempt) session.attributes().getOrElse(Attempt.SESSION_KEY, () -> null);
  }
}
