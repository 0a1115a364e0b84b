package tare.jmh;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Workload;
import tare.jmh.peers.Peer;
import tare.jmh.plan.Overrides;
import tare.jmh.plan.Plan;
import tare.jmh.plan.Selection;
import tare.jmh.run.Run;
import tare.report.cpu.CpuResult;
import tare.report.result.Status;
import tare.report.terminal.CpuSummary;
import tare.rig.JvmOptions;
import tare.rig.LevelCommand;
import tare.rig.RunFailure;

/** Reads the options and starts the run. */
@Command(
    name = "java -jar benchmarks.jar",
    description =
        "Measures what JSON, Protocol Buffers and FlatBuffers cost in time, allocation and size.%n")
public final class Main extends LevelCommand {
  @Option(
      names = {"-Dforks", "--forks"},
      paramLabel = "N",
      defaultValue = "${sys:forks:-}",
      description = "Forks for every case, instead of the suite's.")
  private String forks = "";

  @Option(
      names = {"-Djobs", "--jobs"},
      paramLabel = "A,B",
      defaultValue = "${sys:jobs:-}",
      description = "Time just these: encode, decode, peek, phases, compression.")
  private String jobs = "";

  @Option(
      names = {"-DwarmupMillis", "--warmup-millis"},
      paramLabel = "N",
      defaultValue = "${sys:warmupMillis:-}",
      description = "Fixed warm-up of each fork, after it has reached a steady state.")
  private String warmupMillis = "";

  @Option(
      names = {"-Dthreads", "--threads"},
      paramLabel = "N",
      defaultValue = "${sys:threads:-}",
      description = "Threads that share the codec while it is timed (default: 1).")
  private String threads = "";

  @Option(
      names = {"-Dmixed", "--mixed"},
      paramLabel = "true",
      defaultValue = "${sys:mixed:-}",
      description = "Have each fork serve every built-in message type besides the timed one.")
  private String mixed = "";

  @Option(
      names = "--show",
      paramLabel = "FILE",
      description = "Print the tables of a saved " + CpuResult.FILE_NAME + " and measure nothing.")
  private @Nullable Path saved;

  private Main() {}

  public static void main(String[] arguments) {
    UnsafeWarning.suppress();
    List<String> workloads = Catalog.allWorkloads().stream().map(Workload::name).toList();
    int standard = Catalog.workloads().size();
    String[] footer = {
      "",
      "smoke: a minute, to see that everything runs",
      "default: under ten minutes, for the headline",
      "full: every case and peer on the standard workloads, over two hours",
      "",
      "Standard workloads: " + String.join(", ", workloads.subList(0, standard)),
      "By name only: "
          + String.join(", ", workloads.subList(standard, workloads.size()))
          + ", and recipe-N up to "
          + Catalog.MOST_INGREDIENTS,
      "Codecs: " + Catalog.contenders().stream().map(Contender::name).collect(joining(", ")),
      "Peers, in full or by name among the codecs: " + String.join(", ", Peer.labels()),
      "\"" + Selection.ALL + "\" names every workload listed, or every codec and peer.",
      "",
      "For JMH's own command line: java -cp benchmarks.jar org.openjdk.jmh.Main -h"
    };
    System.exit(new Main().execute(arguments, footer));
  }

  @Override
  protected boolean run(PrintWriter out) throws IOException, InterruptedException, RunFailure {
    if (saved != null) {
      CpuSummary.of(CpuResult.read(saved)).lines().forEach(out::println);
      return true;
    }
    Overrides overrides = checked(() -> Overrides.parse(forks, jobs, warmupMillis, threads, mixed));
    Selection selection = checked(() -> Selection.of(suite(), workloads(), codecs(), overrides));
    Plan plan = checked(() -> Plan.of(selection));
    JvmOptions jvm = JvmOptions.of(jvmArgs(), System.getenv());
    if (checking()) {
      jvm.check();
      return true;
    }
    return new Run(selection, plan, jvm, output(), out).execute(command(overrides.asTyped()))
        == Status.COMPLETE;
  }
}
