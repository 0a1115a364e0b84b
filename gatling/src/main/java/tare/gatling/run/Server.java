package tare.gatling.run;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import tare.gatling.plan.Plan;
import tare.gatling.plan.Sitting;
import tare.harness.ServiceProcess;
import tare.rig.JvmOptions;
import tare.rig.RunFailure;

/**
 * The service under load: one started for a sitting, or the user's.
 *
 * @param exclusive whether every request that it gets is ours
 * @param ending undoes all that was done to start it
 */
record Server(URI baseUrl, int grpcPort, boolean exclusive, Closeable ending) implements Closeable {
  static Server open(Plan plan, Sitting.Seat seat, JvmOptions jvm)
      throws IOException, InterruptedException, RunFailure {
    if (plan.baseUrl().isPresent()) {
      return new Server(plan.baseUrl().get(), plan.grpcPort(), false, () -> {});
    }
    boolean baseline = seat.cases().get(0).baseline();
    List<String> arguments =
        new ArrayList<>(
            baseline
                ? List.of()
                : List.of("--tare.measuring=true", "--tare.codecs=" + seat.server()));
    ScratchDatabase database =
        plan.mongoUri().isPresent()
            ? ScratchDatabase.on(plan.mongoUri().get()).withServiceWriteConcern()
            : null;
    if (database != null) {
      arguments.add("--spring.mongodb.uri=" + database.uri());
    }
    ServiceProcess service =
        ServiceProcess.start(
            baseline ? Jars.baseline() : Jars.service(), jvm.arguments(), arguments);
    return new Server(
        service.baseUrl(),
        service.grpcPort(),
        true,
        () -> {
          try (database) {
            // Gracefully, so that a profiler in -DjvmArgs can write its file.
            service.close();
          }
        });
  }

  @Override
  public void close() throws IOException {
    ending.close();
  }
}
