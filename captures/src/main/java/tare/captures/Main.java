package tare.captures;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tare.captures.analysis.CaptureAnalyzer;
import tare.captures.analysis.DetailListener;
import tare.captures.http.CompressionSampler;
import tare.captures.http.PathRedactor;
import tare.captures.recording.Link;
import tare.captures.recording.Namespace;
import tare.captures.recording.Plan;
import tare.captures.recording.Run;
import tare.report.result.Status;
import tare.report.terminal.CaptureSummary;
import tare.report.terminal.WireSummary;
import tare.report.wire.CaptureReport;
import tare.report.wire.WireResult;
import tare.rig.JvmOptions;
import tare.rig.LevelCommand;
import tare.rig.RunFailure;

/** Reports on a capture, or records the service's traffic. */
@Command(
    name = "java -jar captures.jar",
    customSynopsis = {
      "java -jar captures.jar FILE... [--json] [--show-paths]",
      "       java -jar captures.jar -Dsuite=NAME [OPTIONS]"
    },
    description = {
      "Accounts for every byte of a pcap or pcapng FILE: bodies, headers, framing and TCP/IP.",
      "Without a FILE, records Tare's service in each format and compares them. Needs tshark.%n"
    })
public final class Main extends LevelCommand {
  private static final String INSIDE = "--inside-namespace";

  @Parameters(
      paramLabel = "FILE",
      arity = "0..*",
      description = "The capture to report on. Several files, as from tcpdump -C, are read as one.")
  private List<Path> files = List.of();

  @Option(names = "--json", description = "Print FILE's report as JSON, with every exchange.")
  private boolean json;

  @Option(
      names = "--show-paths",
      description =
          "Show every segment of a URL's path. The report may then hold names and tokens.")
  private boolean showPaths;

  @Option(
      names = "--route-words",
      paramLabel = "WORD",
      split = ",",
      description = "Show these words in paths, in addition to the built-in route words.")
  private List<String> routeWords = List.of();

  @Option(
      names = "--exact",
      description = "Try gzip and zstd on all of a large FILE's bodies, and not on a sample.")
  private boolean exact;

  @Option(
      names = "--service",
      paramLabel = "JAR",
      description =
          "The service.jar to record (default: the one beside this jar, or in its build).")
  private @Nullable Path service;

  @Option(
      names = "--loopback",
      description = "Record on this machine's loopback, and not in a private network namespace.")
  private boolean loopback;

  @Option(
      names = "--show",
      paramLabel = "FILE",
      description = "Print the tables of a saved " + WireResult.FILE_NAME + " and record nothing.")
  private @Nullable Path saved;

  @Option(names = INSIDE, hidden = true)
  private boolean inside;

  private final List<String> arguments;

  private Main(String[] arguments) {
    this.arguments = List.of(arguments);
  }

  public static void main(String[] arguments) {
    String[] footer = {
      "",
      "smoke: one small workload, to see that everything runs",
      "default: a small, a middling and a large workload, in under three minutes",
      "full: every workload"
    };
    String[] given = arguments.length == 0 ? new String[] {"--help"} : arguments;
    System.exit(new Main(arguments).execute(given, footer));
  }

  @Override
  protected boolean run(PrintWriter out) throws IOException, InterruptedException, RunFailure {
    if (files.isEmpty() && (json || showPaths || !routeWords.isEmpty())) {
      String option = json ? "--json" : showPaths ? "--show-paths" : "--route-words";
      throw new RunFailure(
          "%1$s needs a capture: java -jar captures.jar FILE %1$s".formatted(option));
    }
    if (!files.isEmpty()) {
      printReport(out);
    } else if (saved != null) {
      WireSummary.of(WireResult.read(saved)).lines().forEach(out::println);
    } else {
      return record(out);
    }
    return true;
  }

  private void printReport(PrintWriter out) throws IOException {
    CompressionSampler sampler =
        exact ? CompressionSampler.createExact() : CompressionSampler.createDefault();
    PathRedactor pathRedactor =
        showPaths ? PathRedactor.createShowingAll() : checked(() -> PathRedactor.of(routeWords));
    if (json) {
      JsonReport.print(files, sampler, pathRedactor, System.out);
    } else {
      CaptureReport report =
          CaptureAnalyzer.analyzeFiles(files, sampler, pathRedactor, DetailListener.IGNORED);
      CaptureSummary.of(report).lines().forEach(out::println);
    }
  }

  private boolean record(PrintWriter out) throws IOException, InterruptedException, RunFailure {
    Plan plan = checked(() -> Plan.of(suite(), workloads(), codecs()));
    // The service inherits no options from the environment.
    JvmOptions jvm = JvmOptions.of(jvmArgs(), Map.of());
    if (!inside) {
      jvm.check();
    }
    Path serviceJar = serviceJar();
    if (inside) {
      Namespace.bringUp();
    } else if (!loopback) {
      Optional<String> obstacle = Namespace.obstacle();
      if (obstacle.isEmpty()) {
        return Namespace.runInside(
            ownJar(), Stream.concat(Stream.of(INSIDE), arguments.stream()).toList());
      }
      out.println("Recording on loopback, with no private network namespace: " + obstacle.get());
      out.println("On Linux one needs iproute2, and on Ubuntu 24.04 and later also:");
      out.println("  sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0");
    }
    Run run = new Run(plan, Link.check(inside), serviceJar, jvm, output(), out);
    if (checking()) {
      run.check();
      return true;
    }
    return run.execute(command(loopback ? List.of("--loopback") : List.of())) == Status.COMPLETE;
  }

  private Path serviceJar() throws RunFailure {
    Stream<Path> candidates =
        service != null
            ? Stream.of(service)
            : Stream.of("service.jar", "../../service/target/service.jar")
                .map(ownJar()::resolveSibling);
    return candidates
        .filter(Files::isRegularFile)
        .findFirst()
        .orElseThrow(() ->
            new RunFailure(
                (service == null ? "There is no service.jar" : "There is no " + service)
                    + " to record. Build it with mvn package, and name it with --service."));
  }

  private static Path ownJar() {
    var source = requireNonNull(Main.class.getProtectionDomain().getCodeSource());
    return Path.of(URI.create(source.getLocation().toString()));
  }
}
