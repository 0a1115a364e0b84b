package tare.gatling;

import static io.gatling.javaapi.core.CoreDsl.global;
import static java.util.Objects.requireNonNull;

import io.gatling.javaapi.core.Simulation;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scala.Console$;
import tare.gatling.load.Script;
import tare.gatling.plan.Plan;
import tare.gatling.run.Run;
import tare.report.result.Status;
import tare.rig.JvmOptions;
import tare.rig.RunFailure;

/**
 * The simulation, for whichever cases the options choose. Gatling's users send the requests, and
 * one more thread conducts them from case to case and from server to server.
 */
public final class LatencySimulation extends Simulation {
  /** Gatling has the command line to itself, so ours comes as these numbered properties. */
  static final String ARGUMENT = "tare.argument.";

  private final Run run = new Preparation().prepare();

  public LatencySimulation() {
    setUp(Script.population(run.crowd())).assertions(global().failedRequests().count().is(0L));
  }

  @Override
  public void before() {
    Thread conductor = new Thread(this::conduct, "conductor");
    conductor.setUncaughtExceptionHandler((thread, failure) -> {
      failure.printStackTrace();
      System.exit(1);
    });
    conductor.start();
  }

  /** Gatling would end with a table in whole milliseconds, which pushes ours out of view. */
  @Override
  public void after() {
    Console$.MODULE$.setOutDirect(
        new PrintStream(OutputStream.nullOutputStream()) {
          @Override
          public void println(@Nullable Object line) {
            if (String.valueOf(line).matches("Reports generated.*|.*failed events.*: false.*")) {
              System.out.println(line);
            }
          }
        });
  }

  private void conduct() {
    try {
      Status status = run.conduct();
      if (status != Status.COMPLETE || !run.sendsRequests()) {
        // Gatling would wait for its users, or try to report on no requests.
        System.exit(status == Status.COMPLETE ? 0 : 1);
      }
      run.crowd().dismiss();
    } catch (IOException | InterruptedException e) {
      System.err.println("The result could not be saved: " + e);
      System.exit(1);
    }
  }

  private static final class Preparation extends LatencyCommand {
    private @Nullable Run prepared;

    /** Exits after a refusal, whose one line Gatling would bury under a stack trace. */
    Run prepare() {
      int exitCode =
          execute(
              IntStream.iterate(0, i -> i + 1)
                  .mapToObj(i -> System.getProperty(ARGUMENT + i))
                  .takeWhile(Objects::nonNull)
                  .toArray(String[]::new));
      if (exitCode != 0) {
        System.exit(exitCode);
      }
      return requireNonNull(prepared);
    }

    @Override
    protected boolean run(PrintWriter out) throws IOException, InterruptedException, RunFailure {
      Plan plan = plan();
      // The service inherits no options from the environment, and the user's has its own.
      JvmOptions jvm =
          plan.baseUrl().isPresent()
              ? new JvmOptions(List.of(), List.of())
              : JvmOptions.of(jvmArgs(), Map.of());
      prepared = new Run(plan, jvm, output(), command(options().typed()), out);
      // Not refused, since another level of the same build may be what they are for.
      if (plan.baseUrl().isPresent() && !jvmArgs().isEmpty()) {
        out.println(
            "-DjvmArgs has no effect here: the service at -DbaseUrl keeps its own options.");
      }
      return true;
    }
  }
}
