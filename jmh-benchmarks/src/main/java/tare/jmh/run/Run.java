package tare.jmh.run;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Workload;
import tare.jmh.benchmarks.OtherTypes;
import tare.jmh.peers.Peer;
import tare.jmh.plan.Plan;
import tare.jmh.plan.Plan.Launch;
import tare.jmh.plan.Selection;
import tare.report.cpu.Case;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.cpu.Fork;
import tare.report.cpu.Settings;
import tare.report.cpu.WorkloadInfo;
import tare.report.result.Provenance;
import tare.report.result.Status;
import tare.report.terminal.CpuSummary;
import tare.rig.JvmOptions;
import tare.rig.MachineLock;
import tare.rig.Progress;
import tare.rig.ResultFolder;
import tare.rig.RunFailure;
import tare.rig.StopSignal;
import tare.rig.Surroundings;

/** One run of a suite, from the first check to the closing table. */
public final class Run {
  /** The part of a result that is known before the first fork. */
  private record Setting(
      Provenance provenance,
      Settings settings,
      List<CodecInfo> codecs,
      List<WorkloadInfo> workloads) {}

  private final Selection selection;
  private final JvmOptions jvm;
  private final CpuFiles files;
  private final ResultFolder folder;
  private final PrintWriter out;
  private final List<Launch> launches;
  private final Ledger ledger;
  private final Progress progress;
  private final PeerSurvey peers = new PeerSurvey();

  public Run(Selection selection, Plan plan, JvmOptions jvm, Path folder, PrintWriter out) {
    this.selection = selection;
    this.jvm = jvm;
    files = new CpuFiles(folder);
    this.folder = files.folder();
    this.out = out;
    launches = plan.launches();
    ledger = new Ledger(plan);
    progress =
        new Progress(
            "forks",
            launches.stream()
                .map(launch -> Launch.duration(List.of(launch), Duration.ZERO))
                .toList(),
            out,
            System::nanoTime);
  }

  /**
   * Measures, saves and prints.
   *
   * @param command what repeats this run, to be saved with it
   * @throws RunFailure if it is refused, which changes no file
   */
  public Status execute(String command) throws IOException, InterruptedException, RunFailure {
    jvm.check();
    Closeable lock = MachineLock.acquire();
    try (lock) {
      progress.announce(
          selection.suite().label(),
          Launch.USUAL_START.plus(
              selection.overrides().mixed() ? OtherTypes.AT_FIRST : Duration.ZERO));
      Setting setting = survey(command);
      folder.begin();
      try (var stop = new StopSignal()) {
        CpuResult result = measure(setting, stop);
        boolean complete = result.status() == Status.COMPLETE;
        if (complete) {
          folder.publish();
        }
        out.println();
        CpuSummary.of(result).lines().forEach(out::println);
        out.println();
        out.println(folder.describe(complete));
        return result.status();
      }
    }
  }

  private Setting survey(String command) throws IOException, RunFailure {
    Provenance provenance =
        Surroundings.provenance(
            command, jvm, selection.workloads().stream().map(Workload::name).toList());
    List<WorkloadInfo> workloads = new ArrayList<>();
    for (Workload<?> chosen : selection.workloads()) {
      Workload<?> workload = chosen.sampled();
      workloads.add(Survey.of(workload, selection.contenders()));
      selection.peers().forEach(peer -> peers.check(peer, workload));
    }
    List<CodecInfo> codecs =
        Stream.concat(
                selection.contenders().stream().map(Run::describe),
                selection.peers().stream().map(peers::describe))
            .toList();
    return new Setting(provenance, RunSettings.of(selection), codecs, workloads);
  }

  private CpuResult measure(Setting setting, StopSignal stop)
      throws IOException, InterruptedException {
    var launcher = new ForkLauncher(jvm, selection.overrides(), files);
    CpuResult result = save(setting, Status.PARTIAL, null);
    progress.begin();
    for (int done = 1; done <= launches.size() && !stop.requested(); done++) {
      Launch launch = launches.get(done - 1);
      Case subject = launch.subject();
      try {
        // One timeout invalidates a case, so its remaining forks would only cost time.
        if (peers.keeps(subject)
            && ledger.forks(subject).stream().noneMatch(Fork::hasWarmupTimedOut)) {
          ledger.add(subject, launcher.run(launch));
        }
      } catch (RunFailure failure) {
        if (stop.explainsDeadChild()) {
          return result;
        }
        if (!Peer.labels().contains(subject.codec())) {
          return save(setting, Status.FAILED, failure.getMessage());
        }
        peers.leaveOut(subject.codec(), subject.workload(), "one of its forks failed; see jmh.log");
      }
      result = save(setting, done == launches.size() ? Status.COMPLETE : Status.PARTIAL, null);
      progress.finished(done);
    }
    return result;
  }

  private CpuResult save(Setting setting, Status status, @Nullable String failure)
      throws IOException {
    var result =
        new CpuResult(
            CpuResult.FORMAT_VERSION,
            status,
            failure,
            setting.provenance(),
            setting.settings(),
            setting.codecs(),
            setting.workloads().stream().map(peers::addTo).toList(),
            ledger.measurements(peers::keeps),
            ledger.forks(Plan.REFERENCE));
    files.save(result, ledger.jmhJson(peers::keeps));
    return result;
  }

  private static CodecInfo describe(Contender contender) {
    return new CodecInfo(
        contender.name(),
        contender.format().title(),
        contender.kind().name().toLowerCase(Locale.ROOT),
        contender.checksInput());
  }
}
