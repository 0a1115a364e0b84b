package tare.captures.recording;

import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tare.captures.analysis.CaptureAnalyzer;
import tare.captures.client.Samples;
import tare.captures.client.Sender;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Workload;
import tare.harness.ServiceProcess;
import tare.report.cpu.CodecInfo;
import tare.report.result.Provenance;
import tare.report.result.ResultFiles;
import tare.report.result.Status;
import tare.report.terminal.WireSummary;
import tare.report.wire.WireMeasurement;
import tare.report.wire.WireResult;
import tare.rig.Fingerprint;
import tare.rig.JvmOptions;
import tare.rig.MachineLock;
import tare.rig.Progress;
import tare.rig.ResultFolder;
import tare.rig.RunFailure;
import tare.rig.StopSignal;
import tare.rig.Suite;
import tare.rig.Surroundings;

/** One recording of a suite, from the first check to the closing table. */
public final class Run {
  /** Wireshark takes both for HTTP, so the files need no "Decode As". */
  private static final List<Integer> KNOWN_PORTS = List.of(8080, 8088);

  private static final List<Integer> FREE_PORTS = List.of(0, 0);
  private static final Duration USUAL_BATCH = Duration.ofSeconds(4);

  private final Plan plan;
  private final Link link;
  private final Path serviceJar;
  private final JvmOptions jvm;
  private final ResultFolder folder;
  private final PrintWriter out;
  private final Progress progress;
  private final List<WireMeasurement> measurements = new ArrayList<>();
  private List<Integer> ports;
  private int batchesDone;

  public Run(Plan plan, Link link, Path serviceJar, JvmOptions jvm, Path output, PrintWriter out) {
    this.plan = plan;
    this.link = link;
    this.serviceJar = serviceJar;
    this.jvm = jvm;
    this.out = out;
    folder = new ResultFolder(output, List.of(WireResult.FILE_NAME, RecordedCase.FOLDER));
    ports = link.isolated() ? KNOWN_PORTS : FREE_PORTS;
    List<Duration> batches = Collections.nCopies(plan.batches().size(), Duration.ZERO);
    progress = new Progress("captures", batches, out, System::nanoTime);
  }

  /** Refuses an output folder that a recording would damage. */
  public void check() throws IOException {
    folder.check();
  }

  /** Records, saves and prints. {@code command} is what repeats this run. */
  public Status execute(String command) throws IOException, InterruptedException, RunFailure {
    Closeable lock = MachineLock.acquire();
    try (lock;
        var stop = new StopSignal()) {
      progress.announce(plan.suite().label(), USUAL_BATCH);
      Provenance provenance =
          Surroundings.provenance(
              command,
              jvm,
              plan.workloads().stream().map(samples -> samples.workload().name()).toList());
      folder.begin();
      WireResult result;
      try {
        recordAll();
        result = result(provenance, Status.COMPLETE, null);
      } catch (IOException e) {
        result =
            stop.explainsDeadChild()
                ? result(provenance, Status.PARTIAL, null)
                : result(provenance, Status.FAILED, jvm.withoutCredentials("" + e.getMessage()));
      }
      ResultFiles.write(folder.unfinished().resolve(WireResult.FILE_NAME), result);
      boolean complete = result.status() == Status.COMPLETE;
      if (complete) {
        folder.publish();
      }
      out.println();
      WireSummary.of(result).lines().forEach(out::println);
      out.println();
      out.println(folder.describe(complete));
      return result.status();
    }
  }

  private void recordAll() throws IOException, InterruptedException {
    Path captures = Files.createDirectory(folder.unfinished().resolve(RecordedCase.FOLDER));
    EventLoopGroup threads =
        new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("client", true), NioIoHandler.newFactory());
    progress.begin();
    try {
      for (Contender contender : plan.contenders()) {
        record(contender, threads, captures);
      }
    } finally {
      threads.shutdownGracefully(0, 0, TimeUnit.SECONDS).awaitUninterruptibly();
    }
  }

  /** Each format gets an empty service on the same ports, and so the same ids and the same Host. */
  private void record(Contender contender, EventLoopGroup threads, Path captures)
      throws IOException, InterruptedException {
    List<String> settings =
        List.of(
            "--server.port=" + ports.get(0),
            "--spring.grpc.server.port=" + ports.get(1),
            "--tare.codecs=" + kind(contender));
    try (var service = ServiceProcess.start(serviceJar, jvm.arguments(), settings)) {
      ports = List.of(service.httpPort(), service.grpcPort());
      var recorder = new Recorder(link, ports, captures);
      for (Plan.Batch batch : plan.batches(contender)) {
        var sender = new Sender<>(batch.samples(), contender, service, threads);
        measurements.addAll(recorder.record(sender, batch.cases()));
        progress.finished(++batchesDone);
      }
    }
  }

  private WireResult result(Provenance provenance, Status status, @Nullable String failure) {
    return new WireResult(
        WireResult.FORMAT_VERSION,
        status,
        failure,
        provenance,
        new WireResult.Settings(
            plan.suite().label(),
            plan.suite() != Suite.SMOKE,
            plan.baseline().name(),
            link.isolated(),
            link.mtu(),
            link.wireshark(),
            CaptureAnalyzer.COMPRESSION_LEVELS),
        plan.contenders().stream().map(Run::describe).toList(),
        plan.workloads().stream().map(Run::describe).toList(),
        plan.batches().stream().mapToInt(batch -> batch.cases().size()).sum(),
        measurements);
  }

  private static CodecInfo describe(Contender contender) {
    return new CodecInfo(
        contender.name(), contender.format().title(), kind(contender), contender.checksInput());
  }

  private static <T> WireResult.Workload describe(Samples<T> samples) {
    Workload<T> workload = samples.workload();
    List<byte[]> all =
        workload.samples().stream().map(workload.family().protobuf()::encode).toList();
    return new WireResult.Workload(workload.name(), Fingerprint.of(all), samples.pageSize());
  }

  private static String kind(Contender contender) {
    return contender.kind().name().toLowerCase(Locale.ROOT);
  }
}
