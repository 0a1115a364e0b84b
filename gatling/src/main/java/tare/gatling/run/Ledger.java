package tare.gatling.run;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tare.gatling.plan.Case;
import tare.gatling.plan.Plan;
import tare.report.cpu.Fork;
import tare.report.latency.HandlerTiming;
import tare.report.latency.LatencyResult;
import tare.report.latency.LoadSettings;
import tare.report.latency.Measurement;
import tare.report.latency.Turn;
import tare.report.result.Provenance;
import tare.report.result.Status;
import tare.rig.Suite;

/** The turns and forks that have finished, gathered by case. */
final class Ledger {
  private final Plan plan;
  private final LatencyResult.Run run;
  private final LoadSettings settings;
  private final Map<Case, List<Turn>> turns = new HashMap<>();
  private final Map<Case, List<Fork>> forks = new HashMap<>();

  Ledger(Plan plan, Provenance provenance) throws IOException {
    this.plan = plan;
    run = new LatencyResult.Run(UUID.randomUUID().toString(), provenance);
    URI url = plan.baseUrl().orElse(null);
    settings =
        new LoadSettings(
            plan.suite().label(),
            plan.suite() != Suite.SMOKE,
            plan.rounds(),
            plan.duration().toMillis() / 1e3,
            url == null ? null : url.toString(),
            url == null || InetAddress.getAllByName(url.getHost())[0].isLoopbackAddress(),
            url != null && "https".equals(url.getScheme()),
            url != null ? "unknown" : plan.mongoUri().isPresent() ? "MongoDB" : "embedded",
            Stream.concat(plan.cases().stream(), plan.handlers().stream())
                .collect(
                    toMap(
                        each -> each.workload().name(),
                        each -> plan.messagesOf(each).fingerprint(),
                        (first, same) -> first)));
  }

  String runId() {
    return run.id();
  }

  void add(Case subject, Turn turn) {
    turns.computeIfAbsent(subject, first -> new ArrayList<>()).add(turn);
  }

  void add(Case subject, Fork fork) {
    forks.computeIfAbsent(subject, first -> new ArrayList<>()).add(fork);
  }

  LatencyResult result(Status status, @Nullable String failure) {
    return new LatencyResult(
        LatencyResult.FORMAT_VERSION,
        status,
        failure,
        List.of(run),
        settings,
        plan.cases().stream()
            .map(each ->
                new Measurement(
                    each.described(),
                    plan.load(each),
                    each.messages(),
                    plan.messagesOf(each).meanBytes(each.format()),
                    turns.getOrDefault(each, List.of())))
            .toList(),
        plan.handlers().stream()
            .map(each -> new HandlerTiming(each.described(), forks.getOrDefault(each, List.of())))
            .toList());
  }
}
