package tare.gatling.run;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import tare.codecs.catalog.Format;
import tare.gatling.plan.Case;
import tare.gatling.plan.Plan;
import tare.gatling.plan.Sitting;
import tare.harness.ServiceClient;
import tare.report.latency.LoadCase;
import tare.rig.JvmOptions;
import tare.rig.RunFailure;

/** What is checked and said before a run spends any time or writes anything. */
public final class Preflight {
  private static final int CONNECT_MILLIS = 5_000;

  private Preflight() {}

  public static void check(Plan plan, JvmOptions jvm, PrintWriter out)
      throws IOException, InterruptedException, RunFailure {
    if (plan.baseUrl().isPresent()) {
      checkUsersService(plan, plan.baseUrl().get());
      new DiskCap(plan, plan.sittings());
      out.println(writes(plan, plan.baseUrl().get()));
      return;
    }
    jvm.check();
    Jars.service();
    if (!plan.handlers().isEmpty()) {
      Jars.handlerBenchmark();
    }
    if (plan.cases().stream().anyMatch(Case::baseline)) {
      Jars.baseline();
    }
    if (plan.mongoUri().isPresent()) {
      var _ = ScratchDatabase.on(plan.mongoUri().get()).describeCluster();
    }
    for (Sitting sitting : plan.sittings()) {
      new DiskCap(plan, List.of(sitting));
    }
  }

  private static void checkUsersService(Plan plan, URI url)
      throws IOException, InterruptedException, RunFailure {
    var client = new ServiceClient(url);
    if (client.find("/schemas/recipe.proto", Format.PROTOBUF).isEmpty()) {
      throw new RunFailure(url + " is not a Tare service: it has no /schemas/recipe.proto.");
    }
    if (plan.cases().stream().anyMatch(each -> each.operation() == LoadCase.Operation.FLOOR)
        && ServerReading.first(client).isEmpty()) {
      throw new RunFailure("The floor needs a service that runs with --tare.measuring=true.");
    }
    if (plan.grpcPort() != 0) {
      try (var socket = new Socket()) {
        socket.connect(new InetSocketAddress(url.getHost(), plan.grpcPort()), CONNECT_MILLIS);
      } catch (IOException e) {
        throw new RunFailure(
            "Cannot reach gRPC at %s:%s (%s)."
                .formatted(url.getHost(), plan.grpcPort(), e.getMessage()),
            e);
      }
    }
  }

  private static String writes(Plan plan, URI url) {
    List<String> writes = new ArrayList<>();
    for (Sitting sitting : plan.sittings()) {
      if (sitting.round() == 1) {
        sitting.cases().stream()
            .filter(Case::reads)
            .map(plan::messagesOf)
            .distinct()
            .forEach(each ->
                writes.add(
                    (each.values().size() + 1) * plan.rounds()
                        + " messages in "
                        + each.resource().path()
                        + " to read back"));
      }
    }
    String saved =
        plan.cases().stream()
            .filter(Case::saves)
            .map(each -> plan.messagesOf(each).resource().path())
            .distinct()
            .collect(joining(", "));
    if (!saved.isEmpty()) {
      writes.add(
          "up to about "
              + plan.maxDiskBytes() / Plan.MEGABYTE
              + " MB (-DmaxDisk) in "
              + saved
              + " by saving");
    }
    return writes.isEmpty()
        ? "This run stores nothing at " + url + "."
        : "This run will store at %s: %s. It deletes nothing."
            .formatted(url, String.join(", and ", writes));
  }
}
